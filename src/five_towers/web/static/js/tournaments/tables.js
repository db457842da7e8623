/** A tournament's games: a round of a Swiss, or an arena's latest. */

/** @import { Game, LiveBoard, Row, Tournament } from "./live.js" */
import { gameUrl, replayUrl } from "../lib/api.js";
import { el, icon } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { emblem } from "../ui/figures.js";
import { orElse } from "../ui/game-cards.js";
import { nameInLanguage, playerName } from "../ui/names.js";
import { pictureOf } from "./boards.js";
import { byesOf, rowsOf } from "./live.js";
import { byesInWords, remarkOn, scoreOf } from "./words.js";

const AT_FIRST = 20;
/** Of more tables than this, those in play come before those that have finished. */
const KEEP_PLACES = 6;

/** @param {Game} game @param {Map<number, Row>} rows */
function sides(game, rows) {
  const scores = scoreOf(game).split("–");
  return game.players.map((entrant, index) =>
    el(
      "div",
      { class: game.result === String(index + 1) ? "side winner" : "side" },
      emblem(index + 1),
      playerName(rows.get(entrant) ?? { name: null }),
      " ",
      el("b", {}, scores[index]),
    ),
  );
}

/** @param {Tournament} tournament @param {Game} game @param {LiveBoard | undefined} board @param {boolean} byRound */
function captionOf({ format, you }, game, board, byRound) {
  const doing = game.id === you.game ? _("Your game") : board ? _("Turn {turn}", { turn: board.turn }) : _("Watch");
  const where = byRound ? _("Round {round}", { round: game.round }) : _("Table {table}", { table: game.table });
  return [format === "swiss" && where, game.result ? remarkOn(game) : doing].filter(Boolean).join(" · ");
}

/**
 * Items of a list. The organiser's have a button that corrects the result.
 * @param {Tournament} tournament @param {Game[]} games @param {LiveBoard[]} boards
 * @param {boolean} [byRound] Whether to name each game's round, in place of its table.
 */
export function tableItems(tournament, games, boards, byRound = false) {
  const rows = rowsOf(tournament);
  return games.map((game) => {
    const board = boards.find((each) => each.game === game.id);
    const [first, second] = game.players.map((entrant) => nameInLanguage(rows.get(entrant) ?? { name: null }));
    const played = game.result && !["aborted", "abandonment"].includes(game.reason ?? "");
    const correct = {
      type: "button",
      class: "plain",
      "aria-label": _("Correct the result of {first} vs {second}", { first, second }),
      ...press({ type: "correct", game: game.id }),
    };
    return el(
      "li",
      { "data-key": game.id },
      el(
        "a",
        { class: "button pairing", href: played ? replayUrl(game.id) : gameUrl(game.id) },
        board && pictureOf(board, boards),
        el("div", {}, ...sides(game, rows), el("small", {}, captionOf(tournament, game, board, byRound))),
      ),
      tournament.you.organiser && el("button", correct, icon("pen")),
    );
  });
}

/** @param {number} round @param {number} last */
function stepper(round, last) {
  const step = (/** @type {number} */ to, /** @type {string} */ picture, /** @type {string} */ label) => {
    const attributes = { type: "button", class: "plain", "aria-label": label, disabled: to < 1 || to > last };
    return el("button", { ...attributes, ...press({ type: "round", round: to }) }, icon(picture));
  };
  const steps = [step(round - 1, "back", _("Earlier round")), step(round + 1, "forward", _("Later round"))];
  return last > 1 && el("div", { class: "row repeats" }, ...steps);
}

/**
 * The visitor's own game is first.
 * @param {Tournament} tournament @param {LiveBoard[]} boards @param {number} round @param {boolean} all
 */
export function tablesView(tournament, boards, round, all) {
  const swiss = tournament.format === "swiss";
  const own = (/** @type {Game} */ { players }) => Number(players.includes(tournament.you.entrant ?? 0));
  const live = (/** @type {Game} */ { result }) => Number(!result && tournament.entrants > 2 * KEEP_PLACES);
  const games = swiss
    ? tournament.games
        .filter((game) => game.round === round)
        .sort((one, other) => own(other) - own(one) || live(other) - live(one))
    : [
        ...tournament.games.filter(({ result }) => !result),
        ...tournament.games.filter(({ result }) => result).reverse(),
      ];
  const count = swiss ? games.length : tournament.games_in_all;
  const byes = byesOf(tournament, round);
  const items = tableItems(tournament, all ? games : games.slice(0, AT_FIRST), boards);
  return [
    el(
      "div",
      { class: "heading" },
      el("h2", { tabindex: -1 }, swiss ? _("Round {round}", { round }) : _("Games")),
      swiss && stepper(round, tournament.round),
    ),
    el("ul", { class: "pairings" }, ...orElse(items, _("No games yet."))),
    byes.length > 0 && el("p", { class: "aside" }, byesInWords(byes)),
    !all &&
      count > AT_FIRST &&
      el(
        "button",
        { type: "button", ...press({ type: "show-all", part: "games" }) },
        ngettext("Show the one game", "Show all {count} games", count),
      ),
  ];
}
