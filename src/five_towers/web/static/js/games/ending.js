/** The end of a game: its moment, and the check of the bag. result.js says what is shown. */

/** @import { View } from "../lib/types.js" */
/** @import { Game, NextGame, Part } from "./state.js" */
import { request } from "../lib/api.js";
import { call, task } from "../lib/effects.js";
import { animateEnding } from "../stage/animation.js";
import { announce } from "../stage/announcer.js";
import { byTurn } from "../stage/log.js";
import { isMoving, play } from "../stage/playback.js";
import { disarm, withStage } from "../stage/state.js";
import { toast } from "../ui/dialogs.js";
import { verify } from "./fairness.js";
import { rematchState } from "./rematch.js";
import { moodOf } from "./result.js";
import { freshView } from "./state.js";

/** @param {View} view */
async function checkBag(view) {
  return verify(view, await request("get", "/api/games/{id}/proof", { path: { id: view.id } }));
}

/** Names the result's buttons, or is null while they are not on show. @param {Game} game */
function resultOnShow(game) {
  const { stage, climb } = game;
  const { view } = stage;
  return view?.outcome && !isMoving(stage)
    ? `${rematchState(game, view)} ${climb.final && climb.ladder?.match?.result}`
    : null;
}

/** @param {Game} game @param {View} view @returns {NextGame} */
function lookInto(game, view) {
  if (game.verdict || !view.history.length || view.origin === "imported") return [game];
  return [{ ...game, verdict: "checking" }, task("verified", checkBag, view)];
}

/** @type {Part} */
export const ending = {
  update(game, event) {
    const { stage } = game;
    const { view } = stage;
    if (!view) return null;
    switch (event.type) {
      case "watch-again":
        return withStage(
          game,
          play({ ...stage, slowly: true }, view.log.length - (byTurn(view.log).at(-1)?.length ?? 0)),
        );
      case "verified":
        return [{ ...game, verdict: event.answer }, call(announce, event.answer.text)];
      case "failed":
        // The next view, after reconnecting, tries again.
        return event.of === "verified" ? [{ ...game, verdict: null }] : null;
      default:
        return null;
    }
  },

  follow(game, before) {
    const { view } = game.stage;
    if (!view?.outcome) return null;
    const [next, ...effects] = freshView(game, before) ? lookInto(game, view) : [game];
    const [shown, was] = [resultOnShow(game), resultOnShow(before)];
    if (shown === null || shown === was || !before.stage.view) return [next, ...effects];
    const moment = was === null && view.history.length > 0 && call(animateEnding, moodOf(view));
    // News of the game in play would lie over its result.
    return [...withStage(next, disarm(next.stage)), ...effects, moment, was === null && call(toast, "")];
  },
};
