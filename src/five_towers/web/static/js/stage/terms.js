/** Names a game's variants on the stage, and explains them beside the stones. */

import { ROOT } from "../api.js";
import { $, $$, el, patch } from "../dom.js";
import { swapLimit, variantsInWords } from "../variants.js";
import { several } from "../words.js";

/** @param {string} variants */
function notes(variants) {
  const limit = swapLimit(variants);
  return [
    variants.includes("capture") &&
      "A diamond shows who can capture a tower. The emblem in a gap is the claimant's, and an arrow round it means that they can reclaim with a Warrior or an Assassin.",
    variants.includes("players=3") && "The Merchant's player chooses whom to trade with.",
    limit > 0 && `The Alchemist makes at most ${several(limit, "swap")}.`,
  ];
}

/** @param {string} variants */
export function drawVariants(variants) {
  const name = variantsInWords(variants);
  patch($("#variant-name"), [name]);
  for (const place of $$(".variant-notes")) {
    const told = place.closest("#stones") ? notes(variants).filter(Boolean).join(" ") : "";
    const link = el("a", { href: `${ROOT}/rules/variants` }, "Rules of the variants");
    place.hidden = !name;
    patch(place, name ? [el("b", {}, `${name}. `), `${told} `, link] : []);
  }
}
