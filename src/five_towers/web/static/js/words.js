/** The game in plain words. */

/** @import { GameEvent, Need, Summary, View } from "./types.js" */
import { EMBLEMS, STONES, tally } from "./figures.js";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"];
const LONG_NAME = 20;
const LIST = new Intl.ListFormat("en-GB");

/** @param {number} count */
export function inWords(count) {
  return NUMBERS[count] ?? String(count);
}

/** @param {number} count @param {string} thing */
export function several(count, thing) {
  return `${inWords(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} things */
export function listed(things) {
  return LIST.format(things);
}

/** Only a certainty is 0% or 100%. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  return `${chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} stone */
export function aStone(stone) {
  return `${{ L: "the", A: "an" }[stone] ?? "a"} ${STONES[stone].name}`;
}

/** @param {string} stones */
function kinds(stones) {
  return tally(stones).map(([kind, count]) => (count === 1 ? aStone(kind) : several(count, STONES[kind].name)));
}

/** "two Farmers and a Seer" @param {string} stones */
export function stonesInWords(stones) {
  return stones.includes("?") ? several(stones.length, "stone") : listed(kinds(stones)) || "nothing";
}

/** "two Farmers and any stone" @param {Need} need */
export function needInWords({ stones, others }) {
  const rest = others === 1 ? "any stone" : several(others, "stone");
  return listed([...kinds(stones), ...(others ? [rest] : [])]);
}

/** @param {string} space */
export function spaceName(space) {
  return space === "center" ? "the center" : space;
}

/** @param {Summary} game @param {number | null} seat */
export function isYou(game, seat) {
  return game.yours.length === 1 && game.yours[0] === seat;
}

/** @param {Summary} game @param {number} seat */
export function nameOf(game, seat) {
  return game.players[seat - 1].name ?? "Open seat";
}

/** A seat in a sentence, where a long name would crowd out the news. @param {Summary} game @param {number} seat */
export function who(game, seat, you = "You") {
  if (isYou(game, seat)) return you;
  const letters = [...nameOf(game, seat)];
  return letters.length > LONG_NAME ? `${letters.slice(0, LONG_NAME - 1).join("")}…` : letters.join("");
}

/** @param {string | null} clock */
export function clockInWords(clock) {
  return clock?.endsWith("d") ? `${several(Number.parseInt(clock, 10), "day")} per turn` : (clock ?? "untimed");
}

/**
 * What happened, without its subject: "placed a Farmer on a0".
 * @param {View} view @param {GameEvent} event
 */
function deed(view, { kind, seat, turn, stones, spaces, other }) {
  const [space] = spaces;
  switch (kind) {
    case "placed":
      if (other) return `took tower ${space[0]} with ${aStone(stones)} on ${space}`;
      return `placed ${aStone(stones)} ${space === "center" ? "in the center" : `on ${space}`}`;
    case "fell":
      return `brought down ${listed(spaces)}`;
    case "revealed":
      return `pulled ${stonesInWords(stones)}`;
    case "kept":
      return `kept ${aStone(stones)}`;
    case "swapped":
      return `swapped ${aStone(stones[0])} for the ${STONES[stones[1]].name} on ${space}${other ? `, taking tower ${space[0]}` : ""}`;
    case "traded": {
      const trade = view.trades.find((made) => made.turn === turn);
      const [gave, got] = trade && view.seat === seat ? [trade.gave, trade.got] : [trade?.got, trade?.gave];
      const detail = trade ? `, giving ${stonesInWords(gave ?? "")} for ${stonesInWords(got ?? "")}` : "";
      return `traded hands with ${who(view, other ?? 0, "you")}${detail}`;
    }
    case "drew":
      return `drew ${stonesInWords(stones)}`;
    case "stopped":
      return { F: "placed no more", L: "stopped swapping", S: "did not look" }[stones] ?? "destroyed nothing";
    case "skipped":
      return "skipped";
    default:
      return kind === "won" ? "won" : "ended the game in a draw";
  }
}

/** One sentence for some events of one player. @param {View} view @param {GameEvent[]} events */
export function sentence(view, events) {
  return `${who(view, events[0].seat)} ${events.map((event) => deed(view, event)).join("; ")}.`;
}

/** A turn in few enough words for a phone. @param {View} view @param {GameEvent[]} events */
export function inBrief(view, events) {
  const parts = events.flatMap(({ kind, stones, spaces }) => {
    if (kind === "placed") return `${STONES[stones].name} ${spaces[0]}`;
    if (kind === "fell") return `${spaces.join(" ")} fell`;
    if (kind === "kept") return `kept ${STONES[stones].name}`;
    if (kind === "swapped") return `swapped ${spaces[0]}`;
    if (kind === "drew") return `drew ${stones.length}`;
    return { skipped: "skipped", traded: "traded hands" }[kind] ?? [];
  });
  return `${who(view, events[0].seat)}: ${parts.join(", ")}`;
}

/**
 * Who won, and why.
 * @param {Summary} game
 * @returns {[string, string]}
 */
export function resultInWords(game) {
  const { winner = null, reason = "" } = game.outcome ?? {};
  if (!winner) {
    if (reason === "aborted") return ["Game aborted", "It counts for nobody."];
    const why = { stalemate: "Everyone skipped with the bag empty.", "turn-limit": "Turn 200 ended with no winner." };
    return ["A draw", /** @type {Record<string, string>} */ (why)[reason] ?? "The players agreed to it."];
  }
  const subject = who(game, winner);
  const loser = game.players.length === 2 ? who(game, 3 - winner) : "The others";
  const why = {
    center: `${subject} reached the center.`,
    control: `${subject} took all five bases.`,
    resignation: `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
  }[reason];
  return [isYou(game, winner) ? "You win" : `${subject} wins`, why ?? `${loser} left the game.`];
}

/** The board, for a screen reader. @param {import("./types.js").Tower[]} towers */
export function boardInWords(towers) {
  const told = towers.map(({ owner, stones, claimant }, index) => {
    const names = [...stones].map((stone) => STONES[stone]?.name ?? "a gap").join(", ");
    const claim = claimant ? `, claimed by ${EMBLEMS[claimant - 1]}` : "";
    return `Tower ${"abcde"[index]}: ${owner ? `${EMBLEMS[owner - 1]}'s${claim}, ${names}` : "empty"}.`;
  });
  return told.join(" ");
}
