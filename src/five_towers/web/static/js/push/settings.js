/** The part of the You page that turns notifications on and off, and installs the app. */

import { $, input } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next } from "../lib/loop.js" */
/** @import { PushStatus } from "./subscription.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { ask, call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { IOS, isInstalled, obstacleInWords, pushStatus, turnOff, turnOn } from "./subscription.js";

/**
 * @typedef {{prompt: () => Promise<unknown>}} InstallOffer The browser's `beforeinstallprompt` event.
 *
 * @typedef {object} State
 * @property {PushStatus} status
 * @property {boolean | null} turning What the switch is on its way to.
 * @property {string} note On the last thing that was tried.
 * @property {InstallOffer | null} offer
 * @property {boolean} installed
 *
 * @typedef {FieldEvent | Failed | {type: "turned" | "looked", answer: PushStatus} | {type: "offer", offer: InstallOffer}
 *   | {type: "test" | "tested" | "install" | "installed"}} Event
 */

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "field":
      // A new state is drawn, which puts the switch back.
      if (state.turning !== null) return [{ ...state }];
      return [{ ...state, turning: Boolean(event.value), note: "" }, task("turned", event.value ? turnOn : turnOff)];
    case "turned": {
      const unanswered = state.turning && ["unasked", "off"].includes(event.answer);
      const note = unanswered ? _("The browser was not given permission, so notifications stay off.") : "";
      return [{ ...state, status: event.answer, turning: null, note }];
    }
    case "looked":
      return event.answer === state.status ? [state] : [{ ...state, status: event.answer, note: "" }];
    case "test":
      return [{ ...state, note: "" }, ask("tested", "post", "/api/me/push/test")];
    case "tested":
      return [
        { ...state, note: _("A test is on its way. If it does not come, check this device's notification settings.") },
      ];
    case "offer":
      return [{ ...state, offer: event.offer }];
    case "install":
      return [{ ...state, offer: null }, state.offer && call(install, state.offer)];
    case "installed":
      return [{ ...state, offer: null, installed: true }];
    case "failed":
      return [{ ...state, turning: null, note: event.error.message }];
    default:
      return [state];
  }
}

/** An offer works once. @param {InstallOffer} offer */
function install(offer) {
  offer.prompt().catch(() => {});
}

/** @param {State} state */
function drawSettings({ status, turning, note, offer, installed }) {
  const field = input("[name=push]");
  field.checked = turning ?? status === "on";
  field.disabled = !["on", "off", "unasked"].includes(status);
  const obstacle = status === "insecure" ? "" : obstacleInWords(status);
  draw("#push-note", turning ? _("Turning notifications on…") : note || obstacle);
  drawAttributes("#test-push", { hidden: status !== "on" || turning !== null });
  drawAttributes("#needs-https", { hidden: isSecureContext });
  const installable = isSecureContext && !installed;
  drawAttributes("#install", { hidden: !installable || !offer });
  drawAttributes("#install-on-ios", { hidden: !installable || !IOS });
  drawAttributes("#install-by-menu", { hidden: !installable || IOS || Boolean(offer) });
}

/** @type {State} */
const first = { status: pushStatus(), turning: null, note: "", offer: null, installed: isInstalled() };
const dispatch = run([first], update, (state) => keepingFocus(() => drawSettings(state), "[name=push]"));
listen($("#device"), dispatch);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  dispatch({ type: "offer", offer: /** @type {InstallOffer & typeof event} */ (event) });
});
addEventListener("appinstalled", () => dispatch({ type: "installed" }));
// It may have been changed in another tab, or in the browser's settings.
for (const type of ["focus", "storage"])
  addEventListener(type, () => dispatch({ type: "looked", answer: pushStatus() }));
