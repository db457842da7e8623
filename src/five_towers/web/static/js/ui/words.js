/** Stones, players, the board and results, in plain words. stage/narration.js tells the moves. */

import { _, listed, ngettext, percent } from "../lib/language.js";
/** @import { Summary, Tower } from "../lib/types.js" */
import { EMBLEMS, STONES, tally } from "./figures.js";
import { markedName, nameInLanguage } from "./names.js";

/** In letters of ordinary width. */
const LONG_NAME = 20;
const WIDE_LETTER = /[MW@%\u1100-\u{10ffff}]/u;
const DESERTED = ["resignation", "timeout", "abandonment"];

/** @type {Record<string, (count: number) => string>} */
const COUNTED = {
  F: (count) => ngettext("a Farmer", "{count} Farmers", count),
  W: (count) => ngettext("a Warrior", "{count} Warriors", count),
  S: (count) => ngettext("a Seer", "{count} Seers", count),
  M: (count) => ngettext("a Merchant", "{count} Merchants", count),
  A: (count) => ngettext("an Assassin", "{count} Assassins", count),
  L: (count) => ngettext("the Alchemist", "{count} Alchemists", count),
};

/** Whole sentences in a row, less those that are empty. @param {(string | false | null | undefined)[]} all */
export function sentences(...all) {
  return all.filter(Boolean).join(" ");
}

/** Only a certainty is 0% or 100%. @param {number} chance */
export function chanceInWords(chance) {
  return percent(chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(0.99, Math.max(0.01, chance)) : chance);
}

/** "a Farmer" @param {string} stone */
export function aStone(stone) {
  return COUNTED[stone](1);
}

/** @param {number} count */
export function someStones(count) {
  return ngettext("one stone", "{count} stones", count);
}

/** @param {string} stones */
function kinds(stones) {
  return tally(stones).map(([kind, count]) => COUNTED[kind](count));
}

/** "2 Farmers and a Seer" @param {string} stones */
export function stonesInWords(stones) {
  return stones.includes("?") ? someStones(stones.length) : listed(kinds(stones)) || _("nothing");
}

/** "2 Farmers and any stone" @param {{stones: string, others: number}} need */
export function needInWords({ stones, others }) {
  return listed([...kinds(stones), ...(others ? [ngettext("any stone", "any {count} stones", others)] : [])]);
}

/** "a Farmer on a0" @param {string} stone @param {string} space */
export function stoneOn(stone, space) {
  return space === "center"
    ? _("{stone} in the center", { stone: aStone(stone) })
    : _("{stone} on {space}", { stone: aStone(stone), space });
}

/** Whether to call a seat "you". People who share a device go by their names, even when one of them is left.
 * @param {Summary & {given_up?: number[]}} game @param {number | null} seat
 */
export function isYou({ yours, given_up = [] }, seat) {
  return yours.length === 1 && yours[0] === seat && given_up.every((other) => other === seat);
}

/** Two CPUs of one level share a name, so they go by their emblems. @param {Summary} game @param {number} seat */
export function nameOf({ players }, seat) {
  const { name } = players[seat - 1];
  if (!name) return _("Open seat");
  const shared = players.some((other, index) => index !== seat - 1 && other.name === name);
  const own = nameInLanguage(players[seat - 1]);
  return shared ? `${EMBLEMS[seat - 1]} (${own})` : own;
}

/** A name in a sentence, where a long one would crowd out the news. @param {Summary} game @param {number} seat */
export function shortName(game, seat) {
  const name = nameOf(game, seat);
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const width = (/** @type {string[]} */ some) =>
    some.length + 0.7 * some.filter((one) => WIDE_LETTER.test(one)).length;
  if (width(letters) <= LONG_NAME + 1) return name;
  while (width(letters) > LONG_NAME - 1) letters.pop();
  return `${letters.join("")}…`;
}

/** For where no player's bar says whether it is a guest's. @param {Summary} game @param {number} seat */
export function markedShortName(game, seat) {
  return markedName(game.players[seat - 1], shortName(game, seat));
}

/**
 * Who made a seat's move. Once its person has left a game of three, that is the CPU.
 * @param {Summary} game @param {number} seat @param {number} at How many actions came before the move.
 */
export function moverOf(game, seat, at) {
  const { left_at } = game.players[seat - 1];
  if (left_at === null || at < left_at) return { you: isYou(game, seat), name: shortName(game, seat) };
  return { you: false, name: _("CPU ({emblem})", { emblem: EMBLEMS[seat - 1] }) };
}

/** A seat as a label, which is no part of a sentence. @param {Summary} game @param {number} seat */
export function who(game, seat) {
  return isYou(game, seat) ? _("You") : shortName(game, seat);
}

/** @param {string | null} clock */
export function clockInWords(clock) {
  if (!clock?.endsWith("d")) return clock ?? _("untimed");
  return ngettext("one day per turn", "{count} days per turn", Number.parseInt(clock, 10));
}

/** "Ada resigned." @param {Summary} game @param {number} seat @param {string | null} reason */
export function leavingInWords(game, seat, reason, you = isYou(game, seat)) {
  const name = shortName(game, seat);
  if (reason === "resignation") return you ? _("You resigned.") : _("{name} resigned.", { name });
  if (reason === "timeout") return you ? _("You ran out of time.") : _("{name} ran out of time.", { name });
  return you ? _("You left the game.") : _("{name} left the game.", { name });
}

/** @param {Summary} game @param {number} winner @param {string} reason */
function whyWon(game, winner, reason) {
  const [you, name] = [isYou(game, winner), shortName(game, winner)];
  if (reason === "center") return you ? _("You reached the center.") : _("{name} reached the center.", { name });
  if (reason === "control") return you ? _("You took all five bases.") : _("{name} took all five bases.", { name });
  return game.players.length === 2 ? leavingInWords(game, 3 - winner, reason) : _("The others left the game.");
}

/** @param {Summary} game @param {string} reason */
function whyDrawn({ rules }, reason) {
  if (reason === "stalemate") return _("Everyone skipped with the bag empty.");
  if (reason === "turn-limit") return _("Turn {turn} ended with no winner.", { turn: rules.last_turn });
  return _("The players agreed to it.");
}

/** How it ended for those who stayed. @param {Summary} game @param {number[]} gone @returns {[string, string]} */
function endOf(game, gone) {
  const { winner = null, reason = "" } = game.outcome ?? {};
  if (!winner && DESERTED.includes(reason)) return [_("Nobody wins"), _("No person is left in the game.")];
  if (!winner)
    return [_("A draw"), gone.some((seat) => isYou(game, seat)) ? _("The others drew.") : whyDrawn(game, reason)];
  if (gone.includes(winner)) {
    const facts = { emblem: EMBLEMS[winner - 1] };
    const how =
      reason === "center"
        ? _("The CPU reached the center as {emblem}.", facts)
        : _("The CPU took all five bases as {emblem}.", facts);
    return [_("The CPU wins"), how];
  }
  const title = isYou(game, winner) ? _("You win") : _("{name} wins", { name: shortName(game, winner) });
  return [title, whyWon(game, winner, reason)];
}

/** What became of a challenge that was not accepted. @param {Summary} game @returns {[string, string] | null} */
function lapseInWords(game) {
  if (!game.challenge || game.challenge.status === "accepted") return null;
  const { by, to, for_you, status } = game.challenge;
  if (game.players.length === 2 && game.players.some(({ kind }) => !kind))
    return [_("Challenge ended"), _("The other player has deleted their data.")];
  if (status === "expired") return [_("Challenge expired"), _("It was not answered in time.")];
  if (status === "declined") {
    const who = for_you ? _("You declined it.") : _("{name} declined it.", { name: shortName(game, to) });
    return [_("Challenge declined"), who];
  }
  const who = isYou(game, by) ? _("You withdrew it.") : _("{name} withdrew it.", { name: shortName(game, by) });
  return [_("Challenge withdrawn"), who];
}

/**
 * Who won, and why. One who left a game of three has lost, however it went on.
 * @param {Summary} game
 * @returns {[string, string]}
 */
export function resultInWords(game) {
  const { winner = null, reason = "" } = game.outcome ?? {};
  const gone = game.players.flatMap(({ left }, index) => (left ? index + 1 : []));
  const leaving = (/** @type {number} */ seat) => leavingInWords(game, seat, game.players[seat - 1].left);
  const mine = gone.find((seat) => isYou(game, seat));
  const lapse = game.outcome && lapseInWords(game);
  if (lapse) return lapse;
  if (reason === "abandonment" && !winner && game.tournament) return [_("Nobody came"), _("Neither player scores.")];
  if (reason === "aborted" && game.tournament) return [_("Game called off"), _("The standings say what it counts as.")];
  if (reason === "aborted") return [_("Game aborted"), _("It did not get under way, and counts for nobody.")];
  const [title, why] = endOf(game, gone);
  if (mine)
    return [
      _("You lose"),
      sentences(leaving(mine), winner || !DESERTED.includes(reason) ? why : _("No person is left, so nobody wins.")),
    ];
  return [title, sentences(winner !== null && gone.includes(winner) && leaving(winner), why)];
}

/** The board, for a screen reader. @param {Tower[]} towers */
export function boardInWords(towers) {
  const told = towers.map(({ owner, stones, claimant }, index) => {
    const tower = "abcde"[index];
    if (!owner) return _("Tower {tower} is empty.", { tower });
    const names = listed([...stones].map((stone) => STONES[stone]?.name ?? _("a gap")));
    return sentences(
      _("Tower {tower} belongs to {owner}: {names}.", { tower, owner: EMBLEMS[owner - 1], names }),
      claimant !== null && _("{claimant} has a claim on it.", { claimant: EMBLEMS[claimant - 1] }),
    );
  });
  return told.join(" ");
}
