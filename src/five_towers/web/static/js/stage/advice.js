/** A suggested turn, in words and as marks on the board. */

import { _, inTurn, listed } from "../lib/language.js";
/** @import { Marks } from "../board/board.js" */
/** @import { Line } from "../lib/types.js" */
import { EMBLEMS } from "../ui/figures.js";
import { aStone, stoneOn } from "../ui/words.js";

/** An action as an instruction: "Place a Warrior on a1." @param {string} action */
export function actionInWords(action) {
  const [verb, object] = action.includes(":") ? action.split(":") : ["place", action];
  const [stone, space] = object.split("@");
  if (verb === "x") return _("Destroy {spaces}.", { spaces: listed(object.split(",")) });
  if (verb === "swap") return _("Swap {stone} for {space}.", { stone: aStone(stone), space });
  if (verb === "keep") return _("Keep {stone}.", { stone: aStone(stone) });
  if (verb === "trade") return _("Trade with {emblem}.", { emblem: EMBLEMS[Number(object) - 1] });
  if (space) return _("Place {stones}.", { stones: stoneOn(stone, space) });
  return { skip: _("Skip."), look: _("Look into the bag.") }[action] ?? _("End the turn.");
}

/** "Place a Farmer on a0 and a Warrior on a1. Destroy b1." @param {string[]} line */
export function lineInWords(line) {
  const placed = line.filter((action) => action[1] === "@").map((action) => stoneOn(action[0], action.slice(2)));
  const rest = line.filter((action) => action[1] !== "@").map(actionInWords);
  return inTurn([...(placed.length ? [_("Place {stones}.", { stones: listed(placed) })] : []), ...rest]);
}

/** The spaces that these actions put a stone on. @param {string[]} line */
export function spacesOf(line) {
  return line.flatMap((action) => action.split("@").slice(1));
}

/** The last move's marks give way, so that the two are never confused. @param {Pick<Line, "line" | "puts" | "falls">} line @returns {Marks} */
export function lineMarks({ line, puts, falls }) {
  const advised = spacesOf(line);
  const ghosts = Object.fromEntries(advised.map((space) => [space, puts[space]]));
  return { advised, ghosts, doomed: falls, recent: [], gone: [] };
}
