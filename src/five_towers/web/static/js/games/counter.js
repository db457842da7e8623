/** The stone counter: what each opponent is likely to hold, shown on a player's own turn. */

/** @import { Extra } from "../stage/players.js" */
/** @import { Game, Part } from "./state.js" */
import { LONG_PATIENCE } from "../lib/api.js";
import { ask, call } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { announce } from "../stage/announcer.js";
import { turnOf } from "../stage/turn.js";
import { chanceInWords, nameOf } from "../ui/words.js";

/** @param {Game} game @param {number} seat @returns {Extra} */
export function countOf({ counter }, seat) {
  const count = counter.counts.find((each) => each.seat === seat);
  return count
    ? {
        badge: _("wins next turn {chance}", { chance: chanceInWords(count.wins) }),
        odds: count.holds,
        harmless: count.wins === 0,
      }
    : {};
}

/** @type {Part} */
export const counter = {
  update(game, event) {
    // The game goes on without counts, and the next step asks again.
    if (event.type === "failed" && event.of === "counted") return [game];
    if (event.type !== "counted") return null;
    const [view, { step, opponents }] = [turnOf(game.stage), event.answer];
    if (!game.counter.asked || !view || view.step !== step) return [game];
    const told = (view.phase === "turn" ? opponents : []).map(({ seat, wins }) =>
      _("The chance that {name} can win next turn is {chance}.", {
        name: nameOf(view, seat),
        chance: chanceInWords(wins),
      }),
    );
    return [{ ...game, counter: { ...game.counter, counts: opponents } }, ...told.map((text) => call(announce, text))];
  },

  follow(game) {
    const view = turnOf(game.stage);
    const asked = game.stage.settings.counter && view?.policy.hints ? `${view.step} ${view.seat}` : "";
    if (asked === game.counter.asked) return null;
    const options = { path: { id: game.id }, query: { seat: view?.seat }, patience: LONG_PATIENCE };
    return [
      { ...game, counter: { asked, counts: [] } },
      asked !== "" && ask("counted", "get", "/api/games/{id}/odds", options),
    ];
  },
};
