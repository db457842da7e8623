/** The pages that make an account, sign in to one, and recover one. `?next=` is where they lead afterwards. */

import { ROOT, request } from "../lib/api.js";
import { $, $$, el } from "../lib/dom.js";
import { draw, drawAttributes } from "../lib/draw.js";
import { ask, call, focus, go, task } from "../lib/effects.js";
import { _, ngettext } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
/** @import { Send, Sending } from "./forms.js" */
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { nameInLanguage } from "../ui/names.js";
import { drawForms, listenToForms } from "./forms.js";
import { copyCode, recoveryView, saveCode } from "./recovery-code.js";
import { askForCode, codeIsKept } from "./unkept-code.js";
import "../ui/page.js";

/**
 * @typedef {Sending & {me: Schemas["Me"] | null, recovery: Schemas["Recovery"] | null, left: number}} State
 * @typedef {Send | Failed | {type: "me", answer: Schemas["Me"]} | {type: "signed-in", answer: Schemas["NewSession"]}
 *   | {type: "coded", answer: Schemas["Recovery"]} | {type: "copy-code" | "save-code" | "kept" | "go-on"}} Event
 */

const FORM = $(".account-form").id;
const asked = new URLSearchParams(location.search).get("next") ?? "";
// The fragment goes along. It may hold an invite, which a query would leave in a proxy's log.
const NEXT = ROOT + (/^\/(\w|$)/.test(asked) ? asked + location.hash : FORM === "sign-up" ? "/me" : "/");

/** @param {Send} event */
function send({ form, values: { username, password, recovery_code, new_password } }) {
  if (form === "sign-in") return ask("signed-in", "post", "/api/sessions", { body: { username, password } });
  const recover = () => request("post", "/api/account/recovery", { body: { username, recovery_code, new_password } });
  const signUp = () => request("post", "/api/account", { body: { username, password, bot: false }, asPlayer: true });
  return task("coded", () => askForCode(username, form === "recover" ? recover : signUp));
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  const { recovery } = state;
  switch (event.type) {
    case "me":
      if (FORM === "sign-up" && event.answer.kind !== "guest" && !state.working) return [state, go(NEXT, "replace")];
      return [{ ...state, me: event.answer }];
    case "send":
      return state.working ? [state] : [{ ...state, working: event.form, problem: null }, send(event)];
    case "signed-in": {
      const left = event.answer.games_left;
      return left ? [{ ...state, left }, focus("#answered h1")] : [state, go(NEXT, "replace")];
    }
    case "coded":
      return [{ ...state, recovery: event.answer }, focus("#answered h1")];
    case "copy-code":
      return [state, recovery && call(copyCode, recovery)];
    case "save-code":
      return [state, recovery && call(saveCode, recovery)];
    case "kept":
      return [state, call(codeIsKept), go(NEXT, "replace")];
    case "go-on":
      return [state, go(NEXT, "replace")];
    case "failed": {
      if (event.of === "me") return [state];
      const { code, message } = event.error;
      const text =
        code === "has_account" ? _("Your account is made. You can get a recovery code on the You page.") : message;
      const field = /^(user)?name_/.test(code) ? "#username" : code === "wrong_recovery_code" ? "#code" : "#password";
      return [{ ...state, working: null, problem: { form: FORM, text } }, focus(field)];
    }
    default:
      return [state];
  }
}

/** @param {State} state */
function whoIsHere({ me }) {
  if (!me || FORM === "sign-up") return null;
  return me.kind === "guest"
    ? _(
        "Your games, puzzles and streaks as {name} come along. Games against the account itself do not, and nor do that guest's private link and other devices.",
        { name: nameInLanguage(me) },
      )
    : _("This browser is signed in as {name} now.", { name: nameInLanguage(me) });
}

/** @param {State} state */
function answerOf({ recovery, left }) {
  if (recovery) return [el("h1", { tabindex: -1 }, _("Your recovery code")), recoveryView(recovery)];
  if (!left) return [];
  const why = ngettext(
    "One game was against this very account, so it stays with the guest who played it.",
    "{count} games were against this very account, so they stay with the guest who played them.",
    left,
  );
  const onward = el("button", { class: "main", ...press({ type: "go-on" }) }, _("Go on"));
  return [
    el("h1", { tabindex: -1 }, _("You are signed in")),
    el("p", {}, why),
    el("div", { class: "row answers" }, onward),
  ];
}

/** @param {State} state */
function render(state) {
  const answer = answerOf(state);
  drawAttributes("#asking", { hidden: answer.length > 0 });
  drawAttributes("#answered", { hidden: !answer.length });
  draw("#answered", ...answer);
  draw("#who", whoIsHere(state));
  drawForms($("main"), state);
}

/** @type {State} */
const first = { working: null, problem: null, me: null, recovery: null, left: 0 };
const dispatch = run([first, ask("me", "get", "/api/me")], update, render);
listen($("main"), dispatch);
listenToForms($("main"), dispatch);
for (const link of /** @type {HTMLAnchorElement[]} */ ($$(".other-ways a"))) {
  link.search = location.search;
  link.hash = location.hash;
}
