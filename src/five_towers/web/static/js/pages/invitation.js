/** Where the server's invitation leads. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
import { ROOT } from "../api.js";
import { $, morph } from "../dom.js";
import { ask, go } from "../effects.js";
import { listen, run } from "../loop.js";
import "./site.js";

/**
 * @typedef {{working: boolean, problem: string}} State
 * @typedef {{type: "enter" | "entered"} | Failed} Event
 */

const body = { secret: location.hash.slice(1, 100) };

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "failed") return [{ working: false, problem: event.error.message }];
  if (event.type === "entered") return [state, go(`${ROOT}/`, "replace")];
  return state.working
    ? [state]
    : [{ working: true, problem: "" }, ask("entered", "post", "/api/invitation", { body })];
}

listen(
  $("main"),
  run([{ working: false, problem: "" }], update, ({ problem }) => morph($("main .problem"), problem)),
);
addEventListener("hashchange", () => location.reload());
