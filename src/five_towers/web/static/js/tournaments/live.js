/** A tournament and its boards, kept up to date. With no socket, it is asked for every few seconds. */

import { LETTERS } from "../board/geometry.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Effect, Next } from "../lib/loop.js" */
/** @import { SocketEvent } from "../lib/socket.js" */
/** @import { Schemas, Tower } from "../lib/types.js" */
import { identity } from "../lib/api.js";
import { after, ask, call } from "../lib/effects.js";
import { Socket } from "../lib/socket.js";

/**
 * @typedef {Schemas["Tournament"]} Tournament
 * @typedef {Schemas["TournamentGame"]} Game
 * @typedef {Schemas["StandingsRow"]} Row
 * @typedef {Schemas["LiveBoard"] & {at: number, recent: string[]}} LiveBoard `recent` has the newest stones' spaces.
 *
 * @typedef {object} Live Times are by `performance.now()`.
 * @property {string} id
 * @property {Tournament | null} tournament Its `games` are all that have been heard of.
 * @property {number} at When it came.
 * @property {number} now
 * @property {LiveBoard[]} boards
 * @property {boolean} socket Whether there is one.
 * @property {boolean} online Whether the server can be reached at all.
 * @property {Game[] | null} overtaken What the socket has sent since the last request, whose answer may be older.
 * @property {string} refusal Why this visitor cannot see it.
 *
 * @typedef {Schemas["TournamentMessage"] | Schemas["BoardsMessage"] | Schemas["ErrorMessage"]} Message
 * @typedef {(SocketEvent<Message> | {type: "second"}) & {now: number} | {type: "poll"}
 *   | {type: "polled", answer: Tournament} | Failed} LiveEvent
 */

const POLL = 3000;

/** @type {Socket<Message>} */
let socket;

/** @param {string} id @returns {Live} */
export function unheard(id) {
  return { id, tournament: null, at: 0, now: 0, boards: [], socket: true, online: true, overtaken: null, refusal: "" };
}

/** @param {(event: LiveEvent) => void} dispatch @param {string} id */
function start(dispatch, id) {
  socket = new Socket((event) => dispatch({ ...event, now: performance.now() }));
  const open = () => socket.open(`/tournaments/${id}/live`);
  open();
  // The server says what is the visitor's own once the socket has shown their cookie.
  identity.addEventListener("signed-in", open);
  setInterval(() => dispatch({ type: "second", now: performance.now() }), 1000);
}

/** @param {string} id @returns {Effect<LiveEvent>} */
export function follow(id) {
  return { run: start, args: [id] };
}

/** Ask for all of it. The socket sends only the latest games. @param {Live} live @returns {Next<Live, LiveEvent>} */
export function refresh(live) {
  return [{ ...live, overtaken: null }, ask("polled", "get", "/api/tournaments/{id}", { path: { id: live.id } })];
}

/** @param {Game[]} older @param {Game[]} newer */
function merged(older, newer) {
  const games = new Map([...older, ...newer].map((game) => [game.id, game]));
  return [...games.values()].sort((one, other) => one.round - other.round || one.table - other.table);
}

/** Take in the answer to a request. @param {Live} live @param {Tournament} answer @returns {Live} */
export function answered(live, answer) {
  const { tournament, overtaken, now } = live;
  if (!overtaken || !tournament) return { ...live, tournament: answer, at: now, online: true };
  return { ...live, tournament: { ...tournament, games: merged(merged(tournament.games, answer.games), overtaken) } };
}

/** @param {Tower[]} towers @param {Tower[]} before */
function spacesFilled(towers, before) {
  return towers.flatMap(({ stones }, tower) =>
    [...stones].flatMap((stone, ring) => (stone === before[tower].stones[ring] ? [] : LETTERS[tower] + ring)),
  );
}

/** @param {Schemas["LiveBoard"]} board @param {LiveBoard[]} before @param {number} at @returns {LiveBoard} */
function marked(board, before, at) {
  const last = before.find(({ game }) => game === board.game);
  const filled = last ? spacesFilled(board.towers, last.towers) : [];
  return { ...board, at, recent: filled.length ? filled : (last?.recent ?? []) };
}

/** @param {Live} live @param {Message} message @param {number} now @returns {Next<Live, LiveEvent>} */
function hear(live, message, now) {
  switch (message.type) {
    case "boards":
      return [{ ...live, now, boards: message.boards.map((board) => marked(board, live.boards, now)) }];
    case "tournament": {
      // One that was in play and is not sent again has ended, with a result that is yet to be fetched.
      const known = live.tournament?.games.filter(({ result }) => result) ?? [];
      const tournament = { ...message, games: merged(known, message.games) };
      return [{ ...live, tournament, at: now, now, overtaken: message.games }];
    }
    case "error":
      if (![403, 404].includes(message.status)) return [live];
      return [{ ...live, refusal: message.detail }, call(() => socket.close())];
    default:
      return [live];
  }
}

/** Null for an event that is not its own. @param {Live} live @param {LiveEvent} event @returns {Next<Live, LiveEvent> | null} */
export function updateLive(live, event) {
  const again = after(POLL, /** @type {const} */ ({ type: "poll" }));
  switch (event.type) {
    case "message":
      return hear(live, event.message, event.now);
    case "second":
      return [{ ...live, now: event.now }];
    case "connection":
      return event.online ? [{ ...live, socket: true, online: true }] : refresh({ ...live, socket: false });
    case "poll":
      return live.socket ? [live] : refresh(live);
    case "polled":
      return [answered(live.socket ? live : { ...live, boards: [] }, event.answer), again];
    case "failed":
      return event.of === "polled" ? [{ ...live, online: live.socket }, again] : null;
    default:
      return null;
  }
}

/** What is left of a time that the server gave. @param {Live} live @param {"next_in" | "ends_in"} timer */
export function secondsLeft({ tournament, at, now }, timer) {
  const given = tournament?.[timer] ?? null;
  return given === null ? null : Math.max(0, given - (tournament?.paused ? 0 : (now - at) / 1000));
}

/** The rows by their entrants' numbers. @param {Tournament} tournament */
export function rowsOf({ standings }) {
  return new Map(standings.map((row) => [row.entrant, row]));
}

/** Those who are away, if the next round cannot be paired without them. @param {Tournament} tournament */
export function awaitedOf({ waiting_for, standings }) {
  return standings.filter(({ entrant }) => waiting_for.includes(entrant));
}

/** Those who have a bye in a round. @param {Tournament} tournament @param {number} round */
export function byesOf({ byes, standings }, round) {
  return standings.filter(({ entrant }) => byes.some((bye) => bye.round === round && bye.entrant === entrant));
}
