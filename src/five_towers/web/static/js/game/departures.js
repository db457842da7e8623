/** People who leave a game of three, while the CPU plays their seats on. */

/** @import { View } from "../types.js" */
import { toast } from "../dialogs.js";
import { recall, remember } from "../memory.js";
import { howLeft, who } from "../words.js";

const REMEMBERED = 20;

/** A view no longer calls such a seat `yours`, so the browser keeps a note. @returns {[string, number][]} */
function held() {
  return recall("seats", []);
}

export class Departures {
  /** @type {View | null} */
  #last = null;

  /** @param {View} view */
  notice(view) {
    const last = this.#last;
    this.#last = view;
    if (view.players.length < 3 || view.outcome) return;
    if (view.yours.length === 1 && !this.#seat(view))
      remember("seats", [[view.id, view.yours[0]], ...held()].slice(0, REMEMBERED));
    for (const [index, { left }] of view.players.entries()) {
      if (!left || !last || last.players[index].left) continue;
      const mine = this.#seat(view) === index + 1;
      toast(`${mine ? "You" : who(view, index + 1)} ${howLeft(left)}. The CPU plays ${mine ? "your" : "their"} seat.`);
    }
  }

  /** What stands in the hand's place for one who has no seat. @param {View} view */
  watching(view) {
    const left = view.players[(this.#seat(view) ?? 0) - 1]?.left;
    return left
      ? `You ${howLeft(left)}, and have lost. You are watching while the CPU plays your seat.`
      : "You are watching. The hands stay hidden.";
  }

  /** @param {View} view */
  #seat(view) {
    return held().find(([id]) => id === view.id)?.[1];
  }
}
