/** The dialog that starts a game against the CPU from a step of a replay. */

/** @import { Timeline } from "./timeline.js" */
/** @import { State } from "./update.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { EMBLEMS } from "../ui/figures.js";
import { levelField } from "../ui/levels.js";
import { isYou, nameOf, sentences } from "../ui/words.js";

/** @param {Timeline} timeline @param {number} step */
function whatItStarts(timeline, step) {
  const { game, stops } = timeline;
  const seat = game.choices[stops[step]];
  const facts = { name: nameOf(game, seat), emblem: EMBLEMS[seat - 1], turn: timeline.turnAt(step) };
  return sentences(
    facts.name === facts.emblem || isYou(game, seat)
      ? _("You play {emblem} from turn {turn}, against the CPU.", facts)
      : _("You play {emblem}, in place of {name}, from turn {turn}, against the CPU.", facts),
    _("The hands are as they were, and the draws are fresh."),
  );
}

/** @param {State} state @param {Timeline} timeline */
export function drawPlayOn({ step, playOn }, timeline) {
  const possible = Object.keys(timeline.game.choices).length > 0;
  drawAttributes('[data-open="play-on"]', { disabled: !possible });
  drawPart("#play-on-terms", possible ? whatItStarts(timeline, timeline.choiceAt(step)) : "");
  drawPart("#play-on-level", playOn.level, (level) => [levelField(level)]);
  drawPart("#play-on .problem", playOn.problem);
  drawAttributes("#play-on button.main", { disabled: playOn.starting });
}
