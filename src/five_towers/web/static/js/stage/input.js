/** Turns taps, clicks and keys into the stage's events. */

/** @import { StageEvent } from "./state.js" */
import { $, $$ } from "../dom.js";
import { listen } from "../loop.js";
import { onChange } from "../settings.js";
import { board } from "./parts.js";
import { ignoreStrayPresses } from "./stray-presses.js";

/** @typedef {(event: StageEvent) => void} Dispatch */

/** @param {EventTarget | null} target */
export function keyOf(target) {
  return (target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key")) || null;
}

/** @param {EventTarget | null} target */
function spaceOf(target) {
  const key = keyOf(target);
  return key?.startsWith("space:") ? key.slice(6) : null;
}

/** Arrow keys go round the hand, the spaces or the buttons. @param {KeyboardEvent} event */
function moveFocus(event) {
  const from = /** @type {HTMLElement} */ (event.target);
  const group = $$("[data-key]:not(:disabled)", from.parentElement ?? document);
  const step = event.key === "ArrowRight" || event.key === "ArrowDown" ? 1 : -1;
  group.at((group.indexOf(from) + step) % group.length)?.focus();
  event.preventDefault();
}

/** @param {Dispatch} dispatch @param {KeyboardEvent} event */
function pressKey(dispatch, event) {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  dispatch({ type: "device", keyboard: true });
  const space = spaceOf(target);
  if (key === "Escape") {
    dispatch({ type: "hurry" });
    dispatch({ type: "cancel" });
  } else if (key.startsWith("Arrow") && keyOf(target)) {
    moveFocus(event);
  } else if ((key === "Enter" || key === " ") && (space || target === document.body)) {
    // Without this, the key would also press whatever gets the focus next.
    event.preventDefault();
    dispatch(space ? { type: "space", space } : { type: "hurry" });
  }
}

/** @param {Dispatch} dispatch @param {MouseEvent} event */
function click(dispatch, event) {
  // The page may have been drawn again since the click, but its path has not.
  const path = event.composedPath();
  if (path.some((node) => node instanceof Element && node.matches("button, a, dialog"))) return;
  const pointed = event.detail ? board.spaceAt(event.clientX, event.clientY) : spaceOf(event.target);
  dispatch(pointed && path.includes($("#board")) ? { type: "space", space: pointed } : { type: "hurry" });
}

/** @param {Dispatch} dispatch */
export function listenToStage(dispatch) {
  const table = $("#board");
  ignoreStrayPresses();
  listen($("#stage"), dispatch);
  onChange((settings) => dispatch({ type: "settings", settings }));
  addEventListener("pointerdown", () => dispatch({ type: "device", keyboard: false }));
  addEventListener("click", (event) => click(dispatch, event));
  addEventListener("keydown", (event) => pressKey(dispatch, event));
  table.addEventListener("pointermove", ({ pointerType, clientX, clientY }) => {
    if (pointerType === "mouse") dispatch({ type: "hover", space: board.spaceAt(clientX, clientY) });
  });
  table.addEventListener("pointerleave", () => dispatch({ type: "hover", space: null }));
  table.addEventListener("focusin", ({ target }) => {
    if (/** @type {Element} */ (target).matches(":focus-visible")) dispatch({ type: "hover", space: spaceOf(target) });
  });
  document.addEventListener("visibilitychange", () => dispatch({ type: "hurry" }));
}
