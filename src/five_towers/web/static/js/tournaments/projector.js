/**
 * The screen for the room. It hears only the tournament's socket, which has no hand in it. It has no feed and no
 * link, so that it never leaves for a game of whoever opened it.
 */

import { $ } from "../lib/dom.js";
import { after, ask, call, task } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { keepAwake } from "../ui/awake.js";
/** @import { Next } from "../lib/loop.js" */
/** @import { Share } from "../ui/share.js" */
/** @import { Live, LiveEvent } from "./live.js" */
import { toast } from "../ui/dialogs.js";
import { ASK_AGAIN, mayChange, shareOf } from "../ui/share.js";
import { follow, unheard, updateLive } from "./live.js";
import { render, slideRows } from "./projector-view.js";
import { phaseOf, SLIDE_SECONDS } from "./slides.js";
import "../ui/page.js";

/**
 * @typedef {object} State
 * @property {Live} live
 * @property {Share | null} share
 * @property {number} turn How many slides this phase has had.
 * @property {boolean} stirred Whether someone is at the computer, and so is shown its buttons.
 *
 * @typedef {LiveEvent | {type: "shared", answer: Share}
 *   | {type: "share" | "turn" | "stir" | "rest" | "start" | "started" | "fill"}} Event
 */

const REST = 3000;
const NEXT_TURN = after(SLIDE_SECONDS * 1000, /** @type {const} */ ({ type: "turn" }));

const id = $("#projector").dataset.id ?? "";
const share = (/** @type {Share | null} */ last) => task("shared", shareOf, `/tournaments/${id}`, last);
const SHARE_AGAIN = after(ASK_AGAIN, /** @type {const} */ ({ type: "share" }));

function fillScreen() {
  if (document.fullscreenElement) document.exitFullscreen().catch(toast);
  else document.documentElement.requestFullscreen().catch(toast);
}

/** @param {State} state @param {Next<Live, LiveEvent>} next @returns {Next<State, Event>} */
function hear(state, [live, ...effects]) {
  const [{ tournament }, last] = [live, state.live.tournament];
  if (!tournament || tournament === last) return [{ ...state, live }, ...effects];
  const begins = !last || phaseOf(tournament) !== phaseOf(last);
  return [
    { ...state, live, turn: begins ? 0 : state.turn },
    ...effects,
    begins && NEXT_TURN,
    last && call(slideRows, last, tournament),
  ];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  const heard = updateLive(state.live, /** @type {LiveEvent} */ (event));
  if (heard) return hear(state, heard);
  switch (event.type) {
    case "turn":
      return [{ ...state, turn: state.turn + 1 }, NEXT_TURN];
    case "share":
      return [state, share(state.share)];
    case "shared":
      return [{ ...state, share: event.answer }, mayChange(event.answer) && SHARE_AGAIN];
    case "stir":
      return [state.stirred ? state : { ...state, stirred: true }, after(REST, { type: "rest" })];
    case "rest":
      return [{ ...state, stirred: false }];
    case "fill":
      return [state, call(fillScreen)];
    case "start":
      return [state, ask("started", "post", "/api/tournaments/{id}/start", { path: { id } })];
    case "failed":
      return [state, event.of === "shared" ? SHARE_AGAIN : call(toast, event.error)];
    default:
      return [state];
  }
}

/** @type {State} */
const first = { live: unheard(id), share: null, turn: 0, stirred: false };
const dispatch = run([first, follow(id), share(null), call(keepAwake, true)], update, render);
listen($("#projector"), dispatch);
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, () => dispatch({ type: "stir" }));
dispatch({ type: "stir" });
