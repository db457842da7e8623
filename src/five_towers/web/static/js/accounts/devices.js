/** The You page's list of devices. A guest has one too, once a private link has signed a second device in. */

import { ROOT } from "../lib/api.js";
import { $, el } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { ask, call, go } from "../lib/effects.js";
import { _, dateAndTime } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { toast } from "../ui/dialogs.js";
import { expectSigningOut } from "./signed-out.js";

/**
 * @typedef {Schemas["SignedInDevice"]} Device
 * @typedef {{account: boolean, devices: Device[]}} State
 * @typedef {Failed | {type: "devices", answer: Schemas["Devices"]} | {type: "sign-out", id: string}
 *   | {type: "sign-out-here" | "sign-out-others" | "left" | "fewer"}} Event
 */

const listDevices = () => ask("devices", "get", "/api/sessions");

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
      // The page shows the private link, which has ended too.
      return [state, listDevices(), call(() => dispatchEvent(new Event("devices-changed")))];
    case "sign-out-here":
      return [state, call(expectSigningOut), ask("left", "delete", "/api/sessions/current")];
    case "left":
      return [state, go(`${ROOT}/`, "replace")];
    case "failed": {
      const { of, error } = event;
      if (error.code === "needs_token") return [state, go(of === "left" ? `${ROOT}/` : `${ROOT}/me`, "replace")];
      return error.code === "no_such_device" ? update(state, { type: "fewer" }) : [state, call(toast, error)];
    }
  }
}

/** A guest has no password to come back with, so cannot sign out here. @param {Device} device @param {boolean} account */
function deviceItem({ id, current, linked, browser, system, last_used }, account) {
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
    (account || !current) && el("button", { type: "button", "aria-label": label, ...press(event) }, _("Sign out")),
  );
}

/** @param {State} state */
function render({ account, devices }) {
  keepingFocus(() => {
    if (account || devices.length > 1) drawAttributes("#devices", { hidden: false });
    draw(".devices", ...devices.map((device) => deviceItem(device, account)));
    drawAttributes("#devices small.note", { hidden: devices.length < 2 });
    drawAttributes("#sign-out-others", { hidden: devices.length < 3 });
  }, "#devices h2");
}

/** @param {boolean} account */
export function startDevices(account) {
  const dispatch = run([{ account, devices: [] }, listDevices()], update, render);
  listen($("#devices"), dispatch);
  addEventListener("others-signed-out", () => dispatch({ type: "fewer" }));
}
