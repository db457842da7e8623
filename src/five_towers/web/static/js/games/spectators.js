/** How many are watching an online game, and the link that lets others watch. */

/** @import { View } from "../lib/types.js" */
/** @import { Game, Part } from "./state.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { call } from "../lib/effects.js";
import { _, ngettext, number } from "../lib/language.js";
import { openDialog } from "../ui/dialogs.js";
import { shareBox } from "../ui/share.js";

/** @param {Game} game @param {View} view */
export function drawSpectators({ id, spectators, sharing }, view) {
  const told = spectators
    ? ngettext("One person is watching.", "{count} people are watching.", spectators)
    : _("Nobody is watching.");
  drawAttributes("#open-watch", { hidden: !view.policy.offers || !(view.to_act || view.history.length), title: told });
  drawPart("#open-watch span", spectators ? number(spectators) : _("Share"));
  drawPart("#watchers", told);
  drawPart("#watch-link", sharing, () => [sharing && shareBox(`/game/${id}`, _("Watch link"))]);
}

/** @type {Part} */
export const spectators = {
  update: (game, event) => (event.type === "share" ? [{ ...game, sharing: true }, call(openDialog, "watch")] : null),
};
