/** The best players, with the CPU's levels among them as landmarks. */

import { ROOT, request } from "../lib/api.js";
import { $, el } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next } from "../lib/loop.js" */
/** @import { Pool } from "./marks.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes, showFields } from "../lib/draw.js";
import { call, task } from "../lib/effects.js";
import { _, number } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { face, levelLabel } from "../ui/levels.js";
import { playerName, profileOf } from "../ui/names.js";
import { ratingInFigures } from "./marks.js";
import { keepInAddress, poolInAddress } from "./pool-choice.js";
import "../ui/page.js";

/**
 * @typedef {{pool: Pool, bots: string}} Choices
 * @typedef {{wanted: Choices, shown: Choices | null, board: Schemas["Leaderboard"] | null, problem: string}} State
 * @typedef {FieldEvent | Failed | {type: "reload"} | {type: "loaded", answer: Awaited<ReturnType<typeof load>>}} Event
 */

/** @param {Choices} shown */
async function load(shown) {
  const query = { pool: shown.pool, bots: Boolean(shown.bots) };
  return { shown, board: await request("get", "/api/leaderboard", { query }) };
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "field": {
      const wanted = { ...state.wanted, [event.name]: event.value };
      return [{ ...state, wanted }, call(keepInAddress, wanted), task("loaded", load, wanted)];
    }
    case "reload":
      return [state, task("loaded", load, state.wanted)];
    case "loaded":
      return [event.answer.shown === state.wanted ? { ...state, ...event.answer, problem: "" } : state];
    case "failed":
      return [{ ...state, problem: event.error.message }];
  }
}

/** @param {Schemas["Leader"]} leader @param {string | undefined} own */
function playerRow({ rank, username, bot, rating }, own) {
  const name = playerName({ name: username, kind: bot ? "bot" : "account" }, { link: true });
  return el(
    "tr",
    { "aria-current": username === own ? "true" : null },
    el("td", {}, number(rank)),
    el("th", { scope: "row" }, name),
    el("td", {}, number(rating.games)),
    el("td", {}, ratingInFigures(rating)),
  );
}

/** @param {Schemas["Level"]} level */
function levelRow({ level, value }) {
  const name = levelLabel(level);
  return el(
    "tr",
    { class: "level" },
    el("td", {}, face(level)),
    el("th", { scope: "row" }, name),
    el("td", {}, _("fixed")),
    el("td", {}, String(value)),
  );
}

/** Where the caller stands, or why they are not listed. @param {Schemas["Leaderboard"]} board @param {Choices} shown */
function standing({ you, players }, { pool, bots }) {
  if (you ? you.bot !== Boolean(bots) : bots) return [];
  const link = (/** @type {string} */ href, /** @type {string} */ text) => [" ", el("a", { href }, text)];
  if (!you) return [_("Ratings are for players with an account."), ...link(`${ROOT}/me`, _("Make one"))];
  const { username, rating, unfinished } = you;
  if (!rating.games) return [_("You have played no rated game here yet."), ...link(`${ROOT}/#cpu`, _("Play the CPU"))];
  const facts = { rating: String(rating.value) };
  const rank = players.find((player) => player.username === username)?.rank;
  const told = rank
    ? _("You are number {rank}, with {rating}.", { ...facts, rank })
    : rating.provisional
      ? _("Your rating of {rating} is provisional. You are listed once more games have settled it.", facts)
      : unfinished
        ? _("You are not listed while {unfinished} rated games against the CPU wait to be finished.", { unfinished })
        : _("Your rating is {rating}.", facts);
  return [told, ...link(`${profileOf(username)}?pool=${pool}`, _("Your profile"))];
}

/** @param {State} state */
function render({ wanted, shown, board, problem }) {
  showFields($("main"), wanted);
  drawAttributes("#unloaded", { hidden: !problem });
  draw("#unloaded span", problem);
  drawAttributes("#board-of-leaders", { hidden: !board || Boolean(problem) });
  $("#leaders").setAttribute("aria-busy", String(wanted !== shown));
  if (!board || !shown) return;
  const rows = [
    ...board.players.map((leader) => ({ value: leader.rating.value, row: playerRow(leader, board.you?.username) })),
    ...board.levels.map((level) => ({ value: level.value, row: levelRow(level) })),
  ].sort((one, other) => other.value - one.value);
  draw("#leaders tbody", ...rows.map(({ row }) => row));
  draw("#standing", ...standing(board, shown));
  drawAttributes("#no-leaders", { hidden: board.players.length > 0 });
}

/** @type {Choices} */
const wanted = {
  pool: poolInAddress() ?? "standard",
  bots: new URLSearchParams(location.search).has("bots") ? "on" : "",
};
/** @type {State} */
const first = { wanted, shown: null, board: null, problem: "" };
listen($("main"), run([first, task("loaded", load, wanted)], update, render));
