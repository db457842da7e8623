/** "More options" in the dialog that starts a game. Until it is opened, the page says nothing of any variant. */

import { ROOT } from "../api.js";
import { $, $$, el } from "../dom.js";
import { EMBLEMS, emblem } from "../figures.js";
import { variantsInWords } from "../variants.js";
import { capital } from "../words.js";

/** @param {string} name @param {string} title @param {string} line */
function card(name, title, line) {
  return el("label", {}, el("input", { type: "checkbox", name }), el("span", {}, el("b", {}, title), ` ${line}`));
}

/** @param {string} name @param {string[][]} options Values and labels. @param {string} chosen */
function select(name, options, chosen) {
  return el(
    "select",
    { name },
    ...options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
}

/** @param {string[]} seats Who holds each at first, if there are to be three. */
export function optionFields(seats) {
  const levels = $$("#field-level input").map((radio) => radio.getAttribute("value") ?? "");
  const holders = [
    ["me", "A person on this device"],
    ["invite", "An invited friend"],
    ...levels.map((level) => [level, `CPU: ${capital(level)}`]),
  ];
  const rows = seats.map((holder, index) => {
    const sign = emblem(index + 1);
    sign.setAttribute("aria-hidden", "true");
    return el(
      "label",
      { class: "choice" },
      sign,
      el("span", {}, EMBLEMS[index]),
      select(`seat${index + 1}`, holders, holder),
    );
  });
  const limits = [["", "Any number"], ...["1", "2", "3"].map((limit) => [limit, `At most ${limit}`])];
  return [
    el(
      "div",
      { class: "cards" },
      card("capture", "Capture and reclaim", "A tall tower can take its neighbour."),
      card("three", "Three players", "People and CPUs, in any mix."),
    ),
    el(
      "fieldset",
      { id: "field-seats", class: "stack", hidden: true },
      el("legend", {}, "Seats, in order of play"),
      ...rows,
    ),
    el("label", { class: "choice" }, el("span", {}, "Alchemist's swaps"), select("swaps", limits, "")),
    el("a", { href: `${ROOT}/rules/variants`, target: "_blank" }, "Rules of the variants"),
  ];
}

/** What the form's fields ask for, which the summary line then repeats. @param {Record<string, string>} chosen */
export function readOptions({ three, capture, swaps, seat1, seat2, seat3 }) {
  const variants = [three && "players=3", capture && "capture", swaps && `swaps=${swaps}`].filter(Boolean).join(" ");
  $("#more small").textContent = variantsInWords(variants);
  return { variants, seats: three ? [seat1, seat2, seat3] : null };
}
