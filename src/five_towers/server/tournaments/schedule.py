"""What a tournament does by itself: begin, rest, pair, and end. Nothing here reads a clock or waits."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from five_towers.match.clocks import SECOND
from five_towers.server.tournaments import arena, swiss
from five_towers.server.tournaments.limits import FORGOTTEN, MAX_GAMES
from five_towers.server.tournaments.matching import Round
from five_towers.server.tournaments.model import FINISHING, Pairing, Tournament
from five_towers.server.tournaments.standings import GONE, Line, size_before_play, standings_of

REMATCH_WAIT, LONGEST_REMATCH_WAIT = 20 * SECOND, 60 * SECOND
"""How long two in an arena wait for anyone else, for each game in a row that they have had."""


class Now(NamedTuple):
    play: int
    wall: int


class Step(NamedTuple):
    tournament: Tournament
    pair: Callable[[], Round] | None = None
    """Given if a round is due. It can be sent to another process, and its answer goes to `with_round`."""
    contenders: int = 0


def moved(tournament: Tournament, **progress: Any) -> Tournament:
    return tournament._replace(progress=tournament.progress._replace(**progress))


def field_of(lines: Sequence[Line], ready: bool = True) -> list[Line]:
    """Those who are ready, or else all who have not left. The CPU is among them if it evens the number."""
    there = [line for line in lines if (line.state == "in" if ready else line.state not in GONE)]
    people = [line for line in there if not line.entrant.level]
    return there if len(people) % 2 else people


def rounds_of(tournament: Tournament, lines: Sequence[Line]) -> int | None:
    """How many a Swiss will have as things stand: those asked for, or fewer if all have met by then."""
    asked, progress = tournament.plan.rounds, tournament.progress
    field = field_of(lines, ready=False)
    if not asked or (progress.status == "waiting" and len(field) < 2):
        return asked
    if progress.closing or progress.status == "over":
        return progress.round
    return min(asked, progress.round + swiss.rounds_for_all_to_meet([line.contender for line in field]))


def waiting_for(tournament: Tournament, lines: Sequence[Line]) -> list[Line]:
    """Those who are away, if a Swiss is between rounds and no two of the others have yet to meet."""
    progress = tournament.progress
    if progress.status != "playing" or (rounds_of(tournament, lines) or 0) <= progress.round:
        return []
    if any(line.playing for line in lines):
        return []
    if swiss.rounds_for_all_to_meet([line.contender for line in field_of(lines)]):
        return []
    return [line for line in lines if line.state in ("sitting_out", "absent")]


def is_closed(tournament: Tournament, now: Now) -> bool:
    """Whether nobody will be paired again, whoever comes."""
    plan, progress = tournament.plan, tournament.progress
    if progress.closing or progress.status == "over":
        return True
    if plan.rounds:
        return progress.round >= plan.rounds
    timed_out = progress.ends_at is not None and progress.ends_at <= (progress.paused_at or now.play)
    return timed_out or len(tournament.pairings) >= MAX_GAMES


def begun(tournament: Tournament, now: Now) -> Tournament:
    ends_at = tournament.plan.length and now.play + tournament.plan.length
    return moved(tournament, status="playing", began_at=now.wall, wakes_at=None, ends_at=ends_at)


def resumed(tournament: Tournament, now: Now) -> Tournament:
    """An arena gets back the time that it stood still, and a Swiss a whole break."""
    progress = tournament.progress
    if progress.paused_at is None:
        return tournament
    ends_at = progress.ends_at and progress.ends_at + now.play - progress.paused_at
    return moved(tournament, paused_at=None, ends_at=ends_at, idle_since=None)


def ended(tournament: Tournament, now: Now) -> Tournament:
    idle = dict.fromkeys(("wakes_at", "idle_since", "paused_at", "due_at"))
    return moved(tournament, status="over", ended_at=now.wall, **idle)


def next_step(tournament: Tournament, now: Now) -> Step:
    """The tournament brought up to date, with when it must next be looked at."""
    if tournament.progress.status == "waiting":
        tournament = _waiting(tournament, now)
    if tournament.progress.status == "waiting":
        return Step(moved(tournament, size=size_before_play(tournament), due_at=None))
    lines = standings_of(tournament)
    step = Step(moved(tournament, size=len(lines), due_at=None))
    if step.tournament.progress.status == "playing":
        step = _playing(step.tournament, lines, now)
    return Step(_with_places(step.tournament, lines)) if step.tournament.progress.status == "over" else step


def with_round(tournament: Tournament, paired: Round, game_ids: Sequence[str]) -> Tournament:
    number = tournament.progress.round + 1
    games = [(*table, game_id) for table, game_id in zip(paired.tables, game_ids, strict=True)]
    rows = [*games, *((entrant, None, None) for entrant in paired.byes)]
    added = tuple(Pairing(number, board, *row) for board, row in enumerate(rows, 1))
    return moved(tournament._replace(pairings=tournament.pairings + added), round=number, idle_since=None)


def _has_organiser(tournament: Tournament) -> bool:
    return bool(tournament.organiser and tournament.organiser.role != "banned")


def _waiting(tournament: Tournament, now: Now) -> Tournament:
    """At its time it begins, or else as soon after as two are there."""
    starts_at = tournament.plan.starts_at
    if starts_at and now.wall < starts_at:
        return moved(tournament, wakes_at=starts_at)
    if now.wall >= (forgotten := (starts_at or tournament.plan.created_at) + FORGOTTEN):
        return ended(tournament, now)
    if not starts_at and not _has_organiser(tournament):
        return ended(tournament, now)
    if starts_at and len(field_of(standings_of(tournament))) > 1:
        return begun(tournament, now)
    return moved(tournament, wakes_at=forgotten)


def _playing(tournament: Tournament, lines: list[Line], now: Now) -> Step:
    in_play, progress = any(line.playing for line in lines), tournament.progress
    if is_closed(tournament, now):
        return Step(tournament if in_play else ended(tournament, now))
    if progress.paused_at is not None:
        if now.play >= progress.paused_at + FORGOTTEN:
            return Step(moved(tournament, closing=FINISHING) if in_play else ended(tournament, now))
        if _has_organiser(tournament):
            return Step(moved(tournament, due_at=progress.paused_at + FORGOTTEN))
        tournament = resumed(tournament, now)
    if tournament.plan.format == "arena":
        return _arena(tournament, lines, now)
    return Step(tournament) if in_play else _between_rounds(tournament, lines, now)


def _between_rounds(tournament: Tournament, lines: list[Line], now: Now) -> Step:
    plan, progress = tournament.plan, tournament.progress
    if rounds_of(tournament, lines) == progress.round:
        return Step(ended(tournament, now))
    since = now.play if progress.idle_since is None else progress.idle_since
    if progress.round and now.play < since + plan.rest:
        return Step(moved(tournament, idle_since=since, due_at=since + plan.rest))
    field = [line.contender for line in field_of(lines)]
    if swiss.rounds_for_all_to_meet(field):
        opening = (pairing for pairing in tournament.pairings if pairing.round == 1)
        founders = [number for pairing in opening for number in (pairing.first, pairing.second) if number]
        founders = sorted(founders or [contender.number for contender in field])
        pair = partial(swiss.pair_round, field, (plan.rounds or 0) - progress.round, founders)
        return Step(tournament, pair, len(field))
    if now.play < (given_up := since + FORGOTTEN):  # It waits for those who are away.
        return Step(moved(tournament, idle_since=since, due_at=given_up))
    return Step(ended(tournament, now))


def _arena(tournament: Tournament, lines: list[Line], now: Now) -> Step:
    progress, field = tournament.progress, field_of(lines)
    tournament = moved(tournament, due_at=progress.ends_at)
    places = [place for place, line in enumerate(field) if not line.playing]
    free = [field[place].contender for place in places]
    if len(free) < 2:
        return Step(moved(tournament, idle_since=None))
    if len(free) == 2 < len(field):
        since = now.play if progress.idle_since is None else progress.idle_since
        again_at = since + min(REMATCH_WAIT * arena.games_in_a_row(*free), LONGEST_REMATCH_WAIT)
        if now.play < again_at:
            return Step(moved(tournament, idle_since=since, due_at=min(again_at, progress.ends_at or 0)))
    longest = min((field[place] for place in places), key=lambda line: line.last_round).entrant.number
    return Step(tournament, partial(arena.pair_free, free, places, longest), len(free))


def _with_places(tournament: Tournament, lines: list[Line]) -> Tournament:
    """Lists of past tournaments read these, and need no standings. One with no result has none."""
    final = {line.entrant.number: (line.place, line.points) for line in lines if line.has_result}
    entrants = {}
    for number, entrant in tournament.entrants.items():
        place, points = final.get(number, (None, None))
        entrants[number] = entrant._replace(place=place, points=points)
    return tournament._replace(entrants=entrants)
