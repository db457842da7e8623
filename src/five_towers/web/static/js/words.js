/** The game in plain words. */

/** @import { GameEvent, Need, Summary, View } from "./types.js" */
import { EMBLEMS, STONES, tally } from "./figures.js";
import { returnsOf, takeOf } from "./variants.js";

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

/** Two CPUs of one level share a name, so they go by their emblems. @param {Summary} game @param {number} seat */
export function nameOf({ players }, seat) {
  const { name, level, left } = players[seat - 1];
  if (!name) return "Open seat";
  const shared = players.some((other, index) => index !== seat - 1 && other.name === name);
  return shared ? `${EMBLEMS[seat - 1]} (${(!left && level) || name})` : name;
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
function deed(view, event) {
  const { kind, seat, turn, stones, spaces, other } = event;
  const [space] = spaces;
  const take = takeOf(event);
  if (take === "fill") return `filled the gap on ${space} with ${aStone(stones)}`;
  if (take) {
    const taken = `${take === "capture" ? "captured" : "reclaimed"} tower ${space[0]}`;
    return `${taken} from ${who(view, other ?? 0, "you")} with ${aStone(stones)} on ${space}`;
  }
  switch (kind) {
    case "placed":
      return `placed ${aStone(stones)} ${space === "center" ? "in the center" : `on ${space}`}`;
    case "fell": {
      const back = returnsOf(view.log, event).map((to) => `tower ${to.letter} to ${who(view, to.seat, "you")}`);
      return `brought down ${listed(spaces)}${back.length ? `, returning ${listed(back)}` : ""}`;
    }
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
  const parts = events.flatMap((event) => {
    const { kind, stones, spaces, other } = event;
    const take = takeOf(event);
    if (kind === "placed") return `${STONES[stones].name} ${take ? `${take}s ` : ""}${spaces[0]}`;
    if (kind === "fell")
      return [`${spaces.join(" ")} fell`, ...returnsOf(view.log, event).map(({ letter }) => `${letter} returned`)];
    if (kind === "traded" && view.players.length > 2) return `traded with ${who(view, other ?? 0, "you")}`;
    if (kind === "kept") return `kept ${STONES[stones].name}`;
    if (kind === "swapped") return other ? `took tower ${spaces[0][0]}` : `swapped ${spaces[0]}`;
    if (kind === "drew") return `drew ${stones.length}`;
    return /** @type {Record<string, string>} */ ({ skipped: "skipped", traded: "traded hands" })[kind] ?? [];
  });
  return `${who(view, events[0].seat)}: ${parts.join(", ")}`;
}

/** "resigned" @param {string | null | undefined} reason */
export function howLeft(reason) {
  return { resignation: "resigned", timeout: "ran out of time" }[reason ?? ""] ?? "left the game";
}

/**
 * Who won, and why.
 * @param {Summary} game
 * @returns {[string, string]}
 */
export function resultInWords(game) {
  const { winner = null, reason = "" } = game.outcome ?? {};
  const gone = game.players.flatMap(({ left }, index) => (left ? index + 1 : []));
  const leaving = (/** @type {number} */ seat) => `${who(game, seat)} ${howLeft(game.players[seat - 1].left)}`;
  const mine = gone.find((seat) => isYou(game, seat));
  const lost = mine ? ` ${leaving(mine)}, and lost.` : "";
  if (!winner && ["resignation", "timeout", "abandonment"].includes(reason))
    return mine
      ? ["You lose", `${leaving(mine)}. No person is left, so nobody wins.`]
      : ["Nobody wins", "No person is left in the game."];
  if (!winner) {
    if (reason === "aborted") return ["Game aborted", "It counts for nobody."];
    const why = { stalemate: "Everyone skipped with the bag empty.", "turn-limit": "Turn 200 ended with no winner." };
    return [
      "A draw",
      /** @type {Record<string, string>} */ (why)[reason]?.concat(lost) ?? `The players agreed to it.${lost}`,
    ];
  }
  if (gone.includes(winner)) {
    const how = reason === "center" ? "reached the center" : "took all five bases";
    return [
      "The CPU wins",
      `It ${how} as ${EMBLEMS[winner - 1]}, after ${who(game, winner, "you")} ${howLeft(game.players[winner - 1].left)}.`,
    ];
  }
  const subject = who(game, winner);
  const loser = game.players.length === 2 ? who(game, 3 - winner) : "The others";
  const why = /** @type {Record<string, string>} */ ({
    center: `${subject} reached the center.`,
    control: `${subject} took all five bases.`,
    resignation: `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
  })[reason];
  return [isYou(game, winner) ? "You win" : `${subject} wins`, (why ?? `${loser} left the game.`) + lost];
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
