/** The analysis board's page. */

/** @import { Way } from "./update.js" */
import { $ } from "../lib/dom.js";
import { run } from "../lib/loop.js";
import { listenToStage } from "../stage/input.js";
import { fromAddress } from "./address.js";
import { revealCurrentMove } from "./move-list.js";
import { render } from "./render.js";
import { start, update } from "./update.js";

/** @type {Record<string, Way>} */
const WAYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

const dispatch = run(start(fromAddress(), history.state), update, render);
listenToStage(dispatch);

/** These keys always step, so the stage never hears them. @param {KeyboardEvent} event */
function stepByKey(event) {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (!(key in WAYS) || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]:not(#moves)")) return;
  event.preventDefault();
  event.stopPropagation();
  dispatch({ type: "step", way: WAYS[key] });
}

/** @param {EventTarget | null} target */
function pointAt(target) {
  const rank = target instanceof Element ? target.closest("[data-rank]")?.getAttribute("data-rank") : null;
  dispatch({ type: "point", rank: rank ? Number(rank) : null });
}

addEventListener("keydown", stepByKey, { capture: true });
addEventListener("pageshow", ({ persisted }) => persisted && dispatch({ type: "returned" }));
addEventListener("online", () => dispatch({ type: "analyse-again" }));
$("#best").addEventListener("pointermove", ({ pointerType, target }) => pointerType === "mouse" && pointAt(target));
$("#best").addEventListener("focusin", ({ target }) => pointAt(target));
for (const type of ["pointerleave", "focusout"]) $("#best").addEventListener(type, () => pointAt(null));
$("#open-moves").addEventListener("click", () => requestAnimationFrame(revealCurrentMove));
