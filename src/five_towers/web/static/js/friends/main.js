/** The Players page: a search by name, those whom the player follows, and those whom they have blocked. */

/** @import { Failed } from "../lib/effects.js" */
/** @import { Challenge, Person, Relate } from "./people.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { SocketEvent } from "../lib/socket.js" */
/** @import { Schemas } from "../lib/types.js" */
import { identity, request } from "../lib/api.js";
import { $, input } from "../lib/dom.js";
import { after, ask, call, task } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { Socket } from "../lib/socket.js";
import { offerChallenge } from "../new-game/dialog.js";
import { toast } from "../ui/dialogs.js";
import { relate } from "./people.js";
import { render } from "./view.js";
import "../ui/page.js";

/**
 * @typedef {Schemas["Found"] & {query: string}} Found
 *
 * @typedef {object} State
 * @property {string} query As typed, without spaces round it.
 * @property {Found | null} found The last answer, which stays on show until the next has come.
 * @property {string} problem With the search.
 * @property {Person[] | null} following
 * @property {Schemas["Blocked"][]} blocked
 * @property {boolean} online
 *
 * @typedef {Schemas["FollowingMessage"] | Schemas["ErrorMessage"]} Message
 * @typedef {SocketEvent<Message> | FieldEvent | SubmitEvent | Relate | Challenge | Failed | {type: "search"}
 *   | {type: "found", answer: Found} | {type: "related", answer: Person} | {type: "unblock", key: string}
 *   | {type: "unblocked"} | {type: "following", answer: Schemas["People"]}
 *   | {type: "blocks", answer: Schemas["Blocks"]}} Event
 */

const TYPING_PAUSE = 150;

/** @param {string} query @returns {Promise<Found>} */
async function search(query) {
  return { ...(await request("get", "/api/players", { query: { q: query } })), query };
}

/** Back from a profile then finds the search as it was left. @param {string} query */
function keepInAddress(query) {
  history.replaceState(null, "", location.pathname + (query && `?${new URLSearchParams({ q: query })}`));
}

const askForBlocks = () => ask("blocks", "get", "/api/me/blocks");
const askForFollowing = () => ask("following", "get", "/api/me/following");

/** @param {State} state @param {Person[]} people @returns {State} */
function updated(state, people) {
  const fresh = (/** @type {Person} */ old) => people.find(({ username }) => username === old.username) ?? old;
  return { ...state, found: state.found && { ...state.found, players: state.found.players.map(fresh) } };
}

/** @param {State} state @param {Message} message @returns {Next<State, Event>} */
function hear(state, message) {
  if (message.type === "following") return [{ ...updated(state, message.players), following: message.players }];
  const visitor = message.type === "error" && message.status === 401 && message.code !== "token_revoked";
  return visitor ? [{ ...state, following: [], online: true }, call(() => socket.close())] : [state];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  const { query } = state;
  switch (event.type) {
    case "field": {
      const typed = event.value.trim();
      const found = typed ? state.found : null;
      return [{ ...state, query: typed, found, problem: "" }, after(TYPING_PAUSE, { type: "search" })];
    }
    case "submit":
    case "search":
      return [state, call(keepInAddress, query), query !== "" && task("found", search, query)];
    case "found":
      return [event.answer.query === query ? { ...state, found: event.answer, problem: "" } : state];
    case "message":
      return hear(state, event.message);
    case "connection":
      // A network that lets no socket through still gets a look.
      return [{ ...state, online: event.online }, !event.online && askForFollowing()];
    case "following":
      return [{ ...state, following: event.answer.players }];
    case "blocks":
      return [{ ...state, blocked: event.answer.players }];
    case "challenge":
      return [state, call(offerChallenge, event.username)];
    case "relate":
      return [state, task("related", relate, event)];
    case "related":
      return [updated(state, [event.answer]), askForBlocks(), !state.online && askForFollowing()];
    case "unblock":
      return [state, ask("unblocked", "delete", "/api/me/blocks/{key}", { path: { key: event.key } })];
    case "unblocked":
      return [state, askForBlocks(), after(0, { type: "search" })];
    case "failed":
      if (event.of === "found") return [{ ...state, found: null, problem: event.error.message }];
      return [state, ["related", "unblocked"].includes(event.of) && call(toast, event.error)];
  }
}

/** @type {State} */
const first = { query: "", found: null, problem: "", following: null, blocked: [], online: true };
const dispatch = run([first, askForBlocks()], update, render);
listen($("main"), dispatch);

const field = input("#search input");
field.value ||= new URLSearchParams(location.search).get("q")?.slice(0, field.maxLength) ?? "";
dispatch({ type: "field", name: field.name, value: field.value });

/** @type {Socket<Message>} */
const socket = new Socket(dispatch);
const connect = () => socket.open("/me/following/live");
connect();
identity.addEventListener("signed-in", connect);
