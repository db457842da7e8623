/** The buttons that several of a turn's prompts have. */

/** @import { View } from "../lib/types.js" */
/** @import { Button } from "./prompt.js" */
import { _ } from "../lib/language.js";

/** @param {View} view @returns {Button} */
export function takeBack({ can }) {
  const dim = !can.includes("takeback");
  return { key: "back", label: _("Take back"), icon: "undo", shortcut: "z", dim, event: { type: "takeback" } };
}

/** It skips the turn, or declines an effect. @param {string} label @param {"skip" | "stop"} [action] @returns {Button} */
export function pass(label, action = "stop") {
  return { key: "pass", label, shortcut: "p", event: { type: "propose", action, key: "pass" } };
}

/** @param {string} label @param {string[]} actions @returns {Button} */
export function confirm(label, actions) {
  return { key: "confirm", label, tone: "main", shortcut: "y", event: { type: "commit", actions } };
}

/** @param {string} [label] @returns {Button} */
export function cancel(label = _("Cancel")) {
  return { key: "cancel", label, shortcut: "Escape", event: { type: "cancel" } };
}
