/** The stone counter: what each opponent is likely to hold, shown on a player's own turn. */

/** @import { Extra } from "../stage/players.js" */
/** @import { Show } from "../stage/show.js" */
/** @import { View } from "../types.js" */
/** @import { Link } from "./link.js" */
import { api, LONG_PATIENCE } from "../api.js";
import { el } from "../dom.js";
import { STONES, stoneIcon } from "../figures.js";
import { prefers } from "../memory.js";
import { nameOf, percent } from "../words.js";

/** @typedef {{seat: number, holds: Record<string, number>, wins: number}} Count */

/** @param {Count} count */
function oddsLine({ holds }) {
  const kinds = Object.entries(STONES).map(([stone, { name }]) =>
    el(
      "span",
      { title: `The chance of at least one ${name}` },
      stoneIcon(stone),
      el("span", { class: "unseen" }, ` ${name} `),
      percent(holds[stone] ?? 0),
    ),
  );
  return el("p", { class: "odds" }, el("span", { class: "unseen" }, "Chance of holding:"), ...kinds);
}

export class Counter {
  /** The step and the seat that the counts are for. */
  #asked = "";
  /** @type {Count[]} */
  #counts = [];

  /** @param {Show} show @param {Link} link */
  constructor(show, link) {
    this.show = show;
    this.link = link;
  }

  /** @param {View} view @returns {Record<number, Extra>} */
  extras(view) {
    const wanted = prefers("counter") && view.mode !== "online" && view.previews ? `${view.step} ${view.seat}` : "";
    if (wanted !== this.#asked) {
      this.#asked = wanted;
      this.#counts = [];
      if (wanted) this.#ask(view);
    }
    return Object.fromEntries(
      this.#counts.map((count) => [
        count.seat,
        { badge: `wins next turn ${percent(count.wins)}`, line: oddsLine(count) },
      ]),
    );
  }

  /** @param {View} view */
  async #ask(view) {
    const asked = this.#asked;
    const path = `${this.link.path}/odds?seat=${view.seat}`;
    // The game goes on without counts, and the next step asks again.
    const answer = await api("GET", path, undefined, LONG_PATIENCE).catch(() => null);
    if (asked !== this.#asked || answer?.step !== view.step) return;
    this.#counts = answer.opponents;
    this.show.redraw();
    for (const { seat, wins } of view.phase === "turn" ? this.#counts : [])
      this.show.stage.announce(`The chance that ${nameOf(view, seat)} can win next turn is ${percent(wins)}.`);
  }
}
