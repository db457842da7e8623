/** The list of tournaments, from which one is made. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
/** @import { Schemas } from "../types.js" */
import { request } from "../api.js";
import { $, keepingFocus, morph } from "../dom.js";
import { after, call, task } from "../effects.js";
import { _ } from "../language.js";
import { listen, run } from "../loop.js";
import { tournamentItem } from "../tournaments/cards.js";
import { offerNewTournament } from "../tournaments/making.js";
import { orElse } from "./game-cards.js";
import "./site.js";

/**
 * @typedef {{found: Schemas["OpenTournaments"] | null, pages: number, problem: string}} State
 * @typedef {{type: "found", answer: Schemas["OpenTournaments"]} | {type: "reload" | "older" | "make"} | Failed} Event
 */

const AGAIN = 15_000;

/** @param {number} pages @returns {Promise<Schemas["OpenTournaments"]>} */
async function load(pages) {
  const asked = Array.from({ length: pages }, (_page, index) => ({ query: { page: index + 1 } }));
  const answers = await Promise.all(asked.map((options) => request("get", "/api/tournaments", options)));
  return { ...answers[pages - 1], yours: answers.flatMap(({ yours }) => yours) };
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  const again = after(AGAIN, /** @type {const} */ ({ type: "reload" }));
  switch (event.type) {
    case "make":
      return [state, call(offerNewTournament)];
    case "reload":
      return [state, task("found", load, state.pages)];
    case "older":
      return [{ ...state, pages: state.pages + 1 }, task("found", load, state.pages + 1)];
    case "found":
      return [{ ...state, found: event.answer, problem: "" }, again];
    case "failed":
      return [{ ...state, problem: event.error.message }, again];
  }
}

/** @param {State} state */
function draw({ found, problem }) {
  $("#unloaded").hidden = !problem;
  morph($("#unloaded span"), problem);
  if (!found) return;
  const open = found.yours.filter(({ status }) => status !== "over");
  const past = found.yours.filter(({ status }) => status === "over");
  const others = found.listed.filter(({ id }) => !open.some((own) => own.id === id));
  $("#yours").hidden = !open.length;
  $("#listed").hidden = !others.length && found.listed.length > 0;
  $("#past").hidden = !past.length;
  $("#past > button").hidden = !found.more;
  morph($("#yours ul"), ...open.map(tournamentItem));
  morph(
    $("#listed ul"),
    ...orElse(others.map(tournamentItem), _("None is listed just now. A private one takes its link.")),
  );
  morph($("#past ul"), ...past.map(tournamentItem));
}

/** @type {State} */
const first = { found: null, pages: 1, problem: "" };
const dispatch = run([first, task("found", load, 1)], update, (state) => keepingFocus(() => draw(state), "h1"));
listen($("main"), dispatch);
