/** Draws a profile. */

/** @import { Pool } from "../ratings.js" */
/** @import { Schemas } from "../types.js" */
/** @import { State } from "./player.js" */
import { gameUrl, ROOT, replayUrl } from "../api.js";
import { $, el, morph } from "../dom.js";
import { _, dateAndTime, dayOf, ngettext, number, pgettext } from "../language.js";
import { playerName } from "../names.js";
import { POOLS, ratingInFigures } from "../ratings.js";
import { resultInWords } from "../words.js";
import { gameItem, orElse } from "./game-cards.js";
import { ratingGraph } from "./rating-graph.js";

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

/** @param {State} state @param {State} [before] */
export function render({ loaded, pool: chosen, point, problem }, before) {
  $("#unloaded").hidden = !problem;
  morph($("#unloaded span"), problem);
  $("#player-details").hidden = !loaded;
  if (!loaded) return;
  const { username, bot, ratings, since, you, score } = loaded.profile;
  const pool = chosen ?? (ratings.one_swap.games > ratings.standard.games ? "one_swap" : "standard");
  const rating = ratings[pool];
  morph($("#pools div"), ...Object.entries(ratings).map(([each, found]) => poolChip(each, found, pool)));
  morph($("#graph"), ...(loaded.graphs[pool].points.length ? ratingGraph(loaded.graphs[pool], point) : []));
  morph($("#results"), ...(rating.games ? tally(rating) : []));
  morph($("#rating-note"), ...noteOn(rating, you));
  $("#to-leaderboard").setAttribute("href", `${ROOT}/leaderboard?pool=${pool}${bot ? "&bots=on" : ""}`);
  if (loaded === before?.loaded) return;
  morph($("#player h1"), playerName({ name: username, kind: bot ? "bot" : "account" }));
  morph($("#since"), _("Here since {day}", { day: dayOf(since) }));
  $("#score").hidden = !score || !(score.won + score.drawn + score.lost);
  morph($("#score h2"), _("Your score against {name}", { name: username }));
  morph($("#score dl"), ...(score ? tally(score) : []));
  const none = you
    ? _("None yet. Your private games are not shown here.")
    : _("None yet. Private games are not shown here.");
  morph($("#public-games"), ...orElse(loaded.games.map(item), none));
}
