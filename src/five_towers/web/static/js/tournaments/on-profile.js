/** A profile's past tournaments. */

import { $ } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { ask, call } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { toast } from "../ui/dialogs.js";
import { tournamentItem } from "./cards.js";

/**
 * @typedef {Schemas["PastTournaments"] & {pages: number, loading: boolean}} State
 * @typedef {{type: "past", answer: Schemas["PastTournaments"]} | {type: "older"} | Failed} Event
 */

const path = { username: $("#player").dataset.username ?? "" };

/** @param {State} state @returns {Next<State, Event>} */
function load(state) {
  const query = { page: state.pages + 1 };
  return [{ ...state, loading: true }, ask("past", "get", "/api/players/{username}/tournaments", { path, query })];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "older":
      return state.loading ? [state] : load(state);
    case "past": {
      const tournaments = [...state.tournaments, ...event.answer.tournaments];
      return [{ tournaments, more: event.answer.more, pages: state.pages + 1, loading: false }];
    }
    case "failed":
      return [{ ...state, loading: false }, state.pages > 0 && call(toast, event.error)];
  }
}

/** @param {State} state */
function render({ tournaments, more }) {
  keepingFocus(() => {
    drawAttributes("#tournaments", { hidden: !tournaments.length });
    drawAttributes("#tournaments > button", { hidden: !more });
    draw("#tournaments ul", ...tournaments.map(tournamentItem));
  }, "h1");
}

listen($("#tournaments"), run(load({ tournaments: [], more: false, pages: 0, loading: false }), update, render));
