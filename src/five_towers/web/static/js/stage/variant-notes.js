/** Names a game's variants on the stage, and explains them beside the stones. */

import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { View } from "../lib/types.js" */
import { drawPart } from "../lib/draw.js";
import { _, ngettext } from "../lib/language.js";
import { variantsInWords } from "../ui/variants.js";
import { sentences } from "../ui/words.js";

/** @param {View["rules"]} rules */
function notes({ capture, players, swaps }) {
  return sentences(
    capture &&
      _(
        "A diamond shows who can capture a tower. The emblem in a gap is the claimant's, and an arrow round it means that they can reclaim with a Warrior or an Assassin.",
      ),
    players === 3 && _("The Merchant's player chooses whom to trade with."),
    swaps !== null &&
      ngettext("The Alchemist makes at most one swap.", "The Alchemist makes at most {count} swaps.", swaps),
  );
}

/** @param {View["rules"]} rules */
export function drawVariants(rules) {
  const name = variantsInWords(rules);
  const note = (/** @type {string} */ told) => [
    name &&
      el(
        "p",
        { class: "callout" },
        el("b", {}, `${name}. `),
        told,
        " ",
        el("a", { href: `${ROOT}/rules/variants` }, _("Rules of the variants")),
      ),
  ];
  drawPart("#variant-name", name);
  drawPart("#stones .variant-notes", notes(rules), note);
  drawPart("#menu .variant-notes", name, () => note(""));
}
