/** The player's settings. Each is remembered under its own name, and a change reaches every open tab. */

import { recall, remember } from "../lib/memory.js";

/**
 * @typedef {object} Settings
 * @property {"" | "light" | "dark"} theme "" follows the device.
 * @property {keyof typeof SPEEDS} speed Of animation.
 * @property {boolean} sound And vibration.
 * @property {boolean} confirm Every move, and not only falls, trades and skips.
 * @property {boolean} threats
 * @property {boolean} counter
 * @property {boolean} muted Opponents' messages.
 */

/** How long an animation takes at each speed, against its normal length. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, off: 0 };

/** What each setting may be. The first is its default. */
const CHOICES = {
  theme: ["", "light", "dark"],
  speed: ["normal", "slow", "fast", "off"],
  sound: [true, false],
  confirm: [false, true],
  threats: [true, false],
  counter: [false, true],
  muted: [false, true],
};

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export function settings() {
  const known = Object.entries(CHOICES).map(([name, /** @type {unknown[]} */ choices]) => {
    const stored = recall(name, choices[0]);
    return [name, choices.find((choice) => choice === stored) ?? choices[0]];
  });
  return /** @type {Settings} */ (Object.fromEntries(known));
}

/** @template {keyof Settings} Name @param {Name} name @param {Settings[Name]} value */
export function change(name, value) {
  remember(name, value);
  announce();
}

/** Tell this page, theme.js included, that what is stored may have changed. */
export function announce() {
  dispatchEvent(new CustomEvent("settings", { detail: settings() }));
}

/** @param {(settings: Settings) => void} listener */
export function onChange(listener) {
  addEventListener("settings", (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** Whether the device asks for less motion, which outranks the chosen speed. */
export function reducedMotion() {
  return STILL.matches;
}

/** Multiply an animation's length by this. It is 0 when nothing should move. */
export function motionScale() {
  return reducedMotion() ? 0 : SPEEDS[settings().speed];
}

addEventListener("storage", ({ key }) => (!key || key.replace("five-towers:", "") in CHOICES) && announce());
addEventListener("pageshow", ({ persisted }) => persisted && announce());
STILL.addEventListener("change", announce);
