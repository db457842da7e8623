/** The review's panel. */

/** @import { Review } from "../types.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { State } from "./update.js" */
import { el } from "../dom.js";
import { emblem } from "../figures.js";
import { _ } from "../language.js";
import { press } from "../loop.js";
import { byTurn } from "../stage/log.js";
import { turnInBrief } from "../stage/narration.js";
import { chanceInWords, resultInWords, who } from "../words.js";
import { balanceInWords, sideInWords, turningPoints } from "./verdicts.js";

/** The graph as text, and a list of the moves. @param {Timeline} timeline @param {Review} review */
function table(timeline, review) {
  const view = timeline.viewAt(timeline.last, 0);
  const turns = byTurn(view.log);
  const rows = review.graph.map(({ at, chances }) => {
    const events = turns.find((turn) => turn[0].turn && turn.at(-1)?.at === at);
    const words = events ? `${events[0].turn}. ${turnInBrief(view, events)}` : _("The start");
    const go = el(
      "button",
      { type: "button", class: "plain", ...press({ type: "jump", step: timeline.stepAt(at) }) },
      words,
    );
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, go),
      ...chances.map((chance) => el("td", {}, chanceInWords(chance))),
    );
  });
  const seats = view.players.map((_player, index) =>
    el("th", { scope: "col" }, emblem(index + 1), el("span", { class: "unseen" }, who(view, index + 1))),
  );
  const head = el("thead", {}, el("tr", {}, el("th", { scope: "col" }, _("After")), ...seats));
  return el("table", {}, head, el("tbody", {}, ...rows));
}

/** @param {Timeline} timeline @param {Review} review */
function findings(timeline, review) {
  const { game } = timeline;
  const sides = game.players.map((_player, index) => {
    const words = el("span", {}, el("b", {}, `${who(game, index + 1)}. `), sideInWords(review, index + 1));
    return el("p", { class: "side-of" }, emblem(index + 1), words);
  });
  const points = turningPoints(timeline, review).map(({ step, kind, turn, title, text }) =>
    el(
      "button",
      { type: "button", class: kind, ...press({ type: "jump", step }) },
      el("b", {}, turn ? _("Turn {turn}: {title}.", { turn, title }) : _("The deal: {title}.", { title })),
      " ",
      text,
    ),
  );
  const method = _(
    "A point is 1% of win chance. The graph sees every hand, but a decision is judged only by what its player could know.",
  );
  return [
    el("h2", {}, resultInWords(game)[0]),
    el("p", {}, balanceInWords(game, review)),
    ...sides,
    el("h2", {}, _("Turning points")),
    points.length ? el("div", { class: "stack" }, ...points) : el("p", {}, _("No one move or draw swung this game.")),
    el("p", {}, el("small", {}, method)),
    el("details", {}, el("summary", {}, _("Win chances, turn by turn")), table(timeline, review)),
  ];
}

/** @param {Timeline} timeline @param {State["reviewing"]} reviewing */
export function reportOf(timeline, { review, progress, compiling, problem }) {
  if (review) return findings(timeline, review);
  if (problem)
    return [
      el("p", { class: "problem" }, problem),
      el("button", { type: "button", ...press({ type: "review" }) }, _("Try again")),
    ];
  const text = compiling
    ? _("The CPU is being prepared. This happens once only, and takes about half a minute.")
    : _("Weighing every decision and every draw…");
  return [el("p", {}, text), el("progress", { value: progress, "aria-label": _("Progress of the review") })];
}
