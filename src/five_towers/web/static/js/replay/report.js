/** The review's panel. Its buttons carry the step that they lead to in data-step. */

/** @import { Review } from "../types.js" */
/** @import { Timeline } from "./timeline.js" */
import { api } from "../api.js";
import { el, sleep } from "../dom.js";
import { emblem } from "../figures.js";
import { byTurn } from "../stage/log.js";
import { inBrief, percent, resultInWords, who } from "../words.js";
import { balanceInWords, sideInWords, turningPoints } from "./verdicts.js";

const ASK_AGAIN = 400;

/**
 * Start the review if need be, and wait for it.
 * @param {string} id @param {(progress: number, compiling: boolean) => void} told
 * @returns {Promise<Review>}
 */
export async function reviewOf(id, told) {
  for (;;) {
    const { review, progress, compiling } = await api("POST", `/games/${id}/review`);
    if (review) return review;
    told(progress, compiling);
    await sleep(ASK_AGAIN);
  }
}

/** @param {number} progress @param {boolean} compiling */
export function progressReport(progress, compiling) {
  const text = compiling
    ? "The CPU is being prepared. This happens once only, and takes about half a minute."
    : "Weighing every decision and every draw…";
  return [el("p", {}, text), el("progress", { value: progress, "aria-label": "Progress of the review" })];
}

/** The graph as text, and a list of the moves. @param {Timeline} timeline @param {Review} review */
function table(timeline, review) {
  const { view, log } = timeline.frame(timeline.last, 0);
  const turns = byTurn(log);
  const rows = review.graph.map(({ at, chances }) => {
    const events = turns.find((turn) => turn[0].turn && turn.at(-1)?.at === at);
    const words = events ? `${events[0].turn}. ${inBrief(view, events)}` : "The start";
    const go = el("button", { type: "button", class: "plain", "data-step": timeline.stepAt(at) }, words);
    return el("tr", {}, el("th", { scope: "row" }, go), ...chances.map((chance) => el("td", {}, percent(chance))));
  });
  const seats = view.players.map((_, index) =>
    el("th", { scope: "col" }, emblem(index + 1), el("span", { class: "unseen" }, who(view, index + 1))),
  );
  const head = el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "After"), ...seats));
  return el("table", {}, head, el("tbody", {}, ...rows));
}

/** @param {Timeline} timeline @param {Review} review */
export function report(timeline, review) {
  const { game } = timeline;
  const sides = game.players.map((_, index) => {
    const { luck, decisions } = sideInWords(review, index + 1);
    const words = el("span", {}, el("b", {}, `${who(game, index + 1)}. `), `Luck: ${luck}. Decisions: ${decisions}.`);
    return el("p", { class: "side-of" }, emblem(index + 1), words);
  });
  const points = turningPoints(timeline, review).map(({ step, kind, turn, title, text }) =>
    el(
      "button",
      { type: "button", class: kind, "data-step": step },
      el("b", {}, `${turn ? `Turn ${turn}` : "The deal"}: ${title.toLowerCase()}. `),
      text,
    ),
  );
  return [
    el("h2", {}, resultInWords(game)[0]),
    el("p", {}, balanceInWords(game, review)),
    ...sides,
    el("h2", {}, "Turning points"),
    points.length ? el("div", { class: "stack" }, ...points) : el("p", {}, "No one move or draw swung this game."),
    el(
      "p",
      {},
      el(
        "small",
        {},
        "A point is 1% of win chance. The graph sees every hand, but a decision is judged only by what its player could know.",
      ),
    ),
    el("details", {}, el("summary", {}, "Win chances, turn by turn"), table(timeline, review)),
  ];
}
