/** On every page: whatever wants the player in another game, as a strip, a count and the tab's title. */

import { gameUrl } from "../lib/api.js";
import { $, $$, el, icon } from "../lib/dom.js";
/** @import { Next } from "../lib/loop.js" */
/** @import { Card, FeedEvent } from "./feed.js" */
import { draw } from "../lib/draw.js";
import { after, call, go, navigate, tick } from "../lib/effects.js";
import { _, ngettext, number } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { recall, remember } from "../lib/memory.js";
import { setAlert } from "../lib/title.js";
import { AT, onFeed, waitsForYou } from "./feed.js";
import "./seen.js";
import "../lobby/seeks.js";
import { headlineOf, timeLeft, titleOf } from "./words.js";

/**
 * @typedef {object} State
 * @property {Card[]} cards
 * @property {string[]} answered The keys of calls that were followed or dismissed, in any tab.
 * @property {string[]} fresh The games that have had news since this page was opened.
 * @property {string | null} taking The tournament game that this tab is about to go to.
 * @property {boolean} inSight Whether this tab is.
 * @property {number} now
 *
 * @typedef {{key: string, card: Card, started: boolean}} Call
 * @typedef {FeedEvent | {type: "dismiss" | "summons-take"} | {type: "answered", keys: string[]}
 *   | {type: "summons-tick", now: number} | {type: "sight", inSight: boolean}} Event
 */

const ANSWERS_KEPT = 300;
/** The home page lists the rest itself. */
const AT_HOME = document.querySelector(".page-home") !== null;
/** Nothing is lost by leaving these pages. */
const IDLE = AT_HOME || document.querySelector(".page-lobby, .page-friends") !== null;
/** These may be showing a recovery code, which is shown only once. */
const KEPT = document.querySelector(".page-sign-up, .page-recover") !== null;
/** At a board there is time to see how that game ended. */
const NOTICE = AT ? 4000 : 0;

/** Whether an online game has started, and the player has yet to finish a turn in it. @param {Card} card */
function isNew({ status, policy, turn, yours }) {
  return status === "playing" && policy.offers && turn <= yours[0];
}

/**
 * What could be lost by waiting calls on every page until it is answered. The rest calls only as it happens.
 * @param {Card} card @param {State} state @returns {Call[]}
 */
function callsOf(card, { fresh }) {
  const { id, waits, turn, rematch, policy } = card;
  const lasting = waits === "offer" || waits === "challenge" || (waits === "your_turn" && policy.claims);
  const waiting = waitsForYou(card) && (lasting || fresh.includes(id));
  return [
    ...(isNew(card) ? [{ key: id, card, started: true }] : []),
    ...(waiting ? [{ key: `${id} ${waits} ${rematch?.id ?? turn}`, card, started: false }] : []),
  ];
}

/** The most urgent first: a game that has started comes before any that can wait for days. @param {State} state */
function calls(state) {
  const rank = (/** @type {Call} */ { card, started }) => {
    if (card.policy.claims && (started || card.waits === "your_turn")) return 0;
    return card.policy.claims && card.clock && card.waits === "challenge" ? 1 : 2;
  };
  return state.cards
    .flatMap((card) => (card.id === AT ? [] : callsOf(card, state)))
    .filter(({ key }) => !state.answered.includes(key))
    .toSorted((one, other) => rank(one) - rank(other));
}

/** @param {State} state @param {string[]} keys @returns {Next<State, Event>} */
function answer(state, keys) {
  const fresh = keys.filter((key) => !state.answered.includes(key));
  if (!fresh.length) return [state];
  const answered = [...state.answered, ...fresh].slice(-ANSWERS_KEPT);
  return [{ ...state, answered }, call(remember, "answered", answered)];
}

/** Having a game in sight answers its calls. A turn is answered only by playing it. @param {State} state */
function look(state) {
  const here = state.inSight ? state.cards.filter(({ id }) => id === AT).flatMap((card) => callsOf(card, state)) : [];
  const seen = here.filter(({ card, started }) => started || card.waits !== "your_turn");
  return answer(
    state,
    seen.map(({ key }) => key),
  );
}

/** A game that cannot wait takes a player who is doing nothing else. @param {Card} card */
async function summon(card) {
  if (IDLE && card.policy.claims && !document.hidden && !document.querySelector("dialog[open]")) {
    navigate(gameUrl(card.id));
  } else {
    await chime();
  }
}

/** The call is on show, so a sound that cannot be fetched is no loss. */
async function chime() {
  (await import("../stage/sounds.js").catch(() => null))?.playSound("turn");
}

/** @param {State} state @param {FeedEvent} event @returns {Next<State, Event>} */
function hear(state, { cards, change, now }) {
  const news = change && change.type !== "update" && !state.fresh.includes(change.game) ? [change.game] : [];
  const started = change?.type === "started" && cards.find((card) => card.id === change.game && isNew(card));
  return [
    ...look({ ...state, cards, now, fresh: [...state.fresh, ...news] }),
    started && started.id !== AT ? call(summon, started) : null,
    change?.type === "challenge" && call(chime),
    tick("summons-tick"),
  ];
}

/** A tournament's game is lost by not coming, so it takes its player from anything but another such game. @param {State} state */
function pairedGame(state) {
  const busy = state.cards.some(({ id, status, policy }) => id === AT && status === "playing" && policy.claims);
  if (busy || KEPT || !state.inSight) return null;
  return calls(state).find(({ card, started }) => started && card.tournament && card.policy.claims)?.card.id ?? null;
}

/** @param {State} before @param {Event} event @returns {Next<State, Event>} */
function update(before, event) {
  const [state, ...effects] = handle(before, event);
  const taking = pairedGame(state);
  if (taking === state.taking) return [state, ...effects];
  return [{ ...state, taking }, ...effects, taking !== null && after(NOTICE, { type: "summons-take" })];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function handle(state, event) {
  switch (event.type) {
    case "feed":
      return hear(state, event);
    case "dismiss":
      return answer(
        state,
        calls(state).map(({ key }) => key),
      );
    case "summons-take":
      return [state, state.taking !== null && go(gameUrl(state.taking))];
    case "sight":
      return look({ ...state, inSight: event.inSight });
    case "answered":
      return [{ ...state, answered: event.keys }];
    case "summons-tick":
      return calls(state).length ? [{ ...state, now: event.now }, tick("summons-tick")] : [state];
  }
}

const strip = el("div", { id: "game-calls" });

/** All but an open dialog is out of reach, so the strip goes into it. */
function place() {
  const host = $$("dialog[open]").at(-1) ?? $("main");
  if (strip.parentNode === host) return;
  if (host.matches("main")) host.prepend(strip);
  else host.append(strip);
}

/** @param {Call} call */
function headline({ card, started }) {
  if (!started) return headlineOf(card);
  return card.tournament ? _("Your tournament game") : _("Game started");
}

/** @param {Call} shown @param {number} now */
function stripOf(shown, now) {
  const { card } = shown;
  const link = el(
    "a",
    { href: gameUrl(card.id) },
    el("b", {}, headline(shown)),
    " ",
    card.waits === "challenge"
      ? el("span", {}, card.policy.claims && card.clock)
      : el("span", { role: "timer" }, card.waits === "your_turn" && timeLeft(card, now)),
    " ",
    el("small", {}, titleOf(card)),
    icon("forward"),
  );
  const dismiss = { type: "button", class: "plain", "aria-label": _("Not now"), ...press({ type: "dismiss" }) };
  return el("div", {}, link, el("button", dismiss, icon("close")));
}

/** @param {State} state */
function render(state) {
  const all = calls(state);
  const shown = all.find(({ started }) => started || !AT_HOME);
  const count = state.cards.filter(waitsForYou).length;
  const words = (/** @type {Call} */ one) => `${headline(one)} · ${titleOf(one.card)}`;
  draw(
    strip,
    el("p", { class: "unseen", "aria-live": "assertive" }, shown && words(shown)),
    shown && stripOf(shown, state.now),
  );
  setAlert(all.length ? `● ${words(all[0])} ·` : count && !AT ? `(${number(count)})` : "");
  for (const badge of $$("#waiting-count")) {
    badge.hidden = !count;
    badge.setAttribute("aria-label", ngettext("{count} game waits for you", "{count} games wait for you", count));
    draw(badge, count > 0 && number(count));
  }
}

/** @returns {string[]} */
function recallAnswers() {
  return [recall("answered", [])].flat();
}

/** @type {State} */
const first = { cards: [], answered: recallAnswers(), fresh: [], taking: null, inSight: !document.hidden, now: 0 };
const dispatch = run([first], update, render);
listen(strip, dispatch);
onFeed(dispatch);
addEventListener("storage", () => dispatch({ type: "answered", keys: recallAnswers() }));
document.addEventListener("visibilitychange", () => dispatch({ type: "sight", inSight: !document.hidden }));
place();
new MutationObserver(place).observe(document.body, { subtree: true, attributeFilter: ["open"] });
