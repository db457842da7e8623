/** The lobby's list of tournaments: the player's own that are open, and then the listed ones. */

/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { after, ask } from "../lib/effects.js";
import { run } from "../lib/loop.js";
import { tournamentItem } from "./cards.js";

/**
 * @typedef {Schemas["ListedTournament"][]} State
 * @typedef {{type: "tournaments", answer: Schemas["OpenTournaments"]} | {type: "list-tournaments"} | Failed} Event
 */

const AGAIN = 15_000;
const MOST = 6;
const LIST = ask("tournaments", "get", "/api/tournaments");

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "list-tournaments") return [state, LIST];
  const again = after(AGAIN, /** @type {const} */ ({ type: "list-tournaments" }));
  if (event.type === "failed") return [state, again];
  const open = [...event.answer.yours.filter(({ status }) => status !== "over"), ...event.answer.listed];
  return [[...new Map(open.map((each) => [each.id, each])).values()].slice(0, MOST), again];
}

run([/** @type {State} */ ([]), LIST], update, (tournaments) =>
  keepingFocus(() => {
    drawAttributes("#tournaments", { hidden: !tournaments.length });
    draw("#tournaments ul", ...tournaments.map(tournamentItem));
  }, "h1"),
);
