/** The clocks on offer, and the fields for any other. "" is untimed. */

import { el } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { chips, select } from "./fields.js";

export const CLOCKS = ["", "3+2", "5+3", "10+5", "1d", "3d"];

/**
 * The fields, by name. With `clock` at "custom", `pace` says whether the minutes and seconds count, or the days.
 * @typedef {{clock: string, pace: string, minutes: string, seconds: string, days: string}} ClockChoices
 */

/** Short enough for a button. @param {string} clock */
export function clockLabel(clock) {
  if (clock.endsWith("d")) return ngettext("{count} day", "{count} days", Number.parseInt(clock, 10));
  return clock || _("Untimed");
}

/** As the server takes it. @param {ClockChoices} choices */
export function clockOf({ clock, pace, minutes, seconds, days }) {
  if (clock !== "custom") return clock || null;
  return pace === "days" ? `${Number(days)}d` : `${Number(minutes)}+${Number(seconds)}`;
}

/** @param {string} name @param {string} label @param {string} value @param {{min: number, max: number, step?: number}} range */
export function amount(name, label, value, range) {
  const inputmode = range.step ? "decimal" : "numeric";
  const field = el("input", { type: "number", inputmode, required: true, name, value, ...range });
  return el("label", { "data-key": name }, el("small", {}, label), field);
}

/** @param {ClockChoices} choices */
function customFields({ pace, minutes, seconds, days }) {
  const paces = [
    ["minutes", _("Minutes")],
    ["days", _("Days")],
  ];
  return el(
    "div",
    { id: "custom-clock" },
    el("label", {}, el("small", {}, _("Count in")), select("pace", paces, pace)),
    pace === "days" && amount("days", _("Days per turn"), days, { min: 1, max: 14 }),
    pace !== "days" && amount("minutes", _("Minutes each"), minutes, { min: 0.5, max: 180, step: 0.5 }),
    pace !== "days" && amount("seconds", _("Seconds a turn"), seconds, { min: 0, max: 180 }),
  );
}

/** @param {ClockChoices} choices @param {string[]} [offered] */
export function clockFields(choices, offered = CLOCKS) {
  const legend = offered.includes("1d")
    ? _("Clock: minutes + seconds a turn, or days per turn")
    : _("Clock: minutes + seconds a turn");
  const clocks = [...offered.map((clock) => [clock, clockLabel(clock)]), ["custom", _("Custom")]];
  return [chips("clock", legend, clocks, choices.clock), choices.clock === "custom" && customFields(choices)];
}
