/** Draws a player's habits. The host says which differences are clear, and only those are claimed. */

/** @import { Schemas } from "../lib/types.js" */
/** @import { State } from "./main.js" */
import { ROOT, replayUrl } from "../lib/api.js";
import { el, svg } from "../lib/dom.js";
import { draw, drawAttributes } from "../lib/draw.js";
import { _, capital, ngettext, number } from "../lib/language.js";
import { LEVELS } from "../ui/levels.js";
import { sentences } from "../ui/words.js";

/** @typedef {Schemas["Insights"]} Found */

/** @param {Schemas["Habit"]} habit */
function habitCard({ idea, title, count, cost, advice, theme, examples: [latest] }) {
  const facts = { points: Math.round((100 * cost) / count) };
  const link = (/** @type {string} */ href, /** @type {string} */ label) => el("a", { class: "button", href }, label);
  return el(
    "article",
    { "data-key": idea },
    el("h3", {}, title),
    el(
      "small",
      {},
      ngettext(
        "Missed once, costing {points} points of win chance.",
        "Missed {count} times, each costing {points} points of win chance.",
        count,
        facts,
      ),
    ),
    el("p", {}, advice),
    el(
      "p",
      { class: "row" },
      link(`${ROOT}/learn/${idea}`, _("Lesson")),
      link(`${replayUrl(latest.game)}?try=${latest.at}`, _("From your game")),
      link(`${ROOT}/puzzles/next?theme=${theme}`, _("Puzzles")),
    ),
  );
}

/** A bar for each game, and a line at the next opponent's level. @param {Found} found */
function accuracyChart({ accuracy, next }) {
  const width = 100 / Math.max(12, accuracy.length);
  const bars = accuracy.map((score, place) =>
    svg("rect", { x: `${place * width}%`, width: `${0.8 * width}%`, y: `${100 - score}%`, height: `${score}%` }),
  );
  const [y, label] = [
    `${100 - next.accuracy}%`,
    _("Accuracy in each game, oldest first: {scores}", { scores: accuracy.join(", ") }),
  ];
  return svg(
    "svg",
    { role: "img", "aria-label": label },
    ...bars,
    svg("line", { x1: 0, x2: "100%", y1: y, y2: y }),
    svg("text", { x: "100%", y, dy: -4 }, `${LEVELS[next.level].name} ${next.accuracy}`),
  );
}

/** @param {Found} found */
function accuracyInWords({ accuracy, trend, next: { level, lead, accuracy: theirs } }) {
  const mean = Math.round(accuracy.reduce((sum, score) => sum + score) / accuracy.length);
  const facts = { mean, theirs, name: LEVELS[level].name };
  const leads = [
    _("That is clearly below {name}, your next opponent, at {theirs}.", facts),
    _("That is too close to call against {name}, your next opponent, at {theirs}.", facts),
    _("That is clearly above {name}, your next opponent, at {theirs}.", facts),
  ];
  const trends = [_("It has fallen lately."), _("It has not clearly changed."), _("It has risen lately.")];
  return sentences(
    _("You average {mean} of 100.", facts),
    lead === null ? _("After five games it can be compared with {name}'s.", facts) : leads[lead + 1],
    trend !== null && trends[trend + 1],
  );
}

/** @param {Record<string, number>} counts @param {Record<string, string>} names */
function tally(counts, names) {
  const all = Object.values(counts).reduce((sum, count) => sum + count);
  const rows = Object.entries(counts)
    .filter(([, count]) => count)
    .sort(([, one], [, other]) => other - one)
    .flatMap(([key, count]) => [
      el("dt", {}, names[key]),
      el("dd", {}, el("progress", { value: count, max: all, "aria-hidden": true }), number(count)),
    ]);
  return el("dl", {}, ...rows);
}

/** @param {Found} found */
function lossesOf({ losses, endings }) {
  const causes = { move: _("One move of yours"), draw: _("One draw"), nothing: _("No one thing") };
  const ways = {
    center: _("The center"),
    alchemist: _("The Alchemist"),
    bases: _("Five bases"),
    left: _("You gave up"),
  };
  return [
    el("h3", {}, _("What decided them")),
    tally(losses, causes),
    el("h3", {}, _("How they ended")),
    tally(endings, ways),
  ];
}

/** @param {Found} found */
function luckInWords({ luck, lucky }) {
  const wins = number(Math.round(10 * Math.abs(luck)) / 10);
  return sentences(
    luck >= 0
      ? _("In all, the bag has given you about {wins} wins.", { wins })
      : _("In all, the bag has cost you about {wins} wins.", { wins }),
    lucky === 0 && _("That is an ordinary run."),
    Boolean(lucky) && _("That is an unusual run, and unlikely to last."),
  );
}

/** @param {Found} found */
function sampleInWords({ games, waiting }) {
  if (!games && !waiting) return _("Finish a few games against the CPU or online, and your habits will show here.");
  return sentences(
    games > 0 && ngettext("From your last game.", "From your last {count} games.", games),
    waiting > 0 && ngettext("Reviewing one more…", "Reviewing {count} more…", waiting),
  );
}

/** @param {State} state */
export function render({ found, problem }) {
  drawAttributes("#unloaded", { hidden: !problem });
  draw("#unloaded span", capital(problem));
  drawAttributes("#findings", { hidden: !found?.games });
  draw("#sample", found && sampleInWords(found));
  if (!found?.games) return;
  const none = el("p", {}, _("No mistake has come up in more than one game yet."));
  draw("#habits > div", ...(found.habits.length ? found.habits.map(habitCard) : [none]));
  draw("#accuracy > div", accuracyChart(found), el("p", {}, accuracyInWords(found)));
  drawAttributes("#losses", { hidden: !Object.values(found.losses).some(Boolean) });
  draw("#losses > div", ...lossesOf(found));
  draw("#luck > div", el("p", {}, luckInWords(found)));
}
