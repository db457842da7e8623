/** Where a private link leads. Opening it changes nothing until the button is pressed. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
import { ROOT } from "../api.js";
import { toast } from "../dialogs.js";
import { $, morph } from "../dom.js";
import { ask, call, go } from "../effects.js";
import { _ } from "../language.js";
import { listen, run } from "../loop.js";
import "./site.js";

/**
 * @typedef {object} State
 * @property {string} secret
 * @property {string | null} name Of the player whom this browser would stop being.
 * @property {boolean} following
 *
 * @typedef {{type: "me", answer: {name: string}} | {type: "link", secret: string} | {type: "follow"}
 *   | {type: "followed"} | Failed} Event
 */

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "me":
      return [{ ...state, name: event.answer.name }];
    case "link":
      return [{ ...state, secret: event.secret }];
    case "follow":
      if (state.following) return [state];
      return [
        { ...state, following: true },
        ask("followed", "post", "/api/devices", { body: { secret: state.secret } }),
      ];
    case "followed":
      return [state, go(`${ROOT}/`, "replace")];
    case "failed":
      return event.of === "me" ? [state] : [{ ...state, following: false }, call(toast, event.error)];
  }
}

/** @param {State} state */
function render({ name }) {
  $("#replaces").hidden = name === null;
  morph(
    $("#replaces"),
    name &&
      _(
        "This browser now plays as {name}. To keep that player's games, make a private link for them first, on the You page.",
        { name },
      ),
  );
}

/** @type {State} */
const first = { secret: location.hash.slice(1), name: null, following: false };
const dispatch = run([first, ask("me", "get", "/api/me")], update, render);
listen($("main"), dispatch);
addEventListener("hashchange", () => dispatch({ type: "link", secret: location.hash.slice(1) }));
