/** The list of tournaments, from which one is made. */

import { request } from "../lib/api.js";
import { $ } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { after, call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { orElse } from "../ui/game-cards.js";
import { tournamentItem } from "./cards.js";
import { offerNewTournament } from "./making.js";
import "../ui/page.js";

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
function drawLists({ found, problem }) {
  drawAttributes("#unloaded", { hidden: !problem });
  draw("#unloaded span", problem);
  if (!found) return;
  const open = found.yours.filter(({ status }) => status !== "over");
  const past = found.yours.filter(({ status }) => status === "over");
  const others = found.listed.filter(({ id }) => !open.some((own) => own.id === id));
  drawAttributes("#yours", { hidden: !open.length });
  drawAttributes("#listed", { hidden: !others.length && found.listed.length > 0 });
  drawAttributes("#past", { hidden: !past.length });
  drawAttributes("#past > button", { hidden: !found.more });
  draw("#yours ul", ...open.map(tournamentItem));
  draw(
    "#listed ul",
    ...orElse(others.map(tournamentItem), _("None is listed just now. A private one takes its link.")),
  );
  draw("#past ul", ...past.map(tournamentItem));
}

/** @type {State} */
const first = { found: null, pages: 1, problem: "" };
const dispatch = run([first, task("found", load, 1)], update, (state) => keepingFocus(() => drawLists(state), "h1"));
listen($("main"), dispatch);
