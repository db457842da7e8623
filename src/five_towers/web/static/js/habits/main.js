/** The page of a player's habits. It asks again for as long as games are being reviewed. */

/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { $ } from "../lib/dom.js";
import { after, ask } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { render } from "./view.js";
import "../ui/page.js";

/**
 * @typedef {{found: Schemas["Insights"] | null, problem: string}} State
 * @typedef {{type: "found", answer: Schemas["Insights"]} | {type: "reload"} | Failed} Event
 */

const ASK_AGAIN = 1500;
const asking = ask("found", "get", "/api/me/insights");

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "reload") return [state, asking];
  if (event.type === "failed") return [{ ...state, problem: event.error.message }];
  return [{ found: event.answer, problem: "" }, event.answer.waiting > 0 && after(ASK_AGAIN, { type: "reload" })];
}

listen($("main"), run([/** @type {State} */ ({ found: null, problem: "" }), asking], update, render));
