/** The page that stands in for one that could not be fetched. It has that page's address, and gives way to it. */

import { ROOT } from "../lib/api.js";
import { $ } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { after, call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";

/**
 * @typedef {object} State
 * @property {boolean} connected Whether the device believes that it has a network.
 * @property {boolean} trying
 * @property {boolean} pressed Whether the player asked for this try.
 * @property {number} tries
 *
 * @typedef {{type: "try" | "press"} | {type: "network", connected: boolean} | {type: "tried", answer: boolean}
 *   | Failed} Event
 */

const PATIENCE = 8000;
const LONGEST_WAIT = 5000;
/** Opened by its own address, it would come back for ever. */
const STANDS_IN = !location.pathname.startsWith(`${ROOT}/offline/`);
const ON_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** By the service worker's own measure. A redirect may be to a proxy's sign-in page. */
function canBeFetched() {
  const signal = AbortSignal.timeout(PATIENCE);
  return fetch(location.href, { cache: "no-store", redirect: "manual", signal }).then(
    ({ status }) => status < 502,
    () => false,
  );
}

function giveWay() {
  if (!STANDS_IN) return location.replace(`${ROOT}/`);
  // A reload keeps the place, which suits only the rulebook.
  if (!location.pathname.startsWith(`${ROOT}/rules`)) scrollTo(0, 0);
  location.reload();
}

/** @param {State} state @returns {Next<State, Event>} */
function tryNow(state) {
  return state.trying ? [state] : [{ ...state, trying: true }, task("tried", canBeFetched)];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "try":
      return tryNow(state);
    case "press":
      return tryNow({ ...state, pressed: true });
    case "network":
      return tryNow({ ...state, connected: event.connected, tries: 0 });
    default: {
      if (event.type === "tried" && event.answer) return [state, call(giveWay)];
      const wait = Math.min(LONGEST_WAIT, 500 * (state.tries + 1));
      return [{ ...state, trying: false, tries: state.tries + 1 }, after(wait, { type: "try" })];
    }
  }
}

/** @param {State} state */
function render({ connected, trying, pressed }) {
  const down = connected || ON_THIS_COMPUTER;
  draw("#offline-title", down ? _("The server cannot be reached") : _("You are offline"));
  drawAttributes("#offline-start", { hidden: !ON_THIS_COMPUTER });
  draw("#offline-status", pressed && (trying ? _("Trying…") : _("Still no answer.")));
}

const first = { connected: navigator.onLine, trying: false, pressed: false, tries: 0 };
const dispatch = run([first, after(1000, /** @type {Event} */ ({ type: "try" }))], update, render);
listen($("#offline-note"), dispatch);
for (const type of ["online", "offline"]) {
  addEventListener(type, () => dispatch({ type: "network", connected: navigator.onLine }));
}
document.addEventListener("visibilitychange", () => document.hidden || dispatch({ type: "try" }));
