/** A rematch is offered and answered on the finished board. When it starts, everyone there goes on to it. */

/** @import { Button } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game, NextGame, Part } from "./state.js" */
import { gameUrl, request, statusOf } from "../lib/api.js";
import { ask, call, go, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { playSound } from "../stage/sounds.js";
import { toast } from "../ui/dialogs.js";
import { shortName } from "../ui/words.js";
import { join } from "./fairness.js";
import { freshView } from "./state.js";

/** @param {string} id */
async function enter(id) {
  const next = await request("post", "/api/games/{id}/rematch", { path: { id } });
  return next.yours.length ? next : join(next, null);
}

/** An offer can be called off at any moment. Asking again then makes a fresh one. @param {string} id */
function offerOrAccept(id) {
  return enter(id).catch((error) => (statusOf(error) === 409 ? enter(id) : Promise.reject(error)));
}

/** How the rematch stands for this viewer. @param {Game} game @param {View} view */
export function rematchState({ rematch: { entered } }, { rematch, next_game, yours, policy }) {
  if (next_game) return policy.offers || !yours.length ? "begun" : "none";
  if (!rematch || !policy.offers) return "none";
  return yours.includes(rematch.by) || entered === rematch.id ? "waiting" : "asked";
}

/** @param {Game} game @param {View} view */
export function rematchInWords(game, view) {
  const state = rematchState(game, view);
  if (state === "asked") return _("{name} wants a rematch.", { name: shortName(view, view.rematch?.by ?? 1) });
  if (state === "waiting") return _("Waiting for an answer to the rematch…");
  return state === "none" && game.rematch.refused ? _("The rematch was turned down.") : "";
}

/** @param {Game} game @param {View} view @returns {Button[]} */
export function rematchButtons(game, view) {
  const again = { key: "again", tone: "main", shortcut: "r" };
  const decline = { key: "decline", shortcut: "n", event: { type: "decline-rematch" } };
  switch (rematchState(game, view)) {
    case "begun":
      return [{ ...again, label: _("Go to the rematch"), href: gameUrl(view.next_game ?? "") }];
    case "waiting":
      return [{ ...decline, label: _("Withdraw the offer") }];
    case "asked":
      return [
        { ...decline, label: _("Decline") },
        { ...again, label: _("Accept rematch"), event: { type: "rematch" } },
      ];
    default:
      return [{ ...again, label: _("Rematch"), event: { type: "rematch" } }];
  }
}

/** @param {Game} game @param {Partial<Game["rematch"]>} changes @returns {Game} */
function noting(game, changes) {
  return { ...game, rematch: { ...game.rematch, ...changes } };
}

/** An answer and the socket may both name the game, and the page leaves once.
 * @param {Game} game @param {string} id @param {"assign" | "replace"} [how] @returns {NextGame}
 */
function goTo(game, id, how) {
  return game.leaving ? [game] : [{ ...game, leaving: true }, go(gameUrl(id), how)];
}

/** @type {Part} */
export const rematch = {
  update(game, event) {
    const { id, leaving } = game;
    switch (event.type) {
      case "rematch":
        if (game.rematch.asking || leaving) return [game];
        return [noting(game, { asking: true, refused: false }), task("rematched", offerOrAccept, id)];
      case "rematched": {
        const next = noting(game, { asking: false, entered: event.answer.id });
        return event.answer.status === "waiting" ? [next] : goTo(next, event.answer.id);
      }
      case "decline-rematch":
        return [
          noting(game, { declined: game.stage.view?.rematch?.id ?? null }),
          ask("commanded", "delete", "/api/games/{id}/rematch", { path: { id } }),
        ];
      case "failed":
        return event.of === "rematched" ? [noting(game, { asking: false }), call(toast, event.error)] : null;
      default:
        return null;
    }
  },

  follow(game, before) {
    const [view, last] = [freshView(game, before), before.stage.view];
    if (view?.status === "waiting" && view.previous) return goTo(game, view.previous, "replace");
    if (!view || !last) return null;
    if (view.next_game && view.next_game !== last.next_game) return goTo(game, view.next_game);
    const [state, was] = [rematchState(game, view), rematchState(before, last)];
    if (state === was) return null;
    const refused = was === "waiting" && state === "none" && game.rematch.declined !== last.rematch?.id;
    return [noting(game, { refused }), state === "asked" && call(playSound, "turn")];
  },
};
