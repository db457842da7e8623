/** Keys that are pressed in an input method belong to it. Its Enter finishes a word, and submits nothing. */

/** Safari ends the composition before its last keydown, which then has only this code to show for it. */
const COMPOSING = 229;

addEventListener(
  "keydown",
  (event) => {
    if (!event.isComposing && event.keyCode !== COMPOSING) return;
    event.stopImmediatePropagation();
    if (event.key === "Enter" || event.key === "Escape") event.preventDefault();
  },
  { capture: true },
);
