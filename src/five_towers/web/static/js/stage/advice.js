/** A suggested turn, in words and as marks on the board. */

/** @import { Marks } from "../board/board.js" */
/** @import { Line } from "../types.js" */
import { EMBLEMS, STONES } from "../figures.js";
import { listed } from "../words.js";

/** @param {string} action */
export function actionInWords(action) {
  const [verb, object = ""] = action.includes(":") ? action.split(":") : ["place", action];
  const [stone, space] = object.split("@");
  if (verb === "x") return `destroy ${listed(object.split(","))}`;
  if (verb === "swap") return `swap ${STONES[stone].name} for ${space}`;
  if (verb === "keep") return `keep the ${STONES[stone].name}`;
  if (verb === "trade") return `trade with ${EMBLEMS[Number(object) - 1]}`;
  if (space) return `${STONES[stone].name} ${space === "center" ? "in the center" : `on ${space}`}`;
  return action === "stop" ? "end the turn" : action;
}

/** "Warrior on a1, destroy b1" @param {string[]} line */
export function lineInWords(line) {
  return line.map(actionInWords).join(", ");
}

/** The spaces that these actions put a stone on. @param {string[]} line */
export function spacesOf(line) {
  return line.flatMap((action) => action.split("@").slice(1));
}

/** The last move's marks give way, so that the two are never confused. @param {Line} line @returns {Marks} */
export function lineMarks({ line, puts, falls }) {
  const advised = spacesOf(line);
  const ghosts = Object.fromEntries(advised.map((space) => [space, puts[space]]));
  return { advised, ghosts, doomed: falls, recent: [], gone: [] };
}
