/** What a player could have known of the other hands at a step, beside what they really were. */

import { LONG_PATIENCE, request } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { OpenScene, Schemas } from "../lib/types.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { NextState, State } from "./update.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { STONES, stoneIcon } from "../ui/figures.js";
import { chanceInWords, isYou, shortName } from "../ui/words.js";
import { ownSeat } from "./findings.js";

/** @typedef {Schemas["Known"] & {seat: number}} Known */

/** @param {State} state @param {Timeline} timeline */
function knower({ eyes, step }, timeline) {
  return eyes || ownSeat(timeline.game) || timeline.seatAt(step) || 1;
}

/** @param {string} id @param {number} at @param {number} seat @returns {Promise<Known>} */
async function count(id, at, seat) {
  const options = { path: { id }, query: { at, seat }, patience: LONG_PATIENCE };
  return { ...(await request("get", "/api/games/{id}/knowledge", options)), seat };
}

/** @param {State} state @param {Timeline} timeline */
function isCurrent(state, timeline) {
  const { known } = state.knowledge;
  return known?.at === timeline.stops[state.step] && known.seat === knower(state, timeline);
}

/** Ask about the step on show, if the dialog is open. @param {State} state @returns {NextState} */
export function askKnowledge(state) {
  const { id, timeline, step, knowledge } = state;
  if (!timeline || !knowledge.open || isCurrent(state, timeline)) return [state];
  return [
    { ...state, knowledge: { ...knowledge, problem: "" } },
    task("known", count, id, timeline.stops[step], knower(state, timeline)),
  ];
}

/** @param {Timeline["game"]} game @param {Schemas["Count"]} count @param {string | null} hand Null if it stays hidden. */
function table(game, { seat, holds, wins }, hand) {
  const rows = Object.entries(STONES).map(([stone, { name }]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      el("td", {}, el("meter", { value: holds[stone], "aria-hidden": true }), " ", chanceInWords(holds[stone])),
      hand !== null && really([...hand].filter((each) => each === stone)),
    ),
  );
  const heads = [_("Stone"), _("Chance of one or more"), ...(hand === null ? [] : [_("Really held")])];
  const title = isYou(game, seat) ? _("Your hand") : _("The hand of {name}", { name: shortName(game, seat) });
  return [
    el(
      "table",
      {},
      el("caption", {}, title),
      el("thead", {}, el("tr", {}, ...heads.map((text) => el("th", { scope: "col" }, text)))),
      el("tbody", {}, ...rows),
    ),
    el(
      "p",
      {},
      _("The chance that this hand would win on the board as it stands: {chance}.", { chance: chanceInWords(wins) }),
    ),
  ];
}

/** @param {string[]} stones Of one kind. */
function really(stones) {
  return el("td", {}, ...stones.map(stoneIcon), el("span", { class: "unseen" }, String(stones.length)));
}

/** @param {State} state @param {Timeline} timeline */
export function drawKnowledge(state, timeline) {
  const [{ game }, { step, eyes }, { known, open, problem }] = [timeline, state, state.knowledge];
  if (!open) return;
  const [seat, turn] = [knower(state, timeline), timeline.turnAt(step)];
  drawPart(
    "#knowledge-of",
    isYou(game, seat)
      ? _("What you could tell by counting stones, on turn {turn}.", { turn })
      : _("What {name} could tell by counting stones, on turn {turn}.", { name: shortName(game, seat), turn }),
  );
  drawAttributes("#known", { "aria-busy": String(!problem && !isCurrent(state, timeline)) });
  drawPart("#known", [known, eyes, problem], () => {
    if (problem) return [el("p", { class: "problem" }, problem)];
    if (!known) return [el("p", {}, _("Counting…"))];
    const { hands } = /** @type {OpenScene} */ (game.log.findLast(({ at }) => at <= known.at)?.after ?? game.start);
    return known.opponents.flatMap((each) => table(game, each, eyes ? null : hands[each.seat - 1]));
  });
}
