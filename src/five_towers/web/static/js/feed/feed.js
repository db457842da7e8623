/** The player's feed: their open games, kept up to date. A page has one socket for it, whoever listens. */

/** @import { Schemas } from "../lib/types.js" */
import { checkSignedOut, noteSignedIn } from "../accounts/signed-out.js";
import { asApiError, identity, request } from "../lib/api.js";
import { Socket } from "../lib/socket.js";
import "../accounts/unkept-code.js";

/**
 * `deadline` is when the seat to act runs out of time, by `performance.now()`.
 * @typedef {Schemas["Card"] & {deadline: number}} Card
 *
 * @typedef {object} FeedEvent
 * @property {"feed"} type
 * @property {Card[]} cards All that is open, the most urgent first.
 * @property {boolean} online
 * @property {boolean} unheard Whether the server has never answered, so that there may be games after all.
 * @property {number} now
 * @property {Schemas["ChangeMessage"]} [change] What has just happened, if it is one thing.
 *
 * @typedef {Schemas["OpenMessage"] | Schemas["ChangeMessage"] | Schemas["ErrorMessage"]} Message
 */

/** The game that this page plays, which has a socket of its own. */
export const AT = document.querySelector(".stage-game")?.getAttribute("data-id") ?? null;

const PATH = AT ? `/me/live?at=${AT}` : "/me/live";
/** @type {Card["waits"][]} */
const URGENCY = ["your_turn", "offer", "challenge", "result", "solo", "their_turn", "opponent"];

/** @type {((event: FeedEvent) => void)[]} */
const listeners = [];
/** Null until the server has answered. @type {Card[] | null} */
let cards = null;
let online = true;
let nobody = false;
let wasPlayer = false;
let unheard = false;

/** Whether a game has a turn, an offer, a challenge or a result for the player. @param {Card} card */
export function waitsForYou({ waits }) {
  return waits === "your_turn" || waits === "offer" || waits === "challenge" || waits === "result";
}

/** @param {Schemas["Card"]} card @returns {Card} */
function timed(card) {
  return { ...card, deadline: card.due_in === null ? Infinity : performance.now() + card.due_in * 1000 };
}

/** @param {Card} one @param {Card} other */
function byUrgency(one, other) {
  const sooner = Number(one.deadline > other.deadline) - Number(one.deadline < other.deadline);
  return URGENCY.indexOf(one.waits) - URGENCY.indexOf(other.waits) || sooner;
}

/** @param {Card[]} latest @param {FeedEvent["change"]} [change] */
function tell(latest, change) {
  cards = latest;
  for (const listener of listeners) listener({ type: "feed", cards, online, unheard, now: performance.now(), change });
}

/** Say why there are no games. @param {Schemas["ErrorMessage"]} refusal @param {boolean} shutOut */
async function explain(refusal, shutOut) {
  if (wasPlayer) await checkSignedOut();
  if (shutOut) (await import("../accounts/shut-out.js")).tellShutOut(refusal);
}

/** @param {Message} message */
function hear(message) {
  unheard = false;
  if (message.type === "open") {
    wasPlayer = true;
    noteSignedIn();
    return tell(message.games.map(timed));
  }
  if (message.type === "error") {
    // After a revocation the socket comes back by itself, and learns whether the token was this browser's.
    const shutOut = message.code === "banned" || message.code === "needs_invitation";
    if (!shutOut && (message.status !== 401 || message.code === "token_revoked")) return;
    explain(message, shutOut);
    socket.close();
    [nobody, online] = [true, true];
    return tell([]);
  }
  if (!cards || !message.summary) return;
  const card = timed(message.summary);
  const all = cards.some(({ id }) => id === card.id)
    ? cards.map((old) => (old.id === card.id ? card : old))
    : [card, ...cards];
  tell(all.filter(({ open }) => open).toSorted(byUrgency), message);
}

/** A network that lets no socket through can still list the unfinished games and the challenges. */
async function askOnce() {
  const answer = await request("get", "/api/games").catch(asApiError);
  const challenges = await request("get", "/api/challenges").catch(() => null);
  if (cards) return;
  unheard = "status" in answer && answer.status !== 401;
  tell("games" in answer ? [...answer.games, ...(challenges?.received ?? [])].map(timed).toSorted(byUrgency) : []);
}

/** @type {Socket<Message>} */
const socket = new Socket((event) => {
  if (event.type === "message") {
    online = event.message.type === "error" ? online : true;
    return hear(event.message);
  }
  if (event.online) return;
  online = false;
  if (cards) tell(cards);
  else askOnce();
});

function open() {
  nobody = false;
  socket.open(PATH);
}

/** @param {(event: FeedEvent) => void} listener It is told at once of what is already known. */
export function onFeed(listener) {
  listeners.push(listener);
  if (cards) listener({ type: "feed", cards, online, unheard, now: performance.now() });
}

open();
identity.addEventListener("signed-in", open);
// A visitor may have become a player in another tab.
addEventListener("focus", () => nobody && open());
document.addEventListener("visibilitychange", () => nobody && !document.hidden && open());
