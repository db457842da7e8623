/** The You page: a player's name and private link. */

/** @import { Failed } from "../effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../loop.js" */
/** @import { Share } from "../share.js" */
/** @import { Schemas } from "../types.js" */
import { toast } from "../dialogs.js";
import { $, morph, showFields } from "../dom.js";
import { ask, call, focus, task } from "../effects.js";
import { _ } from "../language.js";
import { listen, run } from "../loop.js";
import { copyLink, shareOf, shareView } from "../share.js";
import "./site.js";

/**
 * @typedef {object} State
 * @property {string} name As it is typed.
 * @property {boolean} hasLink
 * @property {Share | null} share A link can be shown only as it is made.
 * @property {boolean} working On the link. A second press would cancel the link that the first is about to show.
 *
 * @typedef {FieldEvent | SubmitEvent | Failed | {type: "me", answer: Schemas["Me"]} | {type: "renamed"}
 *   | {type: "make"} | {type: "made", answer: Schemas["Link"]} | {type: "shared", answer: Share} | {type: "copy"}
 *   | {type: "revoke"} | {type: "revoked"}} Event
 */

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "me":
      return [{ ...state, name: state.name || event.answer.name, hasLink: event.answer.has_link }];
    case "field":
      return [{ ...state, name: event.value }];
    case "submit":
      return [state, ask("renamed", "patch", "/api/me", { body: { name: state.name }, asPlayer: true })];
    case "renamed":
      return [state, call(toast, _("Name saved."))];
    case "make":
      return state.working ? [state] : [{ ...state, working: true }, ask("made", "post", "/api/me/link")];
    case "made":
      return [{ ...state, hasLink: true, share: null }, task("shared", shareOf, `/link#${event.answer.secret}`)];
    case "shared":
      return [{ ...state, share: event.answer, working: false }];
    case "copy":
      return [state, state.share && call(copyLink, state.share.url)];
    case "revoke":
      return state.working ? [state] : [{ ...state, working: true }, ask("revoked", "delete", "/api/me/link")];
    case "revoked":
      return [
        { ...state, hasLink: false, share: null, working: false },
        call(toast, _("Revoked. Other devices that used the link are signed out.")),
        focus("#make-link"),
      ];
    case "failed":
      return [{ ...state, working: false }, call(toast, event.error)];
  }
}

/** @param {State} state */
function render({ name, hasLink, share }) {
  showFields($("#rename"), { name });
  morph($("#link"), ...(share ? shareView(share, _("Private link")) : []));
  morph($("#make-link"), hasLink ? _("Replace the link") : _("Make a private link"));
  $("#revoke-link").hidden = !hasLink;
}

/** @type {State} */
const first = { name: "", hasLink: false, share: null, working: false };
listen($("main"), run([first, ask("me", "get", "/api/me", { asPlayer: true })], update, render));
