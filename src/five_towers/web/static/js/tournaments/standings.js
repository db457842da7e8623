/** The standings, their tie-breaks, and one entrant's details. */

/** @import { Row, Tournament } from "./live.js" */
import { el } from "../lib/dom.js";
import { _, ngettext, number } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { playerName, profileOf } from "../ui/names.js";
import { entrantControls } from "./organiser.js";
import { tableItems } from "./tables.js";
import { placeInFigures, playersInWords, pointsInFigures, STATES, TIE_BREAKS } from "./words.js";

const AT_FIRST = 50;
const LATEST_RESULTS = 9;
const MARKS = { won: "1", drawn: "½", lost: "0", void: "–", playing: "…" };

/** Each entrant's results in order, as keys of MARKS. @param {Tournament} tournament */
function resultsOf({ games, byes, standings }) {
  /** @type {Map<number, {round: number, kind: keyof MARKS}[]>} */
  const results = new Map(standings.map(({ entrant }) => [entrant, []]));
  for (const { round, entrant } of byes) results.get(entrant)?.push({ round, kind: "won" });
  for (const { round, players, result } of games) {
    for (const [index, entrant] of players.entries()) {
      const decided = result === String(index + 1) ? "won" : "lost";
      const kind = !result ? "playing" : result === "draw" ? "drawn" : result === "none" ? "void" : decided;
      results.get(entrant)?.push({ round, kind });
    }
  }
  for (const own of results.values()) own.sort((one, other) => one.round - other.round);
  return results;
}

/** The two figures that break a tie first. @param {Tournament} tournament @returns {[string, string, "buchholz" | "games" | "sonneborn_berger"][]} */
function columnsOf({ format }) {
  return [
    format === "swiss" ? [_("Buch."), TIE_BREAKS.buchholz.name, "buchholz"] : [_("Games"), _("Games"), "games"],
    [_("S–B"), TIE_BREAKS.sonneborn_berger.name, "sonneborn_berger"],
  ];
}

/** @param {Row} row @param {{kind: keyof MARKS}[]} results */
function nameButton(row, results) {
  const marks = results.slice(-LATEST_RESULTS).map(({ kind }) => el("i", { class: kind }, MARKS[kind]));
  const attributes = { type: "button", class: "plain", "aria-haspopup": "dialog" };
  return el(
    "button",
    { ...attributes, ...press({ type: "entrant", entrant: row.entrant }) },
    playerName(row),
    " ",
    el("small", {}, el("span", { class: "form", "aria-hidden": true }, ...marks), STATES[row.state]),
  );
}

/** @param {Tournament} tournament @param {Row[]} rows */
function table(tournament, rows) {
  const [columns, results] = [columnsOf(tournament), resultsOf(tournament)];
  const heading = (/** @type {Node | string} */ words) => el("th", { scope: "col" }, words);
  const lines = rows.map((row) =>
    el(
      "tr",
      { "data-key": row.entrant, class: row.state, "aria-current": row.entrant === tournament.you.entrant || null },
      el("td", {}, placeInFigures(tournament, row)),
      el("th", { scope: "row" }, nameButton(row, results.get(row.entrant) ?? [])),
      el("td", { class: "points" }, pointsInFigures(row.points)),
      ...columns.map(([, , figure]) => el("td", {}, number(row[figure]))),
    ),
  );
  const headings = [
    _("Place"),
    _("Player"),
    _("Points"),
    ...columns.map(([short, title]) => el("abbr", { title }, short)),
  ];
  return el("table", {}, el("thead", {}, el("tr", {}, ...headings.map(heading))), el("tbody", {}, ...lines));
}

/** Before the start there are only names. @param {Tournament} tournament @param {Row[]} rows */
function entries({ you }, rows) {
  if (!rows.length) return el("p", { class: "aside" }, _("Nobody has entered yet."));
  const item = (/** @type {Row} */ row) =>
    el("li", { "data-key": row.entrant, "aria-current": row.entrant === you.entrant || null }, nameButton(row, []));
  return el("ul", { class: "entries" }, ...rows.map(item));
}

/** The visitor's own row is always among them. @param {Tournament} tournament @param {boolean} all */
export function standingsView(tournament, all) {
  const { standings, round, you } = tournament;
  const rows = standings.filter(({ entrant }, rank) => all || rank < AT_FIRST || entrant === you.entrant);
  return [
    el(
      "div",
      { class: "heading" },
      el("h2", { tabindex: -1 }, round ? _("Standings") : _("Players")),
      el("span", { class: "aside" }, playersInWords(standings.length)),
    ),
    (round ? table : entries)(tournament, rows),
    rows.length < standings.length &&
      el(
        "button",
        { type: "button", ...press({ type: "show-all", part: "standings" }) },
        ngettext("Show the one player", "Show all {count} players", standings.length),
      ),
  ];
}

/** @param {Tournament} tournament */
export function scoringView({ format, tie_breaks }) {
  const items = tie_breaks.map((key) => el("li", {}, el("b", {}, TIE_BREAKS[key].name), " ", TIE_BREAKS[key].meaning));
  const scoring =
    format === "swiss"
      ? _("A win or a bye is 1 point, and a draw is half. Each round pairs you with someone new, near your score.")
      : _("A win is 1 point, and a draw is half. After each game you are paired again, with someone near your score.");
  return [el("p", {}, scoring), el("p", {}, _("Ties are broken in this order:")), el("ol", {}, ...items)];
}

/** @param {Tournament} tournament @param {Row} row */
export function entrantView(tournament, row) {
  const games = tournament.games.filter(({ players }) => players.includes(row.entrant)).reverse();
  const figures = [
    [_("Place"), placeInFigures(tournament, row)],
    [_("Points"), pointsInFigures(row.points)],
    [_("Wins"), number(row.wins)],
  ];
  const hasProfile = row.kind === "account" || row.kind === "bot";
  return [
    tournament.round > 0 &&
      el(
        "dl",
        { class: "tally" },
        ...figures.map(([name, figure]) => el("div", {}, el("dt", {}, name), el("dd", {}, figure))),
      ),
    el(
      "p",
      { class: "row answers" },
      hasProfile && el("a", { class: "button", href: profileOf(row.name) }, _("Profile")),
      ...entrantControls(tournament, row),
    ),
    el("ul", { class: "pairings" }, ...tableItems(tournament, games, [], true)),
    row.byes > 0 && el("p", { class: "aside" }, ngettext("{count} bye", "{count} byes", row.byes)),
    !games.length && !row.byes && el("p", { class: "aside" }, _("No games yet.")),
  ];
}
