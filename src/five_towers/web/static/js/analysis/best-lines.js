/** The best lines in the position on show. One request is out at a time, so stepping fast queues no work. */

import { asApiError, LONG_PATIENCE, request } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { ApiError } from "../lib/api.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Event, State } from "./update.js" */
import { drawPart } from "../lib/draw.js";
import { after, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { lineInWords } from "../stage/advice.js";
import { EMBLEMS, emblem } from "../ui/figures.js";
import { chanceInWords, sentences } from "../ui/words.js";
import { actionInBrief } from "./move-list.js";
import { actionsOf, textOf } from "./variations.js";

/**
 * @typedef {object} Best
 * @property {Record<string, Schemas["Analysis"]>} found By the text of the line that leads there.
 * @property {boolean} asking
 * @property {{key: string, text: string} | null} problem
 * @property {number | null} pointed The line that is drawn on the board.
 *
 * @typedef {{type: "analysed", answer: {key: string, analysis?: Schemas["Analysis"], error?: ApiError}}
 *   | {type: "analyse-again"} | {type: "point", rank: number | null}} BestEvent
 */

/** @type {Best} */
export const NOTHING_FOUND = { found: {}, asking: false, problem: null, pointed: null };

const PASSING = ["cpu_compiling", "too_many_analyses", "too_many_requests"];
const RETRY_MILLISECONDS = 5000;

/** @param {Schemas["OpenBoard"]} board */
function analyse({ position, moves }) {
  const key = textOf(moves);
  const body = { position, actions: actionsOf(moves) };
  return request("post", "/api/analysis", { body, patience: LONG_PATIENCE }).then(
    (analysis) => ({ key, analysis }),
    (error) => ({ key, error: asApiError(error) }),
  );
}

/** @param {State} state */
export function analysisOf({ board, best }) {
  return board ? best.found[textOf(board.moves)] : undefined;
}

/** @param {State} state @returns {Next<State, Event>} */
export function askForBest(state) {
  const { board, best } = state;
  if (!board?.view.to_act || best.asking || analysisOf(state) || best.problem?.key === textOf(board.moves))
    return [state];
  return [{ ...state, best: { ...best, asking: true, problem: null } }, task("analysed", analyse, board)];
}

/** @param {State} state @param {BestEvent} event @returns {Next<State, Event>} */
export function updateBest(state, event) {
  const { best } = state;
  if (event.type === "point")
    return [best.pointed === event.rank ? state : { ...state, best: { ...best, pointed: event.rank } }];
  if (event.type === "analyse-again") return [{ ...state, best: { ...best, problem: null } }];
  const { key, analysis, error } = event.answer;
  if (analysis) return [{ ...state, best: { ...best, asking: false, found: { ...best.found, [key]: analysis } } }];
  return [
    { ...state, best: { ...best, asking: false, problem: { key, text: error?.message ?? "" } } },
    PASSING.includes(error?.code ?? "") && after(RETRY_MILLISECONDS, { type: "analyse-again" }),
  ];
}

/** @param {Schemas["BestLine"]} line @param {number} rank @param {number} seat */
function lineButton({ actions, chance, reason }, rank, seat) {
  const facts = { name: EMBLEMS[seat - 1], chance: chanceInWords(chance) };
  const label = sentences(_("{chance} for {name}.", facts), lineInWords(actions), reason);
  const named = { "aria-label": label, title: label, "aria-keyshortcuts": rank ? null : "g", "data-rank": rank };
  return el(
    "button",
    { type: "button", ...named, ...press({ type: "follow", rank }) },
    el("b", {}, emblem(seat), facts.chance),
    el("span", { class: "actions" }, ...actions.map(actionInBrief)),
    el("small", {}, reason),
  );
}

/** @param {State} state */
export function drawBestLines(state) {
  const { board, best } = state;
  const problem = board && best.problem?.key === textOf(board.moves) ? best.problem.text : "";
  const waiting = !board ? "" : board.view.to_act ? _("Looking for the best lines…") : _("The game is over.");
  drawPart(".best-lines", { analysis: analysisOf(state), problem, waiting }, ({ analysis }) => {
    if (analysis) return analysis.lines.map((line, rank) => lineButton(line, rank, analysis.seat ?? 1));
    const again = problem && el("button", { type: "button", ...press({ type: "analyse-again" }) }, _("Try again"));
    return [el("p", {}, el("span", {}, problem || waiting), again)];
  });
}
