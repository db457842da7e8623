/** Where a private link leads. It says whose link it is, and changes nothing until the button is pressed. */

import { ROOT } from "../lib/api.js";
import { $, el } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { after, ask, call, go } from "../lib/effects.js";
import { _, withNodes } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { toast } from "../ui/dialogs.js";
import { nameInLanguage, playerName } from "../ui/names.js";
import "../ui/page.js";

const TRY_AGAIN = 3000;

/**
 * @typedef {object} State
 * @property {string} secret
 * @property {Schemas["LinkOwner"] | null} owner
 * @property {string} problem Why the owner is not known.
 * @property {Schemas["Me"] | null} me The player whom this browser would stop being.
 * @property {boolean} following
 *
 * @typedef {{type: "me", answer: Schemas["Me"]} | {type: "owner", answer: Schemas["LinkOwner"]}
 *   | {type: "link", secret: string} | {type: "follow" | "followed"} | Failed} Event
 */

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "me":
      return [{ ...state, me: event.answer }];
    case "link":
      return [
        { ...state, secret: event.secret, owner: null },
        ask("owner", "post", "/api/devices/owner", { body: { secret: event.secret.slice(0, 100) } }),
      ];
    case "owner":
      return [{ ...state, owner: event.answer, problem: "" }];
    case "follow":
      if (state.following) return [state];
      return [
        { ...state, following: true },
        ask("followed", "post", "/api/devices", { body: { secret: state.secret } }),
      ];
    case "followed":
      return [state, go(`${ROOT}/`, "replace")];
    case "failed": {
      const { code, message } = event.error;
      if (event.of === "me") return [state];
      if (code === "link_revoked") return [{ ...state, owner: null, problem: message }];
      if (event.of === "followed") return [{ ...state, following: false }, call(toast, event.error)];
      return [{ ...state, problem: message }, after(TRY_AGAIN, { type: "link", secret: state.secret })];
    }
  }
}

/** @param {Schemas["LinkOwner"]} owner */
function whose(owner) {
  const sentence = owner.yours
    ? _("This is your own link: this browser already plays as {name}. Open it on your other device.")
    : _("This private link signs this browser in as {name}. Use it only if that is you.");
  return withNodes(sentence, { name: el("b", {}, playerName(owner)) });
}

/** @param {State} state */
function render({ owner, problem, me }) {
  const open = owner !== null && !owner.yours;
  draw("#owner", ...(owner ? whose(owner) : [problem]));
  drawAttributes("#follow", { hidden: !open });
  drawAttributes("#home", { hidden: open || !(owner || problem) });
  drawAttributes("#replaces", { hidden: !(open && me) });
  const name = me ? nameInLanguage(me) : "";
  draw(
    "#replaces",
    me?.kind === "guest"
      ? _(
          "This browser now plays as {name}. That player's games and puzzles do not come along. To keep them, make a private link first, on the You page.",
          { name },
        )
      : _("This browser is signed in as {name} now.", { name }),
  );
}

/** @type {State} */
const first = { secret: "", owner: null, problem: "", me: null, following: false };
const dispatch = run([first, ask("me", "get", "/api/me")], update, render);
const readLink = () => dispatch({ type: "link", secret: location.hash.slice(1) });
listen($("main"), dispatch);
addEventListener("hashchange", readLink);
readLink();
