/** How many are watching an online game, and the link that lets others watch. */

/** @import { View } from "../types.js" */
/** @import { Game, Part } from "./state.js" */
import { openDialog } from "../dialogs.js";
import { call } from "../effects.js";
import { _, ngettext, number } from "../language.js";
import { shareBox } from "../share.js";
import { drawAttributes, drawPart, drawText } from "../stage/parts.js";

/** @param {Game} game @param {View} view */
export function drawSpectators({ id, spectators, sharing }, view) {
  const told = spectators
    ? ngettext("One person is watching.", "{count} people are watching.", spectators)
    : _("Nobody is watching.");
  drawAttributes("#open-watch", { hidden: !view.policy.offers || !(view.to_act || view.history.length), title: told });
  drawText("#open-watch span", spectators ? number(spectators) : _("Share"));
  drawText("#watchers", told);
  drawPart("#watch-link", sharing, () => [sharing && shareBox(`/game/${id}`, _("Watch link"))]);
}

/** @type {Part} */
export const spectators = {
  update: (game, event) => (event.type === "share" ? [{ ...game, sharing: true }, call(openDialog, "watch")] : null),
};
