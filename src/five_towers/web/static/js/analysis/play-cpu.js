/** The dialog that starts a game against the CPU from the position on show. */

import { gameUrl } from "../lib/api.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Event, State } from "./update.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { ask, call, go } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";
import { chips } from "../ui/fields.js";
import { EMBLEMS } from "../ui/figures.js";
import { levelField } from "../ui/levels.js";
import { sentences } from "../ui/words.js";

/**
 * `seat` is 0 for whichever is to move.
 * @typedef {{level: string, seat: number, starting: boolean, problem: string}} PlayCpu
 * @typedef {FieldEvent | SubmitEvent | {type: "created", answer: Schemas["Created"]} | {type: "returned"}} PlayEvent
 */

/** @returns {PlayCpu} */
export function noGame() {
  return { level: recall("play-on", "casual"), seat: 0, starting: false, problem: "" };
}

/** @param {State} state */
function seatOf({ play, board }) {
  return play.seat || board?.view.seat || 1;
}

/** @param {State} state @param {PlayEvent | Failed} event @returns {Next<State, Event>} */
export function updatePlay(state, event) {
  const { play, board } = state;
  /** @param {Partial<PlayCpu>} changes */
  const changing = (changes) => ({ ...state, play: { ...play, ...changes } });
  switch (event.type) {
    case "field":
      return [changing(event.name === "seat" ? { seat: Number(event.value) } : { level: event.value })];
    case "submit": {
      if (play.starting || !board) return [state];
      const body = {
        mode: /** @type {const} */ ("cpu"),
        level: play.level,
        seat: seatOf(state),
        position: board.latest,
      };
      return [
        changing({ starting: true, problem: "" }),
        call(remember, "play-on", play.level),
        ask("created", "post", "/api/games", { body, asPlayer: true }),
      ];
    }
    case "created":
      return [state, go(gameUrl(event.answer.id))];
    case "failed":
      return [changing({ starting: false, problem: event.error.message })];
    case "returned":
      return [changing({ starting: false })];
  }
}

/** @param {State} state */
export function drawPlay(state) {
  const { play, board } = state;
  drawAttributes("#play-cpu button.main", { disabled: play.starting || !board });
  if (!board) return;
  const { players, phase, turn } = board.view;
  const seats = players.map((_player, index) => [String(index + 1), EMBLEMS[index]]);
  drawPart("#play-fields", [play.level, seatOf(state), seats], () => [
    levelField(play.level),
    chips("seat", _("You play"), seats, String(seatOf(state))),
  ]);
  const from = phase !== "turn" && _("It starts as turn {turn} began.", { turn });
  drawPart("#play-terms", sentences(from, _("The draws are fresh, and the game counts in no score.")));
  drawPart("#play-cpu .problem", play.problem);
}
