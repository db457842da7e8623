/** An account's part of the You page: its devices, its password and its recovery code. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Send, Sending } from "./forms.js" */
import { ROOT } from "../api.js";
import { toast } from "../dialogs.js";
import { $, $$, el, keepingFocus, morph } from "../dom.js";
import { ask, call, go } from "../effects.js";
import { _, dateAndTime } from "../language.js";
import { listen, press, run } from "../loop.js";
import { drawForms, emptyForm, listenToForms } from "./forms.js";
import { copyCode, recoveryView, saveCode } from "./recovery-code.js";

/**
 * @typedef {Schemas["SignedInDevice"]} Device
 * @typedef {Sending & {devices: Device[], recovery: Schemas["Recovery"] | null}} State
 * @typedef {Send | Failed | {type: "devices", answer: Schemas["Devices"]} | {type: "sign-out", id: string}
 *   | {type: "coded", answer: Schemas["Recovery"]}
 *   | {type: "sign-out-here" | "sign-out-others" | "left" | "fewer" | "changed" | "copy-code" | "save-code"}} Event
 */

const listDevices = () => ask("devices", "get", "/api/sessions");
/** Signing out the other devices ends the private link too. */
const tellPage = () => call(() => dispatchEvent(new Event("devices-changed")));

/** @param {Send} event */
function request({ form, values: { password, new_password } }) {
  return form === "change-password"
    ? ask("changed", "post", "/api/account/password", { body: { password, new_password } })
    : ask("coded", "post", "/api/account/recovery-code", { body: { password } });
}

/** @param {State} state @param {Failed} failed @returns {Next<State, Event>} */
function recover(state, { of, error }) {
  if (error.code === "needs_token") return [state, go(of === "left" ? `${ROOT}/` : `${ROOT}/sign-in`, "replace")];
  if (error.code === "no_such_device") return [state, listDevices()];
  if (!state.working || (of !== "changed" && of !== "coded")) return [state, call(toast, error)];
  const text = error.code === "wrong_password" ? _("That is not your current password.") : error.message;
  return [{ ...state, working: null, problem: { form: state.working, text } }];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "devices":
      return [{ ...state, devices: event.answer.devices }];
    case "sign-out":
      return [state, ask("fewer", "delete", "/api/sessions/{device}", { path: { device: event.id } })];
    case "sign-out-others":
      return [state, ask("fewer", "delete", "/api/sessions")];
    case "fewer":
      return [state, listDevices(), tellPage()];
    case "sign-out-here":
      return [state, ask("left", "delete", "/api/sessions/current")];
    case "left":
      return [state, go(`${ROOT}/`, "replace")];
    case "send":
      return state.working ? [state] : [{ ...state, working: event.form, problem: null }, request(event)];
    case "changed":
      return [
        { ...state, working: null },
        call(emptyForm, "change-password"),
        call(() => $("#change-password").closest("details")?.removeAttribute("open")),
        call(toast, _("Your password is changed, and your other devices are signed out.")),
        listDevices(),
        tellPage(),
      ];
    case "coded":
      return [{ ...state, working: null, recovery: event.answer }, call(emptyForm, "new-code")];
    case "copy-code":
      return [state, state.recovery && call(copyCode, state.recovery)];
    case "save-code":
      return [state, state.recovery && call(saveCode, state.recovery)];
    case "failed":
      return recover(state, event);
    default:
      return [state];
  }
}

/** @param {Device} device */
function deviceItem({ id, current, linked, browser, system, last_used }) {
  const name =
    browser && system
      ? _("{browser} on {system}", { browser, system })
      : (browser ?? system ?? _("A device or a program"));
  const used = current ? _("This device") : last_used && _("Last used {when}", { when: dateAndTime(last_used) });
  const about = [used, linked && _("Signed in by a private link")].map((line) => line && el("small", {}, line));
  const label = current ? _("Sign out here") : _("Sign out {device}", { device: name });
  const event = current ? { type: "sign-out-here" } : { type: "sign-out", id };
  return el(
    "li",
    { "data-key": id },
    el("span", {}, el("b", {}, name), ...about),
    el("button", { type: "button", "aria-label": label, ...press(event) }, _("Sign out")),
  );
}

/** @param {State} state */
function render(state) {
  keepingFocus(() => {
    morph($(".devices"), ...state.devices.map(deviceItem));
    $("#sign-out-others").hidden = state.devices.length < 3;
    morph($("#code"), state.recovery && recoveryView(state.recovery));
    $("#new-code").hidden = Boolean(state.recovery);
  }, "#code button");
  drawForms($("#security"), state);
}

/** @param {string} username */
export function startSecurity(username) {
  for (const field of $$("#security [name=username]")) field.setAttribute("value", username);
  const dispatch = run([{ working: null, problem: null, devices: [], recovery: null }, listDevices()], update, render);
  listen($("#security"), dispatch);
  listenToForms($("#security"), dispatch);
  addEventListener("link-revoked", () => dispatch({ type: "fewer" }));
}
