/** What is shown once a game is over. */

import { isOnLadder, matchInWords, waysUp } from "../ladder/in-game.js";
import { gameUrl, ROOT, replayUrl } from "../lib/api.js";
/** @import { Button, Prompt } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game } from "./state.js" */
import { drawPart } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { ratingInWords } from "../ratings/in-game.js";
import { byTurn } from "../stage/log.js";
import { waysToStandings } from "../tournaments/in-game.js";
import { isYou, resultInWords, sentences, shortName } from "../ui/words.js";
import { rematchButtons, rematchInWords, rematchState } from "./rematch.js";

/** How the end feels on this device. @param {View} view @returns {NonNullable<Prompt["result"]>} */
export function moodOf({ outcome, result, yours, players }) {
  const winner = outcome?.winner;
  if (result === "lost") return "lose";
  if (!winner || !yours.length) return "even";
  return yours.includes(winner) && !players[winner - 1].left ? "win" : "lose";
}

/** How a game was won on the board, if the winning turn says more than its result does. @param {View} view */
function winInWords(view) {
  const events = byTurn(view.log).at(-1) ?? [];
  const win = events.at(-1);
  if (win?.kind !== "won" || view.players.some(({ left }) => left)) return null;
  const placed = events.filter(({ kind }) => kind === "placed");
  const [you, last] = [isYou(view, win.seat), events.at(-2)];
  const facts = { name: shortName(view, win.seat), count: placed.length, tower: last?.spaces[0]?.[0] ?? "" };
  if (view.center && placed.length > 1) {
    return you
      ? _("You reached the center with a chain of {count} stones.", facts)
      : _("{name} reached the center with a chain of {count} stones.", facts);
  }
  if (view.center)
    return you
      ? _("You reached the center from a full tower.")
      : _("{name} reached the center from a full tower.", facts);
  if (last?.kind === "swapped")
    return you
      ? _("You took all five bases with the Alchemist.")
      : _("{name} took all five bases with the Alchemist.", facts);
  if (last?.kind !== "placed") return null;
  return you
    ? _("You took all five bases, ending with tower {tower}.", facts)
    : _("{name} took all five bases, ending with tower {tower}.", facts);
}

/** @param {View} view */
function headlineOf(view) {
  if (view.history.length || view.challenge || view.outcome?.reason !== "aborted") {
    const [title, why] = resultInWords(view);
    return [title, winInWords(view) ?? why];
  }
  if (view.previous) return [_("No rematch"), _("The offer was declined, withdrawn or has expired.")];
  if (view.listing !== "quick") return [_("Game cancelled"), _("The invite was withdrawn or has expired.")];
  return view.yours.length
    ? [_("Search ended"), _("You are no longer waiting for an opponent.")]
    : [_("Game cancelled"), _("Its player is no longer waiting.")];
}

/** After a game that was never dealt. @param {View} view @returns {Button[]} */
function waysBack({ previous, listing, yours }) {
  const home = { key: "again", tone: "main", shortcut: "r", label: _("New game"), href: `${ROOT}/` };
  if (previous) return [{ key: "previous", shortcut: "v", label: _("The last game"), href: gameUrl(previous) }, home];
  if (listing !== "quick" || !yours.length) return [home];
  const seek = { key: "seek", tone: "main", shortcut: "y", label: _("Search again"), event: { type: "seek-again" } };
  return [{ ...home, tone: "" }, seek];
}

/** @param {Game} game @param {View} view @returns {Button[]} */
function waysOn(game, view) {
  if (view.tournament) return waysToStandings(game, view);
  const follows = view.yours.length ? view.origin === "played" : rematchState(game, view) === "begun";
  if (!view.history.length) return waysBack(view);
  if (!follows) return waysBack({ ...view, previous: null });
  const buttons = rematchButtons(game, view);
  return isOnLadder(view) ? waysUp(game, buttons[0]) : buttons;
}

/** @param {Game} game @param {View} view @returns {Button[]} */
function footerOf({ verdict }, view) {
  const again = {
    key: "replay",
    label: _("See the win again"),
    icon: "again",
    shortcut: "w",
    event: { type: "watch-again" },
  };
  const footer = view.log.at(-1)?.kind === "won" ? [again] : [];
  if (typeof verdict === "string" || !verdict?.text || (verdict.ok && view.mode !== "online")) return footer;
  const mark = verdict.ok
    ? { label: _("The bag was fair"), icon: "verified", tone: "verified" }
    : { label: _("The bag failed its check"), icon: "close", tone: "failed" };
  return [...footer, { key: "fair", opens: "fair", shortcut: "f", ...mark }];
}

/** @param {Game} game @param {View} view @returns {Prompt} */
export function endingPrompt(game, view) {
  const [[title, text], result] = [headlineOf(view), moodOf(view)];
  const review = { key: "review", label: _("Review the game"), shortcut: "v", href: `${replayUrl(view.id)}?review` };
  const comfort = result === "lose" && view.log.at(-1)?.kind === "won" && _("The review shows where it turned.");
  const match = matchInWords(game, view);
  return {
    title: match.title ?? title,
    text: sentences(
      text,
      match.text,
      rematchInWords(game, view) || ratingInWords(game, view) || (!match.text && comfort),
    ),
    result,
    buttons: [...(view.log.some(({ turn }) => turn > 0) ? [review] : []), ...waysOn(game, view)],
    footer: footerOf(game, view),
  };
}

/** @param {Game} game */
export function drawVerdict({ verdict }) {
  drawPart("#verdict", typeof verdict === "string" ? "" : (verdict?.text ?? ""));
}
