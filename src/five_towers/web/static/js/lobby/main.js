/** The lobby. Its socket sends the whole of it again at each change. view.js draws it. */

import { onFeed } from "../feed/feed.js";
import { withdraw } from "../feed/open-games.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Card, FeedEvent } from "../feed/feed.js" */
/** @import { Challenge } from "../friends/people.js" */
/** @import { FieldEvent, Next } from "../lib/loop.js" */
/** @import { SocketEvent } from "../lib/socket.js" */
/** @import { Schemas, Summary } from "../lib/types.js" */
/** @import { Way } from "../new-game/choices.js" */
/** @import { Withdraw } from "../feed/open-games.js" */
import { gameUrl, identity } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { ask, call, focus, go, task } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { recall, remember } from "../lib/memory.js";
import { Socket } from "../lib/socket.js";
import { recallOneSwap, rememberOneSwap } from "../new-game/choices.js";
import { offerChallenge, offerNewGame } from "../new-game/dialog.js";
import { toast } from "../ui/dialogs.js";
import { quickMatch } from "./quick-match.js";
import { isLeft } from "./seeks.js";
import { render } from "./view.js";
import "../ui/page.js";

/**
 * @typedef {object} State
 * @property {Schemas["Lobby"] | null} lobby
 * @property {Card[]} own The player's seeks and challenges.
 * @property {boolean} online
 * @property {boolean} oneSwap
 * @property {boolean} account Whether the player has one, and so may play rated.
 * @property {boolean} rated As the switch stands.
 * @property {string | null} pairing The clock that is being asked for.
 * @property {Summary | null} busy The quick game that has to end before another can be sought.
 * @property {string} problem
 *
 * @typedef {Schemas["LobbyMessage"] | Schemas["ErrorMessage"]} Message
 * @typedef {SocketEvent<Message> | FeedEvent | FieldEvent | Withdraw | Challenge | Failed | {type: "withdrawn"}
 *   | {type: "lobby", answer: Schemas["Lobby"]} | {type: "seek", clock: string, variants: string, rated: boolean}
 *   | {type: "me", answer: Schemas["Me"]}
 *   | {type: "paired", answer: {game: Summary, busy: boolean}} | {type: "play", way: Way}} Event
 */

/** @param {Card} card */
function isListed(card) {
  return (
    card.waits === "opponent" && card.listing !== "private" && card.players.some(({ name }) => !name) && !isLeft(card)
  );
}

/** @param {State} state @param {Failed} failed @returns {Next<State, Event>} */
function recover(state, { of, error }) {
  if (of === "me" && error.status === 401)
    return [{ ...state, account: false }, call(remember, "may-play-rated", false)];
  if (of === "paired") return [{ ...state, pairing: null, problem: error.message }, focus("#quick-news")];
  return [state, of === "withdrawn" && error.code !== "game_over" && call(toast, error)];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "message":
      return [event.message.type === "lobby" ? { ...state, lobby: event.message } : state];
    case "connection":
      // A network that lets no socket through still gets one look.
      return [{ ...state, online: event.online }, !event.online && !state.lobby && ask("lobby", "get", "/api/lobby")];
    case "lobby":
      return [{ ...state, lobby: state.lobby ?? event.answer }];
    case "feed": {
      const ended = event.change?.type === "ended" && event.change.game === state.busy?.id;
      return [{ ...state, own: event.cards.filter(isListed), busy: ended ? null : state.busy }];
    }
    case "seek":
      if (state.pairing !== null) return [state];
      return [
        { ...state, pairing: event.clock, problem: "" },
        task("paired", quickMatch, event.clock, event.variants, event.rated),
      ];
    case "me": {
      const account = event.answer.kind !== "guest";
      return [{ ...state, account }, call(remember, "may-play-rated", account)];
    }
    case "field":
      if (event.name === "seek-rated") {
        return [{ ...state, rated: Boolean(event.value) }, call(remember, "seek-rated", Boolean(event.value))];
      }
      return [{ ...state, oneSwap: Boolean(event.value) }, call(rememberOneSwap, Boolean(event.value))];
    case "paired": {
      const { game, busy } = event.answer;
      return busy ? [{ ...state, pairing: null, busy: game }, focus("#quick-news a")] : [state, go(gameUrl(game.id))];
    }
    case "play":
      return [state, call(offerNewGame, event.way)];
    case "challenge":
      return [state, call(offerChallenge, event.username)];
    case "withdraw":
      return [state, withdraw(event)];
    case "withdrawn":
      return [state];
    case "failed":
      return recover(state, event);
  }
}

/** @type {State} */
const first = {
  lobby: null,
  own: [],
  online: true,
  oneSwap: recallOneSwap(),
  // As it was last time, so that nothing moves under a finger when the answer comes.
  account: recall("may-play-rated", /** @type {boolean} */ (false)),
  rated: recall("seek-rated", /** @type {boolean} */ (false)),
  pairing: null,
  busy: null,
  problem: "",
};
const dispatch = run([first, ask("me", "get", "/api/me")], update, render);
listen($("main"), dispatch);
onFeed(dispatch);

/** @type {Socket<Message>} */
const socket = new Socket(dispatch);
const connect = () => socket.open("/lobby/live");
connect();
// The server leaves a player's own seeks out, once the socket has shown their cookie.
identity.addEventListener("signed-in", connect);
