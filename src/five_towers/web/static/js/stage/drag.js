/** Dragging a stone out of the hand. A press that hardly moves is left to be a tap. */

/** @import { StageEvent } from "./state.js" */
import { $ } from "../lib/dom.js";
import { board } from "./board.js";

const TAP_PIXELS = 8;

/** @param {(event: StageEvent) => void} dispatch */
export function listenForDrags(dispatch) {
  /** @type {{pointer: number, stone: string, x: number, y: number, lifted: boolean} | null} */
  let held = null;
  let dropped = false;

  addEventListener("pointerdown", ({ target, pointerId: pointer, clientX: x, clientY: y, button, isPrimary }) => {
    if (!isPrimary) return;
    const stone = target instanceof Element && target.closest("#hand [data-stone]")?.getAttribute("data-stone");
    dropped = false;
    if (held?.lifted) dispatch({ type: "drop", space: null, keep: false });
    held = stone && button === 0 ? { pointer, stone, x, y, lifted: false } : null;
  });

  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    if (held?.pointer !== pointerId || (!held.lifted && Math.hypot(x - held.x, y - held.y) < TAP_PIXELS)) return;
    if (!held.lifted) dispatch({ type: "lift", stone: held.stone, x, y });
    held.lifted = true;
    dispatch({ type: "carry", x, y, space: board.spaceAt(x, y) });
  });

  /** @param {PointerEvent} event */
  function letGo({ type, pointerId, clientX: x, clientY: y }) {
    if (held?.pointer !== pointerId) return;
    dropped = held.lifted;
    held = null;
    if (!dropped) return;
    // A stone that never left the hand was tapped by a finger that slipped, so it stays picked.
    const keep = $("#hand").contains(document.elementFromPoint(x, y));
    dispatch({ type: "drop", space: type === "pointerup" ? board.spaceAt(x, y) : null, keep, at: { x, y } });
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
  $("#hand").addEventListener("touchmove", (event) => held?.lifted && event.preventDefault(), { passive: false });

  // A mouse ends a drag with a click, which is no press of its own.
  addEventListener("click", (event) => dropped && event.detail > 0 && event.stopImmediatePropagation(), {
    capture: true,
  });
}
