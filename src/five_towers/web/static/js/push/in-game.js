/** Notifications, from a game's page: offering them while the player waits, and keeping the icon's badge true. */

import { freshView } from "../games/state.js";
import { setWaitsHere } from "../install/background.js";
/** @import { Prompt } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game, Part } from "../games/state.js" */
import { ROOT } from "../lib/api.js";
import { call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { toast } from "../ui/dialogs.js";
import { obstacleInWords, turnOn } from "./subscription.js";

/**
 * A wait that may be long gets a button, where there is room for one. Nothing is asked until it is pressed.
 * @param {Game} game @param {View} view @param {Prompt} prompt @returns {Prompt}
 */
export function withOfferToNotify({ push }, view, prompt) {
  const slow = Boolean(view.clock?.endsWith("d"));
  const long = view.to_act ? slow || !view.clock : slow || view.listing !== "quick";
  const buttons = prompt.buttons ?? [];
  if (!long || !view.policy.offers || !view.yours.length || buttons.length > (view.to_act ? 0 : 1)) return prompt;
  const offer = { key: "notify", shortcut: "f", icon: "bell", label: _("Notify me") };
  if (push === "unasked") return { ...prompt, buttons: [...buttons, { ...offer, event: { type: "notify" } }] };
  if (push === "asking") return { ...prompt, buttons: [...buttons, offer] };
  // The You page says what it would take.
  const explained = slow && view.to_act && (push === "insecure" || push === "not-installed");
  return explained ? { ...prompt, buttons: [{ ...offer, href: `${ROOT}/me#device` }] } : prompt;
}

/** As the feed's `waitsForYou`. @param {View} view */
function waitsForYou({ yours, to_act, policy, clock, draw_offers }) {
  if (!yours.length || !to_act || !(policy.offers || clock)) return false;
  return yours.includes(to_act) || (draw_offers.length > 0 && !draw_offers.some((seat) => yours.includes(seat)));
}

/** @type {Part} */
export const notifications = {
  update(game, event) {
    if (event.type === "notify") return [{ ...game, push: "asking" }, task("notifying", turnOn)];
    if (event.type === "failed" && event.of === "notifying") {
      return [{ ...game, push: "unasked" }, call(toast, event.error)];
    }
    if (event.type !== "notifying") return null;
    const told =
      event.answer === "on"
        ? _("This device will tell you. You can turn that off on the You page.")
        : obstacleInWords(event.answer);
    return [{ ...game, push: event.answer }, told !== "" && call(toast, told)];
  },

  follow(game, before) {
    const view = freshView(game, before);
    return view && view.status !== "waiting" ? [game, call(setWaitsHere, waitsForYou(view))] : null;
  },
};
