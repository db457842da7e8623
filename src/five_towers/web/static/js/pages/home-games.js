/** The home page's open games, and the day's puzzle. */

/** @import { Failed } from "../effects.js" */
/** @import { Card, FeedEvent } from "../feed/feed.js" */
/** @import { Next } from "../loop.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Withdraw } from "./open-games.js" */
import { toast } from "../dialogs.js";
import { $, keepingFocus, morph } from "../dom.js";
import { call, task, tick } from "../effects.js";
import { onFeed, waitsForYou } from "../feed/feed.js";
import { isLeft } from "../feed/seeks.js";
import { markSeen } from "../feed/seen.js";
import { _, ngettext } from "../language.js";
import { isSolved, loadTraining } from "../learn/progress.js";
import { listen, run } from "../loop.js";
import { openItem, showTimes, withdraw } from "./open-games.js";
import "./site.js";

/**
 * @typedef {object} State
 * @property {Card[]} cards The most urgent first.
 * @property {boolean} offline Whether the games on show, or their absence, may be out of date.
 * @property {number} now
 * @property {number} room For so many cards above the ways to play, which never move.
 * @property {Schemas["Offered"] | null} daily The day's puzzle.
 *
 * @typedef {FeedEvent | Withdraw | Failed | {type: "tick", now: number} | {type: "room", room: number}
 *   | {type: "seen", id: string, version: number}
 *   | {type: "withdrawn"} | {type: "marked"} | {type: "training", answer: Schemas["Training"]}} Event
 */

const SHORT_SCREEN = matchMedia("(max-height: 700px)");
const roomNow = () => (SHORT_SCREEN.matches ? 2 : 3);

/** @param {State} state @returns {Next<State, Event>} */
function countingDown(state) {
  return [state, state.cards.some(({ due_in }) => due_in !== null) && tick("tick")];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "feed": {
      const [cards, { online, unheard, now }] = [event.cards.filter((card) => !isLeft(card)), event];
      return countingDown({ ...state, cards, offline: unheard || (!online && cards.length > 0), now });
    }
    case "tick":
      return countingDown({ ...state, now: event.now });
    case "room":
      return [{ ...state, room: event.room }];
    case "withdraw":
      return [state, withdraw(event)];
    case "seen":
      return [state, task("marked", markSeen, event)];
    case "training":
      return [{ ...state, daily: event.answer.today }];
    case "withdrawn":
    case "marked":
      return [state];
    case "failed":
      // A second press finds the game already over, and the link to the day's puzzle works without its title.
      return [state, event.error.code !== "game_over" && event.of !== "training" && call(toast, event.error)];
  }
}

/** @param {State} state */
function renderGames({ cards, room }) {
  const [top, rest] = [cards.slice(0, room), cards.slice(room)];
  $(".hero").classList.toggle("busy", cards.length > 0);
  $("#showpiece").hidden = cards.length > 0;
  $("#first").hidden = !cards.length;
  morph($("#first h2"), cards.some(waitsForYou) ? _("Waiting for you") : _("Your games"));
  morph($("#first ul"), ...top.map(openItem));
  $("#all-games").hidden = $("#continue").hidden = !rest.length;
  morph($("#all-games"), ngettext("{count} more", "{count} more", rest.length));
  morph($("#continue ul"), ...rest.map(openItem));
}

/** @param {State} state @param {State} [before] */
function render(state, before) {
  const { cards, room, offline, daily, now } = state;
  if (cards !== before?.cards || room !== before.room) keepingFocus(() => renderGames(state), "#first h2, .way.main");
  showTimes(cards, now);
  const running = cards.some(({ due_in }) => due_in !== null);
  const warning = running ? _("No connection. The clocks are still running.") : _("No connection. Trying again…");
  morph($("#offline"), offline && warning);
  morph($("#daily small"), daily && (isSolved(daily.result) ? _("Solved ✓") : daily.title));
}

/** @type {State} */
const first = {
  cards: [],
  offline: false,
  now: 0,
  room: roomNow(),
  daily: null,
};
const dispatch = run([first, task("training", loadTraining)], update, render);
for (const list of ["#first", "#continue"]) listen($(list), dispatch);
onFeed(dispatch);
SHORT_SCREEN.addEventListener("change", () => dispatch({ type: "room", room: roomNow() }));
