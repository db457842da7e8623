/** The lobby's list of the bots that are online. */

/** @import { Schemas } from "../types.js" */
import { $, el, morph } from "../dom.js";
import { challengeButton } from "../friends/people.js";
import { playerName, profileOf } from "../names.js";
import { ratingMark } from "../ratings.js";

/** @param {Schemas["OnlineBot"]} bot */
function row(bot) {
  const link = el(
    "a",
    { href: profileOf(bot.username) },
    el("b", {}, playerName({ name: bot.username, kind: "bot" })),
    " ",
    el("span", {}, ratingMark(bot.rating)),
  );
  return el("li", { "data-key": bot.username }, link, challengeButton(bot, false));
}

/** @param {Schemas["OnlineBot"][]} bots */
export function renderBots(bots) {
  $("#bots").hidden = !bots.length;
  morph($("#bots ul"), ...bots.map(row));
}
