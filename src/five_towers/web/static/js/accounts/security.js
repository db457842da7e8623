/** An account's part of the You page: its password and its recovery code. */

import { ROOT, request } from "../lib/api.js";
import { $, $$ } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Send, Sending } from "./forms.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { ask, call, go, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { toast } from "../ui/dialogs.js";
import { drawForms, emptyForm, listenToForms } from "./forms.js";
import { copyCode, recoveryView, saveCode } from "./recovery-code.js";
import { askForCode, codeIsKept } from "./unkept-code.js";

/**
 * @typedef {Sending & {recovery: Schemas["Recovery"] | null}} State
 * @typedef {Send | Failed | {type: "coded", answer: Schemas["Recovery"]}
 *   | {type: "changed" | "copy-code" | "save-code" | "kept"}} Event
 */

/** @param {Send} event */
function send({ form, values: { username, password, new_password } }) {
  if (form === "change-password")
    return ask("changed", "post", "/api/account/password", { body: { password, new_password } });
  const replace = () => request("post", "/api/account/recovery-code", { body: { password } });
  return task("coded", () => askForCode(username, replace));
}

/** @param {State} state @param {Failed} failed @returns {Next<State, Event>} */
function recover(state, { error }) {
  if (error.code === "needs_token") return [state, go(`${ROOT}/me`, "replace")];
  const text = error.code === "wrong_password" ? _("That is not your current password.") : error.message;
  return [{ ...state, working: null, problem: { form: state.working ?? "", text } }];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "send":
      return state.working ? [state] : [{ ...state, working: event.form, problem: null }, send(event)];
    case "changed":
      return [
        { ...state, working: null },
        call(emptyForm, "change-password"),
        call(() => $("#change-password").closest("details")?.removeAttribute("open")),
        call(toast, _("Your password is changed, and your other devices are signed out.")),
        call(() => dispatchEvent(new Event("others-signed-out"))),
      ];
    case "coded":
      return [{ ...state, working: null, recovery: event.answer }, call(emptyForm, "new-code")];
    case "copy-code":
      return [state, state.recovery && call(copyCode, state.recovery)];
    case "save-code":
      return [state, state.recovery && call(saveCode, state.recovery)];
    case "kept":
      return [{ ...state, recovery: null }, call(codeIsKept), call(() => $("#recovery").removeAttribute("open"))];
    case "failed":
      return recover(state, event);
    default:
      return [state];
  }
}

/** @param {State} state */
function render(state) {
  keepingFocus(() => {
    draw("#code", state.recovery && recoveryView(state.recovery));
    drawAttributes("#new-code", { hidden: Boolean(state.recovery) });
  }, "#code button");
  drawForms($("#security"), state);
}

function followAddress() {
  if (location.hash !== "#new-code") return;
  $("#recovery").setAttribute("open", "");
  $("#code-password").focus();
}

/** @param {string} username */
export function startSecurity(username) {
  for (const field of $$("#security [name=username]")) field.setAttribute("value", username);
  const dispatch = run([{ working: null, problem: null, recovery: null }], update, render);
  listen($("#security"), dispatch);
  listenToForms($("#security"), dispatch);
  addEventListener("hashchange", followAddress);
  followAddress();
}
