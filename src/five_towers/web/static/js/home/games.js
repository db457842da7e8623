/** The home page's open games, and the day's puzzle. */

import { onFeed, waitsForYou } from "../feed/feed.js";
import { openItem, showTimes, withdraw } from "../feed/open-games.js";
import { markSeen } from "../feed/seen.js";
import { $ } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Card, FeedEvent } from "../feed/feed.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Withdraw } from "../feed/open-games.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { call, task, tick } from "../lib/effects.js";
import { _, ngettext } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { isLeft } from "../lobby/seeks.js";
import { isSolved, loadTraining } from "../puzzles/progress.js";
import { toast } from "../ui/dialogs.js";
import { isBlank } from "../ui/game-cards.js";
import "../ui/page.js";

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
  const small = cards.length === 1 && isBlank(cards[0]);
  drawAttributes("#showpiece", { hidden: cards.length > 0 && !small });
  drawAttributes("#first", { hidden: !cards.length, class: small && "blank-boards" });
  draw("#first h2", cards.some(waitsForYou) ? _("Waiting for you") : _("Your games"));
  draw("#first ul", ...top.map(openItem));
  drawAttributes("#all-games, #continue", { hidden: !rest.length });
  draw("#all-games", ngettext("{count} more", "{count} more", rest.length));
  draw("#continue ul", ...rest.map(openItem));
}

/** @param {State} state @param {State} [before] */
function render(state, before) {
  const { cards, room, offline, daily, now } = state;
  if (cards !== before?.cards || room !== before.room) keepingFocus(() => renderGames(state), "#first h2, .way.main");
  showTimes(cards, now);
  const running = cards.some(({ due_in }) => due_in !== null);
  const warning = running ? _("No connection. The clocks are still running.") : _("No connection. Trying again…");
  draw("#offline", offline && warning);
  draw("#daily small", daily && (isSolved(daily.result) ? _("Solved ✓") : daily.title));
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
