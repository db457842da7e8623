/** People who leave a game of three, while the CPU plays their seats on. */

/** @import { View } from "../types.js" */
import { toast } from "../dialogs.js";
import { howLeft, who } from "../words.js";

export class Departures {
  /** @type {View | null} */
  #last = null;

  /** @param {View} view */
  notice(view) {
    const last = this.#last;
    this.#last = view;
    if (view.players.length < 3 || view.outcome) return;
    for (const [index, { left }] of view.players.entries()) {
      if (!left || !last || last.players[index].left) continue;
      const mine = view.given_up.length === 1 && view.given_up[0] === index + 1 && !view.yours.length;
      toast(`${mine ? "You" : who(view, index + 1)} ${howLeft(left)}. The CPU plays ${mine ? "your" : "their"} seat.`);
    }
  }

  /** What stands in the hand's place for one who has no seat. @param {View} view */
  watching(view) {
    const left = view.players[view.given_up[0] - 1]?.left;
    return left
      ? `You ${howLeft(left)}, and have lost. You are watching while the CPU plays your seat.`
      : "You are watching. The hands stay hidden.";
  }
}
