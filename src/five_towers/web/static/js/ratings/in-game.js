/** The ratings in a rated game: beside the names, and what its result did to them. */

/** @import { Extra } from "../stage/players.js" */
/** @import { Prompt } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game, Part } from "../games/state.js" */
import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { after, ask } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { isMoving } from "../stage/playback.js";
import { LEVELS } from "../ui/levels.js";
import { playerName } from "../ui/names.js";
import { changeInFigures, ratingMark } from "./marks.js";

const AGAIN = 2000;

/** The change waits for the last move to be shown, as it would give the result away.
 * @param {Game} game @param {number} seat @returns {Extra}
 */
export function ratingOf({ ratings, stage }, seat) {
  const rating = ratings.seats[seat - 1];
  if (!rating) return {};
  const { value, provisional, change } = rating;
  const early = isMoving(stage) || !stage.view?.outcome;
  return { rating: early ? { value: value - (change ?? 0), provisional } : { value, provisional, change } };
}

/** For a player, once the game is counted. @param {Game} game @param {View} view */
export function ratingInWords({ ratings: { seats, unplayed } }, { yours: [seat], players, result }) {
  const [own, other, level] = [seats[seat - 1], seats[2 - seat], LEVELS[players[2 - seat]?.level ?? ""]];
  if (own?.change === null && unplayed) return _("It ended before both had moved, so your rating stays as it is.");
  if (!own || own.change === null) return "";
  const facts = { rating: String(own.value), change: changeInFigures(own.change) };
  if (level && result === "won" && !own.change && own.value >= (other?.ceiling ?? Infinity)) {
    return _("{level} cannot raise your rating of {rating}.", { ...facts, level: level.name });
  }
  return own.provisional
    ? _("Your provisional rating is {rating} ({change}).", facts)
    : _("Your rating is {rating} ({change}).", facts);
}

/** Before the deal: the rating of whoever waits in the game. @param {Game} game @param {View} view */
export function ratedNote({ ratings }, view) {
  const place = view.players.findIndex(({ name }, index) => name && !view.yours.includes(index + 1));
  const rating = ratings.seats[place];
  return rating ? el("p", {}, playerName(view.players[place], { link: true }), " ", ratingMark(rating)) : null;
}

/** For a guest at a rated game's free seat. They come back here afterwards. @param {Game} game @param {View} view @returns {Prompt | null} */
export function accountPrompt({ id, arrival, ratings }, view) {
  if (!view.rated || !ratings.asGuest) return null;
  const href = `${ROOT}/sign-up?next=/game/${id}${arrival.invite ? `#invite=${arrival.invite}` : ""}`;
  const buttons = [{ key: "account", shortcut: "y", tone: "main", label: _("Make an account, or sign in"), href }];
  return { title: _("It is rated."), text: _("You need an account to join."), instead: "", buttons };
}

/** @type {Part} */
export const ratings = {
  update(game, event) {
    const again = after(AGAIN, /** @type {const} */ ({ type: "rate-again" }));
    switch (event.type) {
      case "rated": {
        const { seats, unplayed, needs_account: asGuest } = event.answer;
        // An answer from before the end may come after the one that has the changes.
        const counted = game.ratings.seats.some((seat) => seat && seat.change !== null);
        return counted ? [game] : [{ ...game, ratings: { ...game.ratings, seats, unplayed, asGuest } }];
      }
      case "rate-again":
        return [{ ...game, ratings: { ...game.ratings, asked: "" } }];
      case "failed":
        return event.of === "rated" ? [game, event.error.status !== 404 && again] : null;
      default:
        return null;
    }
  },

  follow(game) {
    const { view } = game.stage;
    if (!view?.rated || view.status === game.ratings.asked) return null;
    return [
      { ...game, ratings: { ...game.ratings, asked: view.status } },
      ask("rated", "get", "/api/games/{id}/ratings", { path: { id: game.id } }),
    ];
  },
};
