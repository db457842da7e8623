/** A tournament in words. */

import { _, capital, dateAndTime, listed, ngettext, number } from "../lib/language.js";
/** @import { Schemas } from "../lib/types.js" */
/** @import { Game, Live, Row, Tournament } from "./live.js" */
import { faceOf } from "../ui/clock-face.js";
import { nameInLanguage } from "../ui/names.js";
import { termsInWords } from "../ui/variants.js";
import { clockInWords } from "../ui/words.js";
import { awaitedOf, secondsLeft } from "./live.js";

const HOUR = 3600;

/** @type {Record<Tournament["tie_breaks"][number], {name: string, meaning: string}>} */
export const TIE_BREAKS = {
  buchholz: { name: _("Buchholz"), meaning: _("The sum of your opponents' points.") },
  sonneborn_berger: {
    name: _("Sonneborn–Berger"),
    meaning: _("The points of those you beat, and half the points of those you drew with."),
  },
  head_to_head: { name: _("Head to head"), meaning: _("Your points against the players you are still level with.") },
  wins: { name: _("Wins"), meaning: _("The number of games you won.") },
  fewer_games: { name: _("Fewer games"), meaning: _("The same points from fewer games.") },
};

/** @type {Record<Row["state"], string>} */
export const STATES = {
  in: "",
  sitting_out: _("sitting out"),
  absent: _("away"),
  withdrawn: _("withdrawn"),
  removed: _("removed"),
};

/** "2½". @param {number} points */
export function pointsInFigures(points) {
  const whole = Math.floor(points);
  return points - whole === 0.5 ? `${whole ? number(whole) : ""}½` : number(points);
}

/** A dash until somebody has scored, since all would be first. @param {Tournament} tournament @param {Row} row */
export function placeInFigures({ standings }, { place }) {
  return place && standings[0].points ? number(place) : "–";
}

/** @param {number} count */
export function pointsInWords(count) {
  return ngettext("{points} point", "{points} points", count, { points: pointsInFigures(count) });
}

/** @param {number} count */
export function playersInWords(count) {
  return ngettext("{count} player", "{count} players", count);
}

/** "Swiss, 5 rounds · 5+3 · Rated". @param {Schemas["ListedTournament"] | Tournament} tournament */
export function planInWords(tournament) {
  const { format, status, minutes, clock } = tournament;
  // Until it starts, the number of rounds would change with every entry.
  const rounds = status === "waiting" && "rounds_asked" in tournament ? tournament.rounds_asked : tournament.rounds;
  const kind =
    format === "swiss"
      ? ngettext("Swiss, {count} round", "Swiss, {count} rounds", rounds ?? 0)
      : ngettext("Arena, {count} minute", "Arena, {count} minutes", minutes ?? 0);
  return [kind, capital(clockInWords(clock)), termsInWords(tournament)].filter(Boolean).join(" · ");
}

/** @param {Live} live @param {Tournament} tournament */
function startInWords(live, { starts_at }) {
  const seconds = secondsLeft(live, "next_in");
  if (!starts_at || seconds === null) return _("Open for entries");
  if (!seconds) return _("Starts as soon as two are here");
  if (seconds < HOUR) return _("Starts in {time}", { time: faceOf(seconds) });
  return _("Starts {when}", { when: dateAndTime(starts_at) });
}

/** Where it stands, in a few words. @param {Live} live @param {Tournament} tournament */
export function stageInWords(live, tournament) {
  const { status, round, rounds, paused, closed } = tournament;
  if (status === "waiting") return startInWords(live, tournament);
  if (status === "over") return round ? _("Final standings") : _("Called off");
  if (paused && !closed) return _("Paused");
  if (tournament.waiting_for.length) return _("Waiting for players");
  const [next, left] = [secondsLeft(live, "next_in"), secondsLeft(live, "ends_in")];
  if (!rounds) return left ? _("{time} left", { time: faceOf(left) }) : _("The last games");
  if (next) return _("Round {round} in {time}", { round: round + 1, time: faceOf(next) });
  if (next === 0) return _("Waiting for round {round}", { round: round + 1 });
  return _("Round {round} of {rounds}", { round, rounds });
}

/** "1–0", or nothing for a game in play. @param {Game} game */
export function scoreOf({ result }) {
  return result ? { 1: "1–0", 2: "0–1", draw: "½–½", none: "0–0" }[result] : "";
}

/** What is out of the ordinary about a result. @param {Game} game */
export function remarkOn({ result, reason, corrected }) {
  if (corrected) return _("Set by the organiser");
  if (result === "none") return reason === "abandonment" ? _("Both forfeit") : _("Called off");
  return reason === "abandonment" ? _("Forfeit") : "";
}

/** @param {Tournament} tournament */
export function awaitedInWords(tournament) {
  const names = listed(awaitedOf(tournament).map(nameInLanguage));
  return _("Round {round} cannot be paired while these are away: {names}", { round: tournament.round + 1, names });
}

/** @param {Row[]} rows */
export function byesInWords(rows) {
  return ngettext("{names} has a bye, worth a point.", "{names} each have a bye, worth a point.", rows.length, {
    names: listed(rows.map(nameInLanguage)),
  });
}
