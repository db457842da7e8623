/** Playing by keys. A control names its own in `aria-keyshortcuts`, and templates/_keys.html lists them. */

/** @import { StageEvent } from "./state.js" */
import { LETTERS } from "../board/geometry.js";
import { $, $$ } from "../lib/dom.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";

const CENTER_KEY = "o";

/** @param {EventTarget | null} target */
export function keyOf(target) {
  return (target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key")) || null;
}

/** @param {EventTarget | null} target */
export function spaceOf(target) {
  const key = keyOf(target);
  return key?.startsWith("space:") ? key.slice(6) : null;
}

/** Arrow keys go round the hand, the spaces or the buttons. @param {HTMLElement} from @param {string} arrow */
function moveFocus(from, arrow) {
  const group = $$("[data-key]:not(:disabled)", from.parentElement ?? document);
  const step = arrow === "ArrowRight" || arrow === "ArrowDown" ? 1 : -1;
  group.at((group.indexOf(from) + step) % group.length)?.focus();
}

/** The control in sight that has this shortcut. @param {string} key @param {ParentNode} within */
function controlFor(key, within) {
  const named = $$(`[aria-keyshortcuts="${CSS.escape(key)}"]:not(:disabled)`, within);
  return named.find((control) => control.offsetWidth > 0 && getComputedStyle(control).visibility === "visible");
}

/** Do what a key asks. @param {(event: StageEvent) => void} dispatch @param {KeyboardEvent} event @returns {boolean} Whether it asked anything. */
function obey(dispatch, { key: typed, target }) {
  const key = typed.length === 1 ? typed.toLowerCase() : typed;
  const dialog = $$("dialog[open]").at(-1);
  const control = key.length === 1 ? controlFor(key, dialog ?? $("#stage")) : undefined;
  const space = key === CENTER_KEY ? "center" : (key === "Enter" || key === " ") && spaceOf(target);
  if (key === "?") {
    closeDialogs();
    openDialog("keys");
  } else if (control) control.click();
  else if (dialog) return false;
  else if (space) dispatch({ type: "space", space });
  else if (key.length === 1 && LETTERS.includes(key)) dispatch({ type: "tower", tower: key });
  else if (key.startsWith("Arrow") && keyOf(target)) moveFocus(/** @type {HTMLElement} */ (target), key);
  else if (key === "Escape" || ((key === "Enter" || key === " ") && target === document.body)) {
    dispatch({ type: "hurry" });
    if (key === "Escape") dispatch({ type: "cancel" });
  } else return false;
  return true;
}

/** @param {(event: StageEvent) => void} dispatch @param {KeyboardEvent} event */
export function pressKey(dispatch, event) {
  const { altKey, ctrlKey, metaKey, key, target } = event;
  const typing = target instanceof Element && target.matches("input:not([type=range]), select, textarea");
  if (altKey || ctrlKey || metaKey || typing || ["Shift", "Alt", "Control", "Meta"].includes(key)) return;
  dispatch({ type: "device", keyboard: true });
  // A key that has been obeyed must not also press whatever gets the focus next.
  if (obey(dispatch, event)) event.preventDefault();
}
