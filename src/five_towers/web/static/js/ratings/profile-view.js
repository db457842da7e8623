/** Draws a profile. */

import { gameUrl, ROOT, replayUrl } from "../lib/api.js";
import { $, el } from "../lib/dom.js";
/** @import { Pool } from "./marks.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { State } from "./profile.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { _, dateAndTime, dayOf, ngettext, number, pgettext } from "../lib/language.js";
import { gameItem, orElse } from "../ui/game-cards.js";
import { LEVELS, portrait } from "../ui/levels.js";
import { playerName } from "../ui/names.js";
import { resultInWords } from "../ui/words.js";
import { ratingGraph } from "./graph.js";
import { POOLS, ratingInFigures } from "./marks.js";

/** @type {Record<string, string>} */
const RESULTS = {
  won: pgettext("how many", "Won"),
  drawn: pgettext("how many", "Drawn"),
  lost: pgettext("how many", "Lost"),
};

/** @param {Schemas["Score"]} score */
function tally({ won, drawn, lost }) {
  return Object.entries({ won, drawn, lost }).map(([result, count]) =>
    el("div", { class: result }, el("dt", {}, RESULTS[result]), el("dd", {}, number(count))),
  );
}

/** @param {string} pool @param {Schemas["Rating"]} rating @param {Pool} shown */
function poolChip(pool, rating, shown) {
  const { games } = rating;
  return el(
    "label",
    {},
    el("input", { type: "radio", name: "pool", value: pool, checked: pool === shown }),
    el(
      "span",
      {},
      el("small", {}, POOLS[/** @type {Pool} */ (pool)]),
      el("b", {}, games ? ratingInFigures(rating) : "–"),
      el("small", {}, games ? ngettext("{count} rated game", "{count} rated games", games) : _("No rated games")),
    ),
  );
}

/** @param {Schemas["Rating"]} rating @param {boolean} own */
function noteOn({ games, provisional }, own) {
  if (!games && own) {
    const start = el("a", { href: `${ROOT}/#cpu` }, _("Play the CPU"));
    return [_("Switch on Rated when you start a game, against a person or the CPU."), " ", start];
  }
  if (!games || !provisional) return [];
  return [_("The ? marks a provisional rating. It takes about 20 games to settle, and unsettles after months away.")];
}

/** It is told from the side of the profile's player, whoever looks. @param {Schemas["PublicGame"]} game */
function item(game) {
  const [theirs, date] = [{ ...game, yours: [game.their_seat] }, dateAndTime(game.created)];
  if (!game.outcome) return gameItem(theirs, { href: gameUrl(game.id), details: [date], call: _("In play") });
  const tone = game.their_result ?? "";
  const details = [resultInWords({ ...game, yours: [] })[1], date];
  return gameItem(theirs, { href: replayUrl(game.id), details, call: RESULTS[tone] ?? _("Replay"), tone });
}

/** @param {[string, string[]]} won A pool, and its levels. */
function crownsIn([pool, levels]) {
  const beaten = levels.map((level) => el("dd", {}, portrait(level, true), LEVELS[level].name));
  return [el("dt", {}, POOLS[/** @type {Pool} */ (pool)]), ...beaten];
}

/** @param {State} state @param {State} [before] */
export function render({ loaded, pool: chosen, point, problem }, before) {
  drawAttributes("#unloaded", { hidden: !problem });
  draw("#unloaded span", problem);
  drawAttributes("#player-details", { hidden: !loaded });
  if (!loaded) return;
  const { username, bot, ratings, since, you, score, crowns } = loaded.profile;
  const pool = chosen ?? (ratings.one_swap.games > ratings.standard.games ? "one_swap" : "standard");
  const rating = ratings[pool];
  draw("#pools div", ...Object.entries(ratings).map(([each, found]) => poolChip(each, found, pool)));
  draw("#graph", ...(loaded.graphs[pool].points.length ? ratingGraph(loaded.graphs[pool], point) : []));
  draw("#results", ...(rating.games ? tally(rating) : []));
  draw("#rating-note", ...noteOn(rating, you));
  $("#to-leaderboard").setAttribute("href", `${ROOT}/leaderboard?pool=${pool}${bot ? "&bots=on" : ""}`);
  if (loaded === before?.loaded) return;
  draw("#player h1", playerName({ name: username, kind: bot ? "bot" : "account" }));
  draw("#since", _("Here since {day}", { day: dayOf(since) }));
  const won = Object.entries(crowns).filter(([, levels]) => levels.length);
  drawAttributes("#crowns", { hidden: !won.length });
  draw("#crowns dl", ...won.flatMap(crownsIn));
  drawAttributes("#score", { hidden: !score || !(score.won + score.drawn + score.lost) });
  draw("#score h2", _("Your score against {name}", { name: username }));
  draw("#score dl", ...(score ? tally(score) : []));
  const none = you
    ? _("None yet. Your private games are not shown here.")
    : _("None yet. Private games are not shown here.");
  draw("#public-games", ...orElse(loaded.games.map(item), none));
}
