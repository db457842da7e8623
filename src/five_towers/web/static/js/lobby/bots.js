/** The lobby's list of the bots that are online. */

import { challengeButton } from "../friends/people.js";
import { el } from "../lib/dom.js";
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { ratingMark } from "../ratings/marks.js";
import { playerName, profileOf } from "../ui/names.js";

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
  drawAttributes("#bots", { hidden: !bots.length });
  draw("#bots ul", ...bots.map(row));
}
