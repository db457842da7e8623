/** Tournaments as items of a list. */

/** @import { Schemas } from "../lib/types.js" */
import { tournamentUrl } from "../lib/api.js";
import { el, icon } from "../lib/dom.js";
import { _, dateAndTime, number } from "../lib/language.js";
import { planInWords, playersInWords, pointsInWords } from "./words.js";

/** @param {Schemas["ListedTournament"]} tournament */
function stateOf({ status, starts_at, began, ended, rounds, round }) {
  if (status === "over") return dateAndTime(began ?? ended ?? "");
  if (status === "waiting")
    return starts_at ? _("Starts {when}", { when: dateAndTime(starts_at) }) : _("Open for entries");
  return rounds ? _("Round {round}", { round }) : _("In play");
}

/** Another player's private one has no link. @param {Schemas["ListedTournament"]} tournament */
export function tournamentItem(tournament) {
  const { id, name, status, place, points, entrants } = tournament;
  const result =
    place &&
    _("Place {place} of {count}, with {points}", { place, count: entrants, points: pointsInWords(points ?? 0) });
  return el(
    "li",
    { "data-key": id },
    el(
      id ? "a" : "div",
      { class: "button tournament-card", href: id && tournamentUrl(id) },
      el("i", { class: place ? `place-${place}` : status, "aria-hidden": true }, place ? number(place) : icon("cup")),
      el(
        "span",
        {},
        el("b", {}, el("bdi", {}, name)),
        el("small", {}, planInWords(tournament)),
        el("small", {}, `${result || playersInWords(entrants)} · ${stateOf(tournament)}`),
      ),
    ),
  );
}
