/** The dialog that starts a game against the CPU from a step of a replay. */

/** @import { Timeline } from "./timeline.js" */
/** @import { State } from "./update.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { chips } from "../ui/fields.js";
import { levelField } from "../ui/levels.js";
import { isYou, sentences, shortName } from "../ui/words.js";
import { ownSeat } from "./findings.js";

/** The player's own side, unless they choose another. @param {State} state @param {Timeline} timeline */
export function seatToPlay({ playOn, step }, timeline) {
  return playOn.seat || ownSeat(timeline.game) || timeline.seatAt(step);
}

/** @param {State} state @param {Timeline} timeline */
export function drawPlayOn(state, timeline) {
  const [{ step, playOn }, { game }] = [state, timeline];
  const possible = Object.keys(game.choices).length > 0;
  const turn = timeline.turnAt(timeline.choiceAt(step));
  const seats = game.players
    .map((_player, index) => index + 1)
    .sort((one, other) => Number(isYou(game, other)) - Number(isYou(game, one)))
    .map((seat) => [String(seat), isYou(game, seat) ? _("Your side") : shortName(game, seat)]);
  const chosen = String(seatToPlay(state, timeline));
  drawAttributes('[data-open="play-on"]', { disabled: !possible });
  drawPart(
    "#play-on-terms",
    sentences(
      _("From turn {turn}, against the CPU.", { turn }),
      _("The hands are as they were, and the draws are fresh."),
    ),
  );
  drawPart("#play-on-level", [playOn.level, chosen], () => [
    chips("seat", _("You play"), seats, chosen),
    levelField(playOn.level),
  ]);
  drawPart("#play-on .problem", playOn.problem);
  drawAttributes("#play-on button.main", { disabled: playOn.starting });
}
