/** The end of a game: the result, the check of the bag, and another game. */

/** @import { Button, Prompt } from "../stage/prompt.js" */
/** @import { View } from "../types.js" */
/** @import { Game, Part } from "./state.js" */
import { gameUrl, ROOT, replayUrl, request, statusOf } from "../api.js";
import { ask, call, task } from "../effects.js";
import { _ } from "../language.js";
import { announce } from "../stage/announcer.js";
import { byTurn } from "../stage/log.js";
import { play } from "../stage/playback.js";
import { withStage } from "../stage/state.js";
import { resultInWords, sentences, shortName } from "../words.js";
import { join, verify } from "./fairness.js";
import { freshView } from "./state.js";

/** An invite or a rematch that was called off before the deal. @param {View} view */
function neverBegun(view) {
  if (view.players.some((player) => !player.name))
    return [_("Game cancelled"), _("The invite was withdrawn or has expired.")];
  return [_("No rematch"), _("The offer was declined, withdrawn or has expired.")];
}

/** Who else has offered a rematch, if anyone. @param {View} view */
function offererOf({ rematch, yours }) {
  return rematch && !yours.includes(rematch.by) ? rematch.by : null;
}

/** @param {View} view @returns {Button} */
function nextGame(view) {
  const again = { key: "again", tone: "main", shortcut: "r" };
  if (!view.yours.length || !view.history.length || view.origin !== "played")
    return { ...again, label: _("New game"), href: `${ROOT}/` };
  return { ...again, label: offererOf(view) ? _("Accept rematch") : _("Rematch"), event: { type: "rematch" } };
}

/** @param {Game} game @param {View} view @returns {Prompt} */
export function endingPrompt({ verdict }, view) {
  const [title, text] =
    view.history.length || view.outcome?.reason !== "aborted" ? resultInWords(view) : neverBegun(view);
  const offerer = offererOf(view);
  const buttons = [
    !offerer &&
      view.log.at(-1)?.kind === "won" && {
        key: "replay",
        label: _("See the win again"),
        event: { type: "watch-again" },
      },
    view.history.length > 0 && { key: "review", label: _("Review the game"), href: replayUrl(view.id) },
    offerer !== null && { key: "decline", label: _("Decline"), event: { type: "decline-rematch" } },
    nextGame(view),
  ];
  return {
    title,
    text: sentences(text, offerer !== null && _("{name} wants a rematch.", { name: shortName(view, offerer) })),
    result: true,
    instead: typeof verdict === "object" ? (verdict?.text ?? "") : "",
    buttons: buttons.filter((button) => button !== false),
  };
}

/** @param {string} id */
async function enterRematch(id) {
  const next = await request("post", "/api/games/{id}/rematch", { path: { id } });
  if (!next.yours.length) await join(next, null);
  return next;
}

/** @param {View} view */
async function goToRematch(view) {
  // An offer can be called off at any moment. Asking again then makes a fresh one.
  const next = await enterRematch(view.id).catch((error) =>
    statusOf(error) === 409 ? enterRematch(view.id) : Promise.reject(error),
  );
  const lapsed = offererOf(view) && next.id !== view.rematch?.id ? "&lapsed" : "";
  location.assign(gameUrl(next.id) + (view.policy.offers ? `#after=${view.id}${lapsed}` : ""));
}

/** @param {View} view */
async function checkBag(view) {
  return verify(view, await request("get", "/api/games/{id}/proof", { path: { id: view.id } }));
}

/** @type {Part} */
export const ending = {
  update(game, event) {
    const { id, stage, leaving } = game;
    const { view } = stage;
    if (!view) return null;
    switch (event.type) {
      case "rematch":
        return leaving ? [game] : [{ ...game, leaving: true }, task("left", goToRematch, view)];
      case "decline-rematch":
        return [game, ask("commanded", "delete", "/api/games/{id}/rematch", { path: { id } })];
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
    const view = freshView(game, before);
    if (!view?.outcome || game.verdict || !view.history.length || view.origin === "imported") return null;
    return [{ ...game, verdict: "checking" }, task("verified", checkBag, view)];
  },
};
