/** The variants, in plain words. A standard game gets nothing from here. */

/** @import { Exposed, Summary } from "../lib/types.js" */
import { _, capital, listed, ngettext } from "../lib/language.js";

export const ONE_SWAP = "swaps=1";

/** "Three players, capture, one swap", or nothing. @param {Omit<Summary["rules"], "last_turn">} rules */
export function variantsInWords({ players, capture, swaps }) {
  const names = [
    players === 3 ? _("three players") : [],
    capture ? _("capture") : [],
    swaps ? ngettext("one swap", "{count}-swap Alchemist", swaps) : [],
  ];
  return capital(listed(names.flat(), "unit"));
}

/** "Sun can capture tower b." @param {Exposed[]} exposed @param {(seat: number) => string} nameOf */
export function exposedInWords(exposed, nameOf) {
  const told = exposed.map(({ seat, space: [tower], kind }) =>
    kind === "capture"
      ? _("{name} can capture tower {tower}.", { name: nameOf(seat), tower })
      : _("{name} can reclaim tower {tower}.", { name: nameOf(seat), tower }),
  );
  return told.join(" ");
}

/** "Rated, one swap", or nothing for a casual standard game. @param {{rules: Omit<Summary["rules"], "last_turn">, rated: boolean}} game */
export function termsInWords({ rules, rated }) {
  if (!rated) return variantsInWords(rules);
  return rules.swaps ? _("Rated, one swap") : _("Rated");
}
