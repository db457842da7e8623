/** Where the server's invitation leads. */

import { ROOT } from "../lib/api.js";
import { $ } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
import { draw } from "../lib/draw.js";
import { go, task } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { comeIn, keepInvitation } from "./invitation.js";
import "../ui/page.js";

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
  run([{ working: false, problem: "" }], update, ({ problem }) => draw("main .problem", problem)),
);
addEventListener("hashchange", () => location.reload());
