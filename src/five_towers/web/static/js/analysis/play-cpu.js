/** The dialog that starts a game against the CPU from the position on show. */

/** @import { Failed } from "../effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../loop.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Event, State } from "./update.js" */
import { gameUrl } from "../api.js";
import { ask, call, go } from "../effects.js";
import { EMBLEMS } from "../figures.js";
import { _ } from "../language.js";
import { levelField } from "../levels.js";
import { recall, remember } from "../memory.js";
import { chips } from "../pages/fields.js";
import { drawAttributes, drawPart, drawText } from "../stage/parts.js";
import { sentences } from "../words.js";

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
  drawText("#play-terms", sentences(from, _("The draws are fresh, and the game counts in no score.")));
  drawText("#play-cpu .problem", play.problem);
}
