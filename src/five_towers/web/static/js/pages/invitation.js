/** Where the server's invitation leads. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
import { comeIn, keepInvitation } from "../account/invitation.js";
import { ROOT } from "../api.js";
import { $, morph } from "../dom.js";
import { go, task } from "../effects.js";
import { listen, run } from "../loop.js";
import "./site.js";

/**
 * @typedef {{working: boolean, problem: string}} State
 * @typedef {{type: "enter" | "entered"} | Failed} Event
 */

const secret = location.hash.slice(1, 100);
if (secret) keepInvitation(secret);

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "failed") return [{ working: false, problem: event.error.message }];
  if (event.type === "entered") return [state, go(`${ROOT}/`, "replace")];
  return state.working ? [state] : [{ working: true, problem: "" }, task("entered", comeIn, secret)];
}

listen(
  $("main"),
  run([{ working: false, problem: "" }], update, ({ problem }) => morph($("main .problem"), problem)),
);
addEventListener("hashchange", () => location.reload());
