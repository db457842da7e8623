/** A profile's past tournaments. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
/** @import { Schemas } from "../types.js" */
import { toast } from "../dialogs.js";
import { $, keepingFocus, morph } from "../dom.js";
import { ask, call } from "../effects.js";
import { listen, run } from "../loop.js";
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
    $("#tournaments").hidden = !tournaments.length;
    $("#tournaments > button").hidden = !more;
    morph($("#tournaments ul"), ...tournaments.map(tournamentItem));
  }, "h1");
}

listen($("#tournaments"), run(load({ tournaments: [], more: false, pages: 0, loading: false }), update, render));
