/** Fields of a form. Options are pairs of a value and its label. */

import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";

/** @param {string} name @param {string} legend @param {string[][]} options @param {string} chosen */
export function chips(name, legend, options, chosen) {
  const labels = options.map(([value, label]) =>
    el("label", {}, el("input", { type: "radio", name, value, checked: value === chosen }), el("span", {}, label)),
  );
  return el("fieldset", { class: "chips", id: `field-${name}` }, el("legend", {}, legend), ...labels);
}

/** @param {string} name @param {string} title @param {string} line @param {unknown} on */
export function toggle(name, title, line, on) {
  return el(
    "label",
    { class: "switch", "data-key": name },
    el("span", {}, el("b", {}, title), " ", el("small", {}, line)),
    el("input", { type: "checkbox", name, checked: Boolean(on) }),
  );
}

/** @param {boolean} on */
export function oneSwapToggle(on) {
  return toggle("one-swap", _("One swap"), _("The Alchemist swaps just once. Longer games, won more by skill."), on);
}

/** @param {string} name @param {string[][]} options @param {string} chosen */
export function select(name, options, chosen) {
  const items = options.map(([value, label]) => el("option", { value, selected: value === chosen }, label));
  return el("select", { name }, ...items);
}
