/** Turns taps, clicks, drags and keys into the stage's events. */

/** @import { StageEvent } from "./state.js" */
import { $ } from "../lib/dom.js";
import { listen } from "../lib/loop.js";
import { onChange } from "../settings/settings.js";
import { ignoreStrayPresses } from "../ui/stray-presses.js";
import { board } from "./board.js";
import { listenForDrags } from "./drag.js";
import { pressKey, spaceOf } from "./keyboard.js";

/** @typedef {(event: StageEvent) => void} Dispatch */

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
  listenForDrags(dispatch);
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
