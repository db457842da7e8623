/** The CPU's levels as players meet them: a face, a name and a line each. */

/** @import { Schemas } from "../lib/types.js" */
import { el, svg } from "../lib/dom.js";
import { _ } from "../lib/language.js";

/** Weakest first. @type {Record<string, {name: string, line: string}>} */
export const LEVELS = {
  novice: { name: _("Novice"), line: _("I build at my own pace, and never see your plans coming.") },
  casual: { name: _("Casual"), line: _("I take any win I can reach, and block the threats I see.") },
  expert: { name: _("Expert"), line: _("I count every stone, and play out thousands of games.") },
  master: { name: _("Master"), line: _("I guess your hand from the way you play.") },
};

const WINS_TO_MOVE_UP = 3;

/** A level that only programs choose wears the expert's. @param {string} level */
export function face(level) {
  const href = `#face-${level in LEVELS ? level : "expert"}`;
  return svg("svg", { class: "face", "aria-hidden": true }, svg("use", { href }));
}

/**
 * The next level, for someone who has beaten this one a few times and has hardly tried the next.
 * @param {string} level @param {Record<string, Schemas["Score"]>} scores From GET /api/history/scores.
 */
export function suggestedLevel(level, scores) {
  const order = Object.keys(LEVELS);
  const next = level in LEVELS ? order[order.indexOf(level) + 1] : undefined;
  if (!next || (scores[level]?.won ?? 0) < WINS_TO_MOVE_UP) return null;
  const { won = 0, drawn = 0, lost = 0 } = scores[next] ?? {};
  return won + drawn + lost < WINS_TO_MOVE_UP ? next : null;
}

/** A field named "level": the faces, and what the chosen one says. @param {string} chosen */
export function levelField(chosen) {
  const choices = Object.entries(LEVELS).map(([level, { name }]) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name: "level", value: level, checked: level === chosen }),
      el("span", {}, face(level), name),
    ),
  );
  return el(
    "fieldset",
    { id: "field-level", class: "chips chips-4 levels" },
    el("legend", { class: "unseen" }, _("Level")),
    ...choices,
    el("p", { class: "saying", "aria-live": "polite" }, LEVELS[chosen]?.line),
  );
}
