/** Turns taps, drags, keys and pastes into the editor's events. */

/** @import { Spot } from "./draft.js" */
/** @import { Event as EditorEvent, Held } from "./editor.js" */
import { LETTERS } from "../board/geometry.js";
import { $ } from "../lib/dom.js";
import { listen } from "../lib/loop.js";
import { spaceOf } from "../stage/keyboard.js";
import { STONES } from "../ui/figures.js";
import { board } from "./editor-view.js";

/** @typedef {(event: EditorEvent) => void} Dispatch */

const TAP_PIXELS = 8;

/** @param {EventTarget | null} target @param {string} name */
function dataOf(target, name) {
  return (target instanceof Element && target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`)) || undefined;
}

/** @param {EventTarget | null} target @param {{clientX: number, clientY: number}} [point] A key has none. @returns {Spot | null} */
function spotOf(target, point) {
  const hand = dataOf(target, "hand");
  if (hand) return { hand: Number(hand), stone: dataOf(target, "stone") };
  const onBoard = target instanceof Element && target.closest("#board");
  const space = onBoard && (point ? board.spaceAt(point.clientX, point.clientY) : spaceOf(target));
  return space ? { space } : null;
}

/** What a drag from here would carry. @param {PointerEvent} event @returns {Held | null} */
function heldAt(event) {
  const [tool, from] = [dataOf(event.target, "tool"), spotOf(event.target, event)];
  if (!from) return tool ? { tool } : null;
  if ("hand" in from) return from.stone ? { tool: from.stone, from } : null;
  const stone = board.element.querySelector(`[data-key="stone:${from.space}"] use`)?.getAttribute("href")?.slice(-1);
  return stone ? { tool: stone, from } : null;
}

/** @param {Dispatch} dispatch */
function listenForDrags(dispatch) {
  /** @type {{held: Held, x: number, y: number, lifted: boolean} | null} */
  let drag = null;
  let dropped = false;

  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const held = event.button === 0 && heldAt(event);
    [drag, dropped] = [held ? { held, x: event.clientX, y: event.clientY, lifted: false } : null, false];
  });
  addEventListener("pointermove", ({ isPrimary, clientX: x, clientY: y }) => {
    if (!drag || !isPrimary) return;
    drag.lifted ||= Math.hypot(x - drag.x, y - drag.y) >= TAP_PIXELS;
    if (drag.lifted) dispatch({ type: "carry", held: drag.held, x, y });
  });

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (!drag || !event.isPrimary) return;
    const { held, lifted } = drag;
    [drag, dropped] = [null, lifted];
    if (!lifted) return;
    const target = document.elementFromPoint(event.clientX, event.clientY);
    dispatch({ type: "drop", spot: spotOf(target, event), cancelled: event.type !== "pointerup" });
    // A finger that slipped on a tool meant to pick it.
    if (!held.from && dataOf(target, "tool") === held.tool) dispatch({ type: "pick", tool: held.tool });
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
  // A finger on a stone drags it. Anywhere else on the board, it scrolls the page.
  addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
  // A mouse ends a drag with a click, which is no press of its own.
  addEventListener("click", (event) => dropped && event.detail > 0 && event.stopImmediatePropagation(), {
    capture: true,
  });
}

/** @param {KeyboardEvent} event @returns {EditorEvent | null} */
function eventOfKey({ key, target, altKey, ctrlKey, metaKey }) {
  if (isTyping(target) || altKey) return null;
  if (ctrlKey || metaKey) return key === "z" ? { type: "undo" } : null;
  const [spot, tool, tower] = [
    spotOf(target),
    Object.keys(STONES)[Number(key) - 1],
    [...LETTERS].indexOf(key.toLowerCase()),
  ];
  if (tool) return { type: "pick", tool };
  if (tower >= 0) return { type: "top", tower };
  if (spot && (key === "Delete" || key === "Backspace")) return { type: "remove", spot };
  if (spot && "space" in spot && (key === "Enter" || key === " ")) return { type: "press", spot };
  return key === "Escape" ? { type: "cancel" } : null;
}

/** @param {EventTarget | null} target */
function isTyping(target) {
  return target instanceof Element && target.matches("input:not([type=radio], [type=checkbox])");
}

/** @param {Dispatch} dispatch */
export function listenToEditor(dispatch) {
  listen($("main"), dispatch);
  listenForDrags(dispatch);
  addEventListener("click", (event) => {
    const spot = spotOf(event.target, event.detail ? event : undefined);
    if (spot) dispatch({ type: "press", spot });
  });
  addEventListener("keydown", (event) => {
    const asked = eventOfKey(event);
    if (!asked) return;
    event.preventDefault();
    dispatch(asked);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !isTyping(target)) dispatch({ type: "paste", answer: text });
  });
  addEventListener("online", () => dispatch({ type: "check" }));
}
