/** The end of a game: its moment, the check of the bag, and the next level. result.js says what is shown. */

/** @import { View } from "../lib/types.js" */
/** @import { Game, NextGame, Part } from "./state.js" */
import { gameUrl, request } from "../lib/api.js";
import { ask, call, task } from "../lib/effects.js";
import { recall, remember } from "../lib/memory.js";
import { animateEnding } from "../stage/animation.js";
import { announce } from "../stage/announcer.js";
import { byTurn } from "../stage/log.js";
import { isMoving, play } from "../stage/playback.js";
import { disarm, withStage } from "../stage/state.js";
import { toast } from "../ui/dialogs.js";
import { suggestedLevel } from "../ui/levels.js";
import { verify } from "./fairness.js";
import { rematchState } from "./rematch.js";
import { moodOf } from "./result.js";
import { freshView } from "./state.js";

/** @param {View} view */
async function checkBag(view) {
  return verify(view, await request("get", "/api/games/{id}/proof", { path: { id: view.id } }));
}

/** It also becomes the level that the home page offers. @param {View} view @param {string} level */
async function goToLevel({ variants, rated }, level) {
  const next = await request("post", "/api/games", { body: { mode: "cpu", level, variants, rated } });
  remember("new:cpu", { ...recall("new:cpu", {}), level });
  location.assign(gameUrl(next.id));
}

/** The level that the viewer has just beaten, alone against it. @param {View} view */
function beatenLevel(view) {
  const won = view.players.length === 2 && view.yours.length === 1 && view.outcome?.winner === view.yours[0];
  if (view.tournament) return null;
  return (won && view.players.find(({ level }) => level)?.level) || null;
}

/** Names the result's buttons, or is null while they are not on show. @param {Game} game */
function resultOnShow(game) {
  const { stage, nextLevel } = game;
  const { view } = stage;
  return view?.outcome && !isMoving(stage) ? `${rematchState(game, view)} ${nextLevel}` : null;
}

/** @param {Game} game @param {View} view @returns {NextGame} */
function lookInto(game, view) {
  if (game.verdict || !view.history.length || view.origin === "imported") return [game];
  const scores = beatenLevel(view) !== null && ask("scored", "get", "/api/history/scores");
  return [{ ...game, verdict: "checking" }, task("verified", checkBag, view), scores];
}

/** @type {Part} */
export const ending = {
  update(game, event) {
    const { stage, leaving } = game;
    const { view } = stage;
    if (!view) return null;
    switch (event.type) {
      case "next-level":
        return leaving || !game.nextLevel
          ? [game]
          : [{ ...game, leaving: true }, task("left", goToLevel, view, game.nextLevel)];
      case "scored":
        return [{ ...game, nextLevel: suggestedLevel(beatenLevel(view) ?? "", event.answer) }];
      case "watch-again":
        return withStage(
          game,
          play({ ...stage, slowly: true }, view.log.length - (byTurn(view.log).at(-1)?.length ?? 0)),
        );
      case "verified":
        return [{ ...game, verdict: event.answer }, call(announce, event.answer.text)];
      case "failed":
        if (event.of === "scored") return [game];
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
