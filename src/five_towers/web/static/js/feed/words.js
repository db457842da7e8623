/** A game in a list, in words: who plays it, what it waits for, and how long it will wait. */

/** @import { Summary } from "../lib/types.js" */
/** @import { Card } from "./feed.js" */
import { _, listed, ngettext, pgettext } from "../lib/language.js";
import { markedName } from "../ui/names.js";
import { markedShortName, resultInWords, shortName } from "../ui/words.js";

/** @param {string[]} names */
function versus(names) {
  const [first, second, third] = names;
  if (third) return _("{first} vs {second} vs {third}", { first, second, third });
  return second ? _("{first} vs {second}", { first, second }) : (first ?? "");
}

/** @param {Summary} game */
export function titleOf(game) {
  const everyone = game.players.map((_player, index) => markedShortName(game, index + 1));
  if (game.origin === "imported") return versus(everyone);
  if (game.challenge?.for_you && !game.yours.length)
    return _("From {name}", { name: markedName(game.players[game.challenge.by - 1]) });
  if (game.yours.length === game.players.length) return _("On this device");
  const names = everyone.filter((_name, index) => game.players[index].name && !game.yours.includes(index + 1));
  if (!game.yours.length) return versus(names);
  if (names.length) return _("Against {opponents}", { opponents: listed(names) });
  return { quick: _("Your quick match"), public: _("Your challenge"), private: _("Your invite") }[game.listing];
}

/** @param {Card} card */
function waitInWords({ players, listing, challenge }) {
  if (challenge) return _("Challenge sent");
  if (players.every(({ name }) => name)) return _("Rematch offered");
  return listing === "private" ? _("Waiting for a friend") : _("Looking for an opponent");
}

/** @param {Card} card */
export function headlineOf(card) {
  switch (card.waits) {
    case "your_turn":
      return _("Your turn");
    case "offer":
      return card.outcome ? _("Rematch?") : _("Draw offered");
    case "challenge":
      return pgettext("a noun", "Challenge");
    case "result":
      return card.result === "lost" ? _("You lose") : resultInWords(card)[0];
    case "opponent":
      return waitInWords(card);
    default:
      if (card.yours.length > 1 || !card.to_act) return _("Continue");
      if (card.yours.includes(card.to_act)) return _("Your turn");
      return card.players.length === 2 ? _("Their turn") : _("{name} to play", { name: shortName(card, card.to_act) });
  }
}

/** The time that the seat to act has, or nothing. It rounds down. @param {Card} card @param {number} now */
export function timeLeft({ deadline }, now) {
  if (deadline === Infinity) return "";
  const seconds = Math.max(0, Math.floor((deadline - now) / 1000));
  if (!seconds) return _("Time is up");
  const [days, hours, minutes] = [86400, 3600, 60].map((unit) => Math.floor(seconds / unit));
  if (days) return _("{days}d {hours}h left", { days, hours: hours % 24 });
  if (hours > 2) return ngettext("{count} hour left", "{count} hours left", hours);
  return _("{time} left", { time: `${minutes}:${String(seconds % 60).padStart(2, "0")}` });
}
