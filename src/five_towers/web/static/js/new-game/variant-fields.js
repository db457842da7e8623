/** The seats and variants in the dialog that starts a game. Until "More options" is opened, it names only one swap. */

/** @import { Choices, Way } from "./choices.js" */
import { ROOT } from "../lib/api.js";
import { ON_DEVICE } from "../lib/device.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { select, toggle } from "../ui/fields.js";
import { EMBLEMS, emblem } from "../ui/figures.js";
import { LEVELS, levelLabel } from "../ui/levels.js";
import { namesOf, seatsOf } from "./choices.js";

/** @param {number} seat */
function sign(seat) {
  const picture = emblem(seat);
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/** For people who share this device. @param {Way} way @param {Choices} choices */
export function nameFields(way, choices) {
  const rows = namesOf(way, choices).map((value, index) => {
    const placeholder = EMBLEMS[index];
    const label = _("Name of the player who is {emblem}", { emblem: placeholder });
    const attributes = { value, placeholder, maxlength: 40, autocomplete: "off", "aria-label": label };
    return el("label", { class: "choice" }, sign(index + 1), el("input", { name: `name${index + 1}`, ...attributes }));
  });
  const legend = el("legend", {}, _("Names, if you like"));
  return rows.length > 0 && el("fieldset", { id: "field-names", class: "stack" }, legend, ...rows);
}

/** @param {string} holder @param {number} index */
function seatField(holder, index) {
  const holders = [
    ["me", _("A person on this device")],
    ...(ON_DEVICE ? [] : [["invite", _("An invited friend")]]),
    ...Object.keys(LEVELS).map((level) => [level, levelLabel(level)]),
  ];
  const field = select(`seat${index + 1}`, holders, holder);
  return el("label", { class: "choice" }, sign(index + 1), el("span", {}, EMBLEMS[index]), field);
}

/** @param {string} swaps */
export function swapsField(swaps) {
  const limits = [["", _("Any number")], ...[1, 2, 3].map((limit) => [`${limit}`, _("At most {limit}", { limit })])];
  return el(
    "label",
    { class: "choice", id: "field-swaps" },
    el("span", {}, _("Alchemist's swaps")),
    select("swaps", limits, swaps),
  );
}

/** @param {Way} way @param {Choices} choices */
export function variantFields(way, choices) {
  return [
    toggle("capture", _("Capture and reclaim"), _("A tall tower can take its neighbour."), choices.capture),
    !choices.opponent && toggle("three", _("Three players"), _("People and CPUs, in any mix."), choices.three),
    choices.three &&
      el(
        "fieldset",
        { id: "field-seats", class: "stack" },
        el("legend", {}, _("Seats, in order of play")),
        ...seatsOf(way, choices).map(seatField),
      ),
    el("a", { href: `${ROOT}/rules/variants`, target: "_blank" }, _("Rules of the variants")),
  ];
}
