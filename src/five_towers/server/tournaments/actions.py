"""What players and the organiser can do to a tournament. Each raises Refused, and may safely be repeated."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from five_towers.match.commands import CallOff, Command, WalkOut
from five_towers.match.refusals import Refused
from five_towers.server.player import Player
from five_towers.server.tournaments import schedule
from five_towers.server.tournaments.limits import MAX_ENTRANTS, MAX_ENTRIES
from five_towers.server.tournaments.model import (
    CUT_SHORT,
    FINISHING,
    Entrant,
    Pairing,
    State,
    Tournament,
    Verdict,
)
from five_towers.server.tournaments.schedule import Now, moved
from five_towers.server.tournaments.standings import entry_of, standings_of


class Decided(NamedTuple):
    tournament: Tournament
    commands: Mapping[str, Command] = {}
    """For games in play, by id. They are stored in the same write."""


Action = Callable[[Tournament, Now], Decided]


def look(tournament: Tournament, now: Now) -> Decided:
    """Nothing but what the tournament does by itself."""
    return Decided(tournament)


def join(player: Player, tournament: Tournament, now: Now) -> Decided:
    """Enter, or come back from sitting out, an absence or a withdrawal."""
    _check_not_over(tournament)
    entrant = entry_of(tournament, player.id)
    if entrant and entrant.state == "removed":
        raise Refused("removed_from_tournament")
    if tournament.plan.rated and player.kind == "guest":
        raise Refused("rated_tournament")
    if not entrant and schedule.is_closed(tournament, now):
        raise Refused("tournament_closed")
    new = Entrant(0, player.id, name=player.name, kind=player.kind, role=player.role)
    return Decided(_admitted(tournament, entrant or new))


def step_out(player: Player, state: State, tournament: Tournament, now: Now) -> Decided:
    """Sit out or withdraw. A game in play goes on."""
    _check_not_over(tournament)
    entrant = entry_of(tournament, player.id)
    if entrant and entrant.state in ("in", "sitting_out"):
        for each in tournament.entrants.values():  # A guest who has signed in may have two.
            if each.player_id == player.id:
                tournament = _with(tournament, each._replace(state=state))
        return Decided(tournament)
    if state == "sitting_out":
        raise Refused("not_entered")
    return Decided(tournament)


def by_organiser(player: Player, action: Action, tournament: Tournament, now: Now) -> Decided:
    if player.id != tournament.plan.organiser_id:
        raise Refused("not_organiser")
    return action(tournament, now)


def start(tournament: Tournament, now: Now) -> Decided:
    _check_not_over(tournament)
    if tournament.progress.status == "playing":
        return Decided(tournament)
    if len(schedule.field_of(standings_of(tournament))) < 2:
        raise Refused("too_few_entrants")
    return Decided(schedule.begun(tournament, now))


def pause(tournament: Tournament, now: Now) -> Decided:
    """Games in play go on, and no others begin."""
    _check_not_over(tournament)
    if tournament.progress.status == "waiting":
        raise Refused("tournament_not_started")
    return Decided(moved(tournament, paused_at=tournament.progress.paused_at or now.play))


def resume(tournament: Tournament, now: Now) -> Decided:
    _check_not_over(tournament)
    return Decided(schedule.resumed(tournament, now))


def end(at_once: bool, tournament: Tournament, now: Now) -> Decided:
    """Once the games in play are over, which `at_once` calls off, and their round's bye with them."""
    if tournament.progress.status != "playing":
        over = tournament.progress.status == "over"
        return Decided(tournament if over else schedule.ended(tournament, now))
    in_play = [each for each in tournament.pairings if at_once and not each.verdict]
    closing = CUT_SHORT if in_play else tournament.progress.closing or FINISHING
    return _ruled(moved(tournament, closing=closing), dict.fromkeys(in_play, "none"))


def add_cpu(level: str, tournament: Tournament, now: Now) -> Decided:
    """There is one at most. Asking again changes its level, or brings it back."""
    _check_not_over(tournament)
    there = next((entrant for entrant in tournament.entrants.values() if entrant.level), Entrant(0, None))
    return Decided(_admitted(tournament, there._replace(level=level)))


def remove(number: int, tournament: Tournament, now: Now) -> Decided:
    """They lose a game in play, keep their other results, and have no place. The CPU finishes its game."""
    entrant = _entrant(tournament, number)
    after = _with(tournament, entrant._replace(state="removed"))
    theirs = [each for each in after.pairings if not each.verdict and number in (each.first, each.second)]
    if not entrant.player_id:
        return Decided(after)
    if tournament.plan.rated:  # A resignation would take rating points from them, on the organiser's word.
        return _ruled(after, {each: "2" if each.first == number else "1" for each in theirs})
    return Decided(after, {each.game_id: WalkOut(entrant.player_id) for each in theirs if each.game_id})


def readmit(number: int, tournament: Tournament, now: Now) -> Decided:
    """Undo a removal, or say for someone who is absent or sitting out that they are back."""
    entrant = _entrant(tournament, number)
    if entrant.state != "removed":
        _check_not_over(tournament)
    return Decided(tournament if entrant.state == "withdrawn" else _admitted(tournament, entrant))


def correct(game_id: str, verdict: Verdict | None, tournament: Tournament, now: Now) -> Decided:
    """Say what a game counts as, or with None go back to how it ended. One in play is called off."""
    found = next((each for each in tournament.pairings if each.game_id == game_id), None)
    if not found:
        raise Refused("game_not_in_tournament")
    if found.unfinished and found.corrected and not verdict:  # Its players may have been paired again.
        raise Refused("corrected_game_goes_on")
    return _ruled(tournament, {found: verdict})


def _ruled(tournament: Tournament, verdicts: Mapping[Pairing, Verdict | None]) -> Decided:
    """Games in play are called off, except the organiser's own rated game: that would undo any loss."""
    plan, pairings, commands = tournament.plan, list(tournament.pairings), dict[str, Command]()
    for at, pairing in enumerate(pairings):
        if pairing.game_id and pairing in verdicts:
            seated = (
                tournament.entrants[number or 0].player_id for number in (pairing.first, pairing.second)
            )
            verdict, played = verdicts[pairing], pairing.played
            if verdict and not played and not (plan.rated and plan.organiser_id in seated):
                commands[pairing.game_id], played = CallOff(), "none"
            pairings[at] = pairing._replace(corrected=None if verdict == played else verdict)
    if tuple(pairings) != tournament.pairings:
        corrections = tournament.progress.corrections + 1
        tournament = moved(tournament._replace(pairings=tuple(pairings)), corrections=corrections)
    return Decided(tournament, commands)


def _check_not_over(tournament: Tournament) -> None:
    if tournament.progress.status == "over":
        raise Refused("tournament_over")


def _entrant(tournament: Tournament, number: int) -> Entrant:
    if number not in tournament.entrants:
        raise Refused("no_such_entrant")
    return tournament.entrants[number]


def _with(tournament: Tournament, entrant: Entrant) -> Tournament:
    return tournament._replace(entrants={**tournament.entrants, entrant.number: entrant})


def _admitted(tournament: Tournament, entrant: Entrant) -> Tournament:
    """An entrant numbered 0 is new. A round that was held up gets a whole break, for others to come too."""
    if tournament.progress.idle_since and schedule.waiting_for(tournament, standings_of(tournament)):
        tournament = moved(tournament, idle_since=None)
    entrant = entrant._replace(number=entrant.number or len(tournament.entrants) + 1)
    after = _with(tournament, entrant._replace(state="in", ready_in=tournament.progress.round))
    if len(after.entrants) > MAX_ENTRANTS and (
        len(after.entrants) > MAX_ENTRIES or len(standings_of(after)) > MAX_ENTRANTS
    ):
        raise Refused("tournament_full", limit=MAX_ENTRANTS)
    return after
