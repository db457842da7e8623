/** The Rated switch of the dialog that starts a game. Only accounts see it. */

/** @import { Schemas } from "../lib/types.js" */
/** @import { Choices, Way } from "../new-game/choices.js" */
import { $ } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { toggle } from "../ui/fields.js";
import { LEVELS } from "../ui/levels.js";
import { ratingInFigures } from "./marks.js";

/** @typedef {Schemas["OwnRatings"]["pools"]} Pools Empty for someone who has no account. */

/** The pool that a game would count in. The server has the last word. @param {Way} way @param {Choices} choices @param {Pools} pools */
export function poolOf(way, { three, capture, swaps }, pools) {
  const variants = swaps && `swaps=${swaps}`;
  return way === "local" || three || capture ? undefined : pools.find((pool) => pool.variants === variants);
}

/** @param {Pools[number]} pool @param {string} chosen */
function stakesAgainst({ rating, levels }, chosen) {
  const level = levels.find((each) => each.level === chosen);
  const facts = { level: LEVELS[chosen].name, theirs: String(level?.value), yours: ratingInFigures(rating) };
  return rating.value >= (level?.ceiling ?? Infinity)
    ? _("At {yours}, beating {level} gains nothing. A loss counts.", facts)
    : _("You {yours}, {level} {theirs}. No hints or takebacks. Leaving loses.", facts);
}

/** @param {Way} way @param {Choices} choices @param {Pools} pools */
export function ratedField(way, choices, pools) {
  if (!pools.length || way === "local") return null;
  const pool = poolOf(way, choices, pools);
  const line = !pool
    ? _("Not with these variants.")
    : way === "cpu"
      ? stakesAgainst(pool, choices.level)
      : choices.opponent
        ? _("Your rating: {yours}", { yours: ratingInFigures(pool.rating) })
        : _("Your rating is {yours}. Your opponent needs an account.", {
            yours: ratingInFigures(pool.rating),
          });
  const field = toggle("rated", _("Rated"), line, pool && choices.rated);
  $("input", field).toggleAttribute("disabled", !pool);
  return field;
}
