/** The review's panel. */

/** @import { Decision, Outline, Review } from "../lib/types.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { State } from "./update.js" */
import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { byTurn } from "../stage/log.js";
import { turnInBrief } from "../stage/narration.js";
import { emblem } from "../ui/figures.js";
import { chanceInWords, resultInWords, sentences, who } from "../ui/words.js";
import { chancesAt, faultsOf, lessonsOf, ownSeat, strokesOf } from "./findings.js";
import { FAULTS, faultInWords, kindOf, luckInAll, luckInWords, sideInWords } from "./verdicts.js";

/** @param {string} kind */
function mark(kind) {
  const { title, mark: sign } = FAULTS[kind];
  return el("span", { class: `mark ${kind}`, role: "img", "aria-label": title, title }, sign);
}

/** Every turn with its marks, and the graph as text. @param {Timeline} timeline @param {Outline} review @param {number} eyes */
function moveList(timeline, review, eyes) {
  const view = timeline.viewAt(timeline.last, eyes);
  const seat = eyes || ownSeat(view) || 1;
  const rows = byTurn(view.log)
    .filter(([{ turn }]) => turn)
    .map((events) => {
      const [{ turn, seat: mover }, end] = [events[0], events[events.length - 1].at];
      const faults = faultsOf(review, eyes).filter((fault) => fault.turn === turn);
      const chance = chancesAt(review, end, eyes)[seat - 1];
      const go = press({ type: "jump", step: timeline.stepAt(faults[0]?.at ?? end) });
      const words = el(
        "button",
        { type: "button", class: "plain", ...go },
        emblem(mover),
        el("span", {}, turnInBrief(view, events)),
      );
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, String(turn)),
        el("td", {}, words),
        el("td", {}, ...faults.map((fault) => mark(kindOf(fault)))),
        el("td", {}, chance === undefined ? "" : chanceInWords(chance)),
      );
    });
  const unseen = (/** @type {string} */ text) => el("span", { class: "unseen" }, text);
  const heads = [
    [unseen(_("Turn"))],
    [unseen(_("Move"))],
    [unseen(_("Verdict"))],
    [emblem(seat), unseen(_("Chance to win: {name}", { name: who(view, seat) }))],
  ];
  const head = el("thead", {}, el("tr", {}, ...heads.map((parts) => el("th", { scope: "col" }, ...parts))));
  return el("table", { class: "moves" }, head, el("tbody", {}, ...rows));
}

/**
 * A mistake is shown just before it was made, and a draw just after.
 * @param {Timeline} timeline @param {{at: number, turn: number, kind: string, title: string, text: string}} moment
 */
function card(timeline, { at, turn, kind, title, text }) {
  return el(
    "button",
    { type: "button", class: kind, ...press({ type: "jump", step: timeline.stepAt(at) }) },
    el("b", {}, turn ? _("Turn {turn}. {title}.", { turn, title }) : _("The deal. {title}.", { title })),
    " ",
    text,
  );
}

/** @param {Timeline} timeline @param {Decision} fault @param {number} eyes */
function momentOf({ game }, fault, eyes) {
  const { title, played, drawback, better, remedy, cost } = faultInWords(game, fault);
  const text = sentences(played, drawback, Boolean(eyes) && cost, better, remedy);
  return { at: fault.at, turn: fault.turn, kind: kindOf(fault), title, text };
}

/** @param {Timeline} timeline @param {Review} review @param {number} eyes @param {Decision} [shown] One to leave out. */
function moments(timeline, review, eyes, shown) {
  const faults = faultsOf(review, eyes)
    .filter((fault) => fault !== shown)
    .map((fault) => momentOf(timeline, fault, eyes));
  const strokes = strokesOf(review, eyes).map((draw) => ({
    ...draw,
    kind: "luck",
    ...luckInWords(timeline.game, draw),
  }));
  return [...faults, ...strokes].sort((one, other) => one.at - other.at).map((moment) => card(timeline, moment));
}

/** The worst mistake of the turn that the summary blames. @param {Review} review @returns {Decision | undefined} */
function decidingMove(review) {
  const { kind, turn } = review.decided_by;
  return faultsOf(review, 0)
    .filter((fault) => kind === "move" && fault.turn === turn)
    .sort((one, other) => other.loss - one.loss)[0];
}

/** @param {Timeline} timeline @param {Review} review @param {number} seat @param {number} eyes */
function side({ game }, review, seat, eyes) {
  const accuracy = review.accuracy[seat - 1];
  return el(
    "p",
    { class: "side-of" },
    emblem(seat),
    el("span", {}, el("b", {}, `${who(game, seat)}. `), sideInWords(review, seat, eyes)),
    accuracy !== null &&
      el("span", { class: "accuracy" }, el("b", {}, String(accuracy)), " ", el("small", {}, _("accuracy"))),
  );
}

/** @param {Timeline} timeline @param {Review} review @param {number} eyes */
function learnButton({ game }, review, eyes) {
  const lessons = lessonsOf(game, review, eyes);
  if (!lessons.length) return null;
  const label =
    lessons[0].seat === ownSeat(game)
      ? ngettext("Learn from your mistake", "Learn from your {count} mistakes", lessons.length)
      : ngettext("Try to do better at the mistake", "Try to do better at the {count} mistakes", lessons.length);
  return el("button", { type: "button", class: "main wide", ...press({ type: "try", at: lessons[0].at }) }, label);
}

/** @param {Timeline} timeline @param {Review} review @param {number} eyes */
function findings(timeline, review, eyes) {
  const { game } = timeline;
  const seats = eyes ? [eyes] : game.players.map((_player, index) => index + 1);
  const deciding = eyes ? undefined : decidingMove(review);
  const found = moments(timeline, review, eyes, deciding);
  const partial = _("This is only what one player could know. Choose “All hands open” for the rest.");
  const method = [
    _("A point is 1% of win chance. A move is faulted only for what its player could know."),
    _(
      "Accuracy is the mean score of a player's turns. A turn that gives up nothing scores 100, one that gives up 10 points 51, and 30 points 14.",
    ),
  ];
  return [
    el("p", { class: "summary" }, eyes ? partial : review.summary),
    deciding && el("div", { class: "stack deciding" }, card(timeline, momentOf(timeline, deciding, eyes))),
    learnButton(timeline, review, eyes),
    el("p", {}, sentences(`${resultInWords(game)[0]}.`, game.assisted && _("Hints or the stone counter were used."))),
    ...seats.map((seat) => side(timeline, review, seat, eyes)),
    Boolean(ownSeat(game)) && el("p", {}, el("a", { href: `${ROOT}/habits` }, _("Your habits"))),
    (found.length > 0 || !deciding) && el("h2", {}, eyes ? _("Mistakes") : _("Mistakes and luck")),
    found.length
      ? el("div", { class: "stack" }, ...found)
      : !deciding && el("p", {}, _("There were none to speak of.")),
    el("h2", {}, _("Moves")),
    moveList(timeline, review, eyes),
    el("p", {}, el("small", {}, sentences(...method))),
  ];
}

/** @param {Timeline} timeline @param {Outline} outline */
function firstFindings(timeline, outline) {
  const { game } = timeline;
  const sides = outline.luck.map((luck, index) =>
    el(
      "p",
      { class: "side-of" },
      emblem(index + 1),
      el("span", {}, el("b", {}, `${who(game, index + 1)}. `), luckInAll(luck)),
    ),
  );
  return [...sides, el("h2", {}, _("Moves")), moveList(timeline, outline, 0)];
}

/** @param {Timeline} timeline @param {State["reviewing"]} reviewing @param {number} eyes */
export function reportOf(timeline, { review, outline, progress, compiling, ahead, problem }, eyes) {
  if (review) return findings(timeline, review, eyes);
  if (problem)
    return [
      el("p", { class: "problem" }, problem),
      el("button", { type: "button", ...press({ type: "review" }) }, _("Try again")),
    ];
  const text = compiling
    ? _("The CPU is getting ready, which happens once.")
    : ahead
      ? ngettext("One review is ahead of this one.", "{count} reviews are ahead of this one.", ahead)
      : _("Weighing every decision and every draw…");
  return [
    el("p", {}, text),
    el("progress", { value: progress, "aria-label": _("Progress of the review") }),
    ...(outline && !eyes ? firstFindings(timeline, outline) : []),
  ];
}
