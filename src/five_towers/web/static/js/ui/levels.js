/** The CPU's levels as players meet them: a face, a name, a title and a line each. */

import { el, icon, svg } from "../lib/dom.js";
import { _ } from "../lib/language.js";

/** Weakest first. words/names.py has the names too. @type {Record<string, {name: string, title: string, line: string}>} */
export const LEVELS = {
  novice: { name: "Pip", title: _("Novice"), line: _("I build at my own pace, and never see your plans coming.") },
  grabber: { name: "Hazel", title: _("Grabber"), line: _("Every free base is mine. Who cares about the center?") },
  wrecker: { name: "Bruno", title: _("Wrecker"), line: _("I flatten low towers. Tall ones make me dizzy.") },
  hoarder: { name: "Mochi", title: _("Hoarder"), line: _("I skip until my cheeks are full, and then I spend it all.") },
  casual: { name: "Cleo", title: _("Casual"), line: _("I take any win I can reach, and block the threats I see.") },
  trader: { name: "Rico", title: _("Trader"), line: _("My Merchant waits until your hand is worth taking.") },
  expert: { name: "Felix", title: _("Expert"), line: _("I count every stone, and play out thousands of games.") },
  ambusher: { name: "Kira", title: _("Ambusher"), line: _("You will see my Farmers when it is too late.") },
  master: { name: "Minerva", title: _("Master"), line: _("I guess your hand from the way you play.") },
};

/** A level that only programs choose wears the expert's. @param {string} level */
export function face(level) {
  const href = `#face-${level in LEVELS ? level : "expert"}`;
  return svg("svg", { class: "face", "aria-hidden": true }, svg("use", { href }));
}

/** For a list that has people in it too. @param {string} level */
export function levelLabel(level) {
  return _("{name} (CPU)", { name: LEVELS[level]?.name ?? level });
}

/** @param {string} level @param {boolean} crowned Whether the player has won its crown. */
export function portrait(level, crowned) {
  const crown = el("i", { class: "crown", role: "img", "aria-label": _("crown won") }, icon("crown"));
  return el("i", { class: "crownable" }, face(level), crowned && crown);
}

/** A field named "level": the faces, and what the chosen one says. @param {string} chosen @param {string[]} [crowns] */
export function levelField(chosen, crowns = []) {
  const choices = Object.entries(LEVELS).map(([level, { name, title }]) =>
    el(
      "label",
      { title },
      el("input", { type: "radio", name: "level", value: level, checked: level === chosen }),
      el("span", {}, portrait(level, crowns.includes(level)), name, el("small", { class: "unseen" }, ` ${title}`)),
    ),
  );
  const { title, line } = LEVELS[chosen] ?? {};
  return el(
    "fieldset",
    { id: "field-level", class: "chips levels" },
    el("legend", { class: "unseen" }, _("Level")),
    ...choices,
    el("p", { class: "saying", "aria-live": "polite" }, el("q", {}, el("b", {}, title), " ", line)),
  );
}
