/** The question before a block. */

import { _ } from "../lib/language.js";
import { confirmed } from "../ui/dialogs.js";

/** @param {string} name */
export function askToBlock(name) {
  const effects = [
    _("They cannot challenge you, offer you a rematch or send you messages."),
    _("You will not meet in the lobby or in a quick match."),
    _("They are not told. You can undo this in the lobby, under Players."),
  ];
  return confirmed(_("Block {name}?", { name }), effects, _("Block"));
}
