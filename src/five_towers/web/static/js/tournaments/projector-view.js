/** Draws the screen for the room. */

import { $, $$, el } from "../lib/dom.js";
/** @import { Share } from "../ui/share.js" */
/** @import { Game, Live, LiveBoard, Row, Tournament } from "./live.js" */
/** @import { State } from "./projector.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { _, listed, number } from "../lib/language.js";
import { motionScale } from "../settings/settings.js";
import { faceOf } from "../ui/clock-face.js";
import { emblem } from "../ui/figures.js";
import { playerName } from "../ui/names.js";
import { qrCode, whyUnreachable } from "../ui/share.js";
import { pictureOf } from "./boards.js";
import { byesOf, rowsOf } from "./live.js";
import { canStart } from "./organiser.js";
import { podium } from "./podium.js";
import { progressBar } from "./progress.js";
import { ROWS, rowsAt, slideAt } from "./slides.js";
import {
  awaitedInWords,
  byesInWords,
  placeInFigures,
  planInWords,
  playersInWords,
  pointsInFigures,
  STATES,
  scoreOf,
  stageInWords,
  TIE_BREAKS,
} from "./words.js";

const NAMES = 48;
const LOW_SECONDS = 20;
const SLIDING = 700;

/** @param {Share | null} share */
function invitation(share) {
  if (!share) return el("section", { id: "join" });
  if (share.qr) {
    const address = share.url.replace(/^https:\/\//, "");
    const where = share.reach === "network" ? _("Join this Wi-Fi, and scan to enter") : _("Scan to enter");
    return el("section", { id: "join" }, qrCode(share.qr), el("h2", {}, where), el("p", {}, address));
  }
  return el("section", { id: "join" }, el("p", { class: "callout" }, ...whyUnreachable(share)));
}

/** The newest are shown, since each looks for their own name. @param {Tournament} tournament */
function arrivals({ standings }) {
  const shown = standings.toSorted((one, other) => one.entrant - other.entrant).slice(-NAMES);
  const items = shown.map((row) => el("li", { "data-key": row.entrant, class: row.state }, playerName(row)));
  return el(
    "section",
    { id: "arrivals" },
    el("h2", {}, standings.length ? playersInWords(standings.length) : _("Who will be first?")),
    el("ul", { class: shown.length > 16 ? "many" : null }, ...items),
  );
}

/** @param {string} id @param {Tournament} tournament @param {Row[]} rows */
function standings(id, tournament, rows) {
  const items = rows.map((row) =>
    el(
      "li",
      { "data-key": row.entrant, class: row.state },
      el("span", { class: `place place-${row.points ? row.place : 0}` }, placeInFigures(tournament, row)),
      playerName(row),
      el("small", {}, STATES[row.state]),
      el("b", {}, pointsInFigures(row.points)),
    ),
  );
  const columns = Math.ceil(rows.length / ROWS);
  const style = `--columns: ${columns}; --rows: ${Math.max(10, Math.ceil(rows.length / columns))}`;
  const [from, count] = [tournament.standings.indexOf(rows[0]) + 1, tournament.standings.length];
  const part =
    rows.length < count && el("small", {}, _("{from}–{to} of {count}", { from, to: from + rows.length - 1, count }));
  return el(
    "section",
    { id, class: "standings" },
    el("h2", {}, _("Standings"), " ", part),
    el("ul", { style }, ...items),
  );
}

/** @param {Game} game @param {number} seat */
function toneOf({ result }, seat) {
  return result === String(seat) ? "winner" : result === String(3 - seat) ? "loser" : "";
}

/** @param {Tournament} tournament @param {Game[]} games @param {boolean} wide */
function pairings(tournament, games, wide) {
  const rows = rowsOf(tournament);
  const items = games.map((game) => {
    const [first, second] = game.players.map((entrant, index) =>
      el("span", { class: toneOf(game, index + 1) }, playerName(rows.get(entrant) ?? { name: null })),
    );
    const table = el("small", {}, tournament.format === "swiss" && number(game.table));
    return el("li", { "data-key": game.id }, table, first, el("b", {}, scoreOf(game) || _("vs")), second);
  });
  const style = `--columns: ${wide ? 2 : 1}; --rows: ${Math.max(6, Math.ceil(games.length / (wide ? 2 : 1)))}`;
  const title = games.every(({ result }) => result) ? _("Results") : _("Pairings");
  return el("section", { id: "pairings" }, el("h2", {}, title), el("ul", { style }, ...items));
}

/** A seat's clock waits for its first action. @param {Live} live @param {LiveBoard} board @param {number} seat */
function clock({ now, socket }, { time_left, to_act, grace, at }, seat) {
  const running = to_act === seat && grace === null && socket;
  const seconds = Math.max(0, time_left[seat - 1] - (running ? (now - at) / 1000 : 0));
  return el("b", { class: seconds < LOW_SECONDS ? "low" : null }, faceOf(seconds));
}

/** @param {Live} live @param {Tournament} tournament @param {LiveBoard[]} shown */
function boards(live, tournament, shown) {
  const rows = rowsOf(tournament);
  const items = tournament.games.flatMap((game) => {
    const board = shown.find((each) => each.game === game.id);
    if (!board) return [];
    const [first, second] = game.players.map((entrant, index) =>
      el(
        "p",
        { class: game.result ? toneOf(game, index + 1) : board.to_act === index + 1 ? "to-act" : null },
        emblem(index + 1),
        playerName(rows.get(entrant) ?? { name: null }),
        game.result ? el("b", {}, scoreOf(game).split("–")[index]) : clock(live, board, index + 1),
      ),
    );
    return el(
      "li",
      { "data-key": game.id, class: game.result && "over" },
      pictureOf(board, live.boards),
      first,
      second,
    );
  });
  return el("section", { id: "boards" }, el("ul", { class: `boards-${items.length}` }, ...items));
}

/** @param {State} state @param {Tournament} tournament */
function scene({ live, share, turn }, tournament) {
  if (tournament.status === "waiting") return [invitation(share), arrivals(tournament)];
  if (!tournament.round) return [];
  const beside = standings("beside", tournament, rowsAt(tournament, turn));
  if (tournament.status === "over") return [el("section", { id: "winners" }, podium(tournament)), beside];
  const slide = slideAt(live, tournament, turn);
  if (slide.kind === "standings") return [standings("everyone", tournament, slide.rows)];
  if (slide.kind === "boards") return [boards(live, tournament, slide.boards), beside];
  return [pairings(tournament, slide.games, slide.wide), !slide.wide && beside];
}

/** @param {State} state */
function footnote({ live: { tournament, online, refusal }, stirred }) {
  if (refusal || !online) return el("b", {}, refusal || _("No connection. Trying again…"));
  // An organiser who is about to press Start is told if the rounds are cut.
  if (!tournament?.round) return stirred && tournament?.you.organiser && tournament.notes[0];
  if (tournament.status === "over") {
    const names = listed(
      tournament.tie_breaks.map((key) => TIE_BREAKS[key].name),
      "unit",
    );
    return _("Tie-breaks, in order: {names}", { names });
  }
  if (tournament.waiting_for.length) return el("b", {}, awaitedInWords(tournament));
  const byes = byesOf(tournament, tournament.round);
  return byes.length > 0 && byesInWords(byes);
}

/** @param {State} state */
export function render(state) {
  const { live, share, stirred } = state;
  const { tournament } = live;
  $("#projector").toggleAttribute("data-stirred", stirred);
  if (document.fullscreenEnabled) drawAttributes("#fill", { hidden: false });
  draw("#footnote", footnote(state));
  if (!tournament) return;
  const { status, closed, you } = tournament;
  draw("#plan", planInWords(tournament));
  draw("#stage-words", stageInWords(live, tournament));
  draw("#progress", progressBar(live, tournament));
  draw("#late", status === "playing" && !closed && share?.qr && qrCode(share.qr));
  drawAttributes("#start", { hidden: !you.organiser || status !== "waiting" || !canStart(tournament) });
  $("#scene").dataset.status = status;
  draw("#scene", ...scene(state, tournament));
}

/** Each row that was drawn in a new place slides there from its old one. @param {Tournament} last @param {Tournament} tournament */
export function slideRows(last, tournament) {
  for (const item of motionScale() ? $$("#beside li") : []) {
    const [from, to] = [last, tournament].map((each) =>
      each.standings.findIndex(({ entrant }) => String(entrant) === item.dataset.key),
    );
    if (from < 0 || from === to) continue;
    const poses = [{ transform: `translateY(${(from - to) * 100}%)` }, { transform: "none" }];
    item.animate(poses, { duration: SLIDING * motionScale(), easing: "ease-in-out" });
  }
}
