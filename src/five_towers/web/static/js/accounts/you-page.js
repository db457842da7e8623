/** The You page: a player's name, private link and data. The devices and the password are in account/. */

import { crownRow, crownsOf, followLadders } from "../ladder/progress.js";
import { $, el } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Share } from "../ui/share.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes, showFields } from "../lib/draw.js";
import { ask, call, focus, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { showOwnReports } from "../moderation/own-reports.js";
import { toast } from "../ui/dialogs.js";
import { nameInLanguage, playerName, profileOf } from "../ui/names.js";
import { copyLink, shareOf, shareView } from "../ui/share.js";
import { deleteEverything } from "./deleting.js";
import { startDevices } from "./devices.js";
import { startSecurity } from "./security.js";
import { isSignedOut } from "./signed-out.js";
import "../ui/page.js";

/**
 * @typedef {object} State
 * @property {Schemas["Me"] | null} me
 * @property {string[]} crowns Of the standard game.
 * @property {boolean} deleted
 * @property {string} problem Why there is no player.
 * @property {string} name As it is typed.
 * @property {boolean} hasLink
 * @property {Share | null} share A link can be shown only as it is made.
 * @property {boolean} working On the link. A second press would cancel the link that the first is about to show.
 *
 * @typedef {FieldEvent | SubmitEvent | Failed | {type: "me", answer: Schemas["Me"]} | {type: "renamed"}
 *   | import("../ladder/progress.js").LaddersEvent | {type: "ladders-failed"}
 *   | {type: "make"} | {type: "made", answer: Schemas["Link"]} | {type: "shared", answer: Share} | {type: "copy"}
 *   | {type: "revoke"} | {type: "revoked"} | {type: "recheck" | "delete"} | {type: "deleted", answer: boolean}} Event
 */

/** @param {Schemas["Me"]} me */
const isKeptOut = ({ role, shut_out }) => role === "banned" || shut_out;

/** @param {Schemas["Me"]} me */
function standingOf({ role, shut_out }) {
  if (role === "banned") return _("An administrator has banned you from playing on this server.");
  if (shut_out) return _("This server is for invited players. Ask its administrator for the link.");
  if (role !== "muted") return "";
  return _("An administrator has muted you. You can play, but not send messages or challenges, or choose names.");
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "me": {
      const { name, kind, has_link: hasLink } = event.answer;
      return [
        {
          ...state,
          me: event.answer,
          name: state.name || nameInLanguage({ name, kind }),
          hasLink,
          share: hasLink ? state.share : null,
        },
        !state.me && !isKeptOut(event.answer) && kind !== "guest" && call(startSecurity, name),
        !state.me && !isKeptOut(event.answer) && call(startDevices, kind !== "guest"),
        !state.me && call(showOwnReports),
      ];
    }
    case "ladders":
      return [{ ...state, crowns: crownsOf(event.ladders[""]) }];
    case "ladders-failed":
      return [state];
    case "recheck":
      return [state, ask("me", "get", "/api/me")];
    case "delete":
      return [state, task("deleted", deleteEverything, state.me !== null && state.me.kind !== "guest")];
    case "deleted":
      return event.answer ? [{ ...state, deleted: true }, focus("#deleted")] : [state];
    case "field":
      return event.name === "name" ? [{ ...state, name: event.value }] : [state];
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
        call(() => dispatchEvent(new Event("others-signed-out"))),
      ];
    case "failed":
      if (event.of === "me" && !state.me) return [{ ...state, problem: event.error.message }];
      return [{ ...state, working: false }, call(toast, event.error)];
  }
}

/** @param {State} state */
function render({ me, crowns, deleted, problem, name, hasLink, share }) {
  const account = me !== null && me.kind !== "guest";
  const standing = me ? standingOf(me) : problem;
  drawAttributes("#standing", { hidden: !standing });
  draw("#standing span", standing);
  drawAttributes("#standing a", { hidden: account && !me.shut_out });
  drawAttributes("#to-admin", { hidden: me?.role !== "admin" });
  $("#you").classList.toggle("kept-out", me !== null && isKeptOut(me));
  drawAttributes("#deleted", { hidden: !deleted });
  drawAttributes("#you", { hidden: deleted || !me });
  drawAttributes("[data-for=account]", { hidden: !account });
  drawAttributes("[data-for]:not([data-for=account])", { hidden: account });
  if (account) draw("#own-name", playerName(me), el("a", { href: profileOf(me.name) }, _("Your profile")));
  draw("#own-crowns", _("Crowns"), crownRow(crowns));
  showFields($("#rename"), { name });
  draw("#link", ...(share ? shareView(share, _("Private link")) : []));
  draw("#make-link", hasLink ? _("Replace the link") : _("Make a private link"));
  drawAttributes("#revoke-link", { hidden: !hasLink });
}

/** @type {State} */
const first = {
  me: null,
  crowns: [],
  deleted: false,
  problem: "",
  name: "",
  hasLink: false,
  share: null,
  working: false,
};
// A device that was signed out chooses whether to become a new guest.
const dispatch = run([first, !isSignedOut() && ask("me", "get", "/api/me", { asPlayer: true })], update, render);
listen($("main"), dispatch);
followLadders(dispatch);
addEventListener("devices-changed", () => dispatch({ type: "recheck" }));
