/** The log, and the marks that the last move leaves on the board. */

/** @import { GameEvent, View } from "../types.js" */
import { el } from "../dom.js";
import { emblem } from "../figures.js";
import { sentence } from "../words.js";

/** The events of each turn, after those of each seat's deal. @param {GameEvent[]} log */
export function byTurn(log) {
  /** @type {GameEvent[][]} */
  const turns = [];
  for (const event of log) {
    const current = turns.at(-1);
    if (current && current[0].turn === event.turn && (event.turn || current[0].seat === event.seat))
      current.push(event);
    else turns.push([event]);
  }
  return turns;
}

/** @param {View} view @param {GameEvent[][]} turns */
export function logItems(view, turns) {
  return turns.map((events) => {
    const [{ turn, seat }] = events;
    return el(
      "li",
      {},
      el("span", { class: "number" }, turn ? String(turn) : ""),
      emblem(seat),
      el("span", {}, sentence(view, events)),
    );
  });
}

/** @param {GameEvent[]} events @returns {import("../board/board.js").Marks} */
export function traces(events) {
  const spaces = (/** @type {string[]} */ ...kinds) =>
    events.flatMap((event) => (kinds.includes(event.kind) ? event.spaces : []));
  const win = events.find((event) => event.kind === "won");
  const won = win?.after.towers.flatMap(({ owner, stones }, index) =>
    owner === win.seat && (!win.after.center || stones.length === 5) ? index : [],
  );
  return { recent: spaces("placed", "swapped"), gone: spaces("fell"), won };
}
