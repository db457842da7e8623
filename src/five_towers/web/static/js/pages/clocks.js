/** The clocks on offer. "" is untimed. */

import { _, ngettext } from "../language.js";

export const CLOCKS = ["", "3+2", "5+3", "10+5", "1d", "3d"];

/** Short enough for a button. @param {string} clock */
export function clockLabel(clock) {
  if (clock.endsWith("d")) return ngettext("{count} day", "{count} days", Number.parseInt(clock, 10));
  return clock || _("Untimed");
}
