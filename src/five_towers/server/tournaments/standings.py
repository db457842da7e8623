"""The standings. They follow from the games and the organiser's corrections, and from nothing else."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from five_towers.match.names import shown_name
from five_towers.server.tournaments.matching import Contender
from five_towers.server.tournaments.model import (
    CUT_SHORT,
    Entrant,
    Format,
    Pairing,
    State,
    Tournament,
    Verdict,
)

Presence = State | Literal["absent"]
TieBreak = Literal["buchholz", "sonneborn_berger", "head_to_head", "wins", "fewer_games"]

TIE_BREAKS: dict[Format, tuple[TieBreak, ...]] = {
    "swiss": ("buchholz", "sonneborn_berger", "head_to_head", "wins"),
    "arena": ("fewer_games", "sonneborn_berger", "head_to_head"),
}
POINTS: dict[Verdict | None, tuple[float, float]] = {
    "1": (1, 0),
    "2": (0, 1),
    "draw": (0.5, 0.5),
    "none": (0, 0),
    None: (0, 0),
}
GONE = ("withdrawn", "removed")


@dataclass(slots=True)
class Line:
    """One entrant's row."""

    entrant: Entrant
    state: Presence
    disqualified: bool = False
    """Removed by the organiser, or banned from the server."""
    name: str = ""
    place: int | None = None
    """None for the CPU, and for one who is disqualified. Those who tie in every way share it."""
    points: float = 0
    buchholz: float = 0
    sonneborn_berger: float = 0
    head_to_head: float = 0
    """Points against those with whom the earlier tie-breaks leave them level."""
    wins: int = 0
    byes: int = 0
    met: list[int] = field(default_factory=list)
    seats: list[int] = field(default_factory=list)
    scores: list[tuple[int, float]] = field(default_factory=list)
    """The opponent and the points, of each game that has a result."""
    last_round: int = 0
    playing: str | None = None
    """The game that they are in."""

    @property
    def has_result(self) -> bool:
        return bool(self.scores or self.byes)

    @property
    def fewer_games(self) -> int:
        return -len(self.scores)

    @property
    def contender(self) -> Contender:
        return Contender(self.entrant.number, self.points, tuple(self.met), tuple(self.seats), self.byes)


def entry_of(tournament: Tournament, player_id: str | None) -> Entrant | None:
    """A guest who signs in may have two. A removal counts, or else the later that is not withdrawn."""
    theirs = [each for each in tournament.entrants.values() if player_id and each.player_id == player_id]
    return max(theirs, key=_precedence, default=None)


def standings_of(tournament: Tournament) -> list[Line]:
    """Best first, without those who left before they had a game or a bye."""
    lines = _blank_lines(tournament)
    _add_games(tournament, lines)
    shown = [line for line in lines.values() if line.last_round or line.state not in GONE]
    _name(shown)
    for line in shown:
        # A bye counts as a win against someone with one's own score.
        faced = [(lines[other].points, got) for other, got in line.scores] + [(line.points, 1)] * line.byes
        line.buchholz = sum(points for points, _ in faced)
        line.sonneborn_berger = sum(points * got for points, got in faced)
    return _ranked(shown, tournament)


def byes_of(tournament: Tournament) -> list[Pairing]:
    """Those that count. A bye is called off with its round: by the early end, or if every game of it is."""
    progress, called_off = tournament.progress, defaultdict[int, list[bool]](list)
    byes = [each for each in tournament.pairings if not each.second]
    for game in tournament.pairings if byes else ():
        if game.second:
            called_off[game.round].append(game.called_off)
    cut = progress.round if progress.closing == CUT_SHORT else None
    void = {number for number, games in called_off.items() if (any if number == cut else all)(games)}
    return [bye for bye in byes if bye.round not in void]


def _precedence(entrant: Entrant) -> tuple[bool, bool, int]:
    return entrant.state == "removed", entrant.state != "withdrawn", entrant.number


def size_before_play(tournament: Tournament) -> int:
    """How many lines the standings have while nobody has been paired, without making them."""
    there = [each for each in tournament.entrants.values() if each.state not in GONE]
    people = [each.player_id for each in there if each.role not in (None, "banned")]
    if len(set(people)) == len(people) and len(there) == len(tournament.entrants):
        return len(people) + sum(bool(each.level) for each in there)
    return sum(line.state not in GONE for line in _blank_lines(tournament).values())


def _blank_lines(tournament: Tournament) -> dict[int, Line]:
    counted = {each.player_id: each for each in sorted(tournament.entrants.values(), key=_precedence)}
    lines = {}
    for number, entrant in tournament.entrants.items():
        entry = counted[entrant.player_id] if entrant.player_id else entrant
        cannot_play = entrant.role in (None, "banned") or entry.number != number
        gone = cannot_play and not entrant.level and entrant.state != "removed"
        disqualified = entry.state == "removed" or entrant.role == "banned"
        lines[number] = Line(entrant, "withdrawn" if gone else entrant.state, disqualified)
    return lines


def _add_games(tournament: Tournament, lines: dict[int, Line]) -> None:
    for bye in byes_of(tournament):
        lines[bye.first].points += 1
        lines[bye.first].byes += 1
    for number, _, first, second, game_id, corrected, played, reason in tournament.pairings:
        if not second:
            lines[first].last_round = number
            continue
        verdict = corrected or played
        for seat, own, other in ((1, first, second), (2, second, first)):
            line, got = lines[own], POINTS[verdict][seat - 1]
            line.met.append(other)
            line.seats.append(seat)
            line.last_round = number
            if not verdict:
                line.playing = game_id
            elif verdict != "none":
                line.scores.append((other, got))
                line.points += got
                line.wins += got == 1
            stayed_away = reason == "abandonment" and played in (str(3 - seat), "none")
            if stayed_away and line.state == "in" and line.entrant.ready_in < number:
                line.state = "absent"


def _name(lines: list[Line]) -> None:
    """Of two who share a name, the later to enter gets a number, since the room must tell them apart."""
    seen, taken = Counter[str](), set[str]()
    for line in lines:
        entrant = line.entrant
        name = f"CPU ({entrant.level})" if entrant.level else shown_name(entrant.name or "") or "Anonymous"
        line.name = name
        # An account keeps its user name, which has no space in it and is nobody else's.
        if entrant.kind in ("account", "bot"):
            continue
        while line.name.casefold() in taken:
            seen[name] += 1
            line.name = f"{name} ({seen[name] + 1})"
        taken.add(line.name.casefold())


def _ranked(lines: list[Line], tournament: Tournament) -> list[Line]:
    breaks = TIE_BREAKS[tournament.plan.format]

    def merit(line: Line) -> tuple[float, ...]:
        return not line.disqualified, line.points, line.has_result, *(getattr(line, name) for name in breaks)

    earlier = 3 + breaks.index("head_to_head")
    for _, group in groupby(sorted(lines, key=merit), lambda line: merit(line)[:earlier]):
        level = {line.entrant.number: line for line in group}
        for line in level.values():
            line.head_to_head = sum(got for other, got in line.scores if other in level)
    ranked, above = sorted(lines, key=merit, reverse=True), 0
    contenders = [line for line in ranked if not line.disqualified and not line.entrant.level]
    over = tournament.progress.status == "over"
    if not tournament.progress.round or (over and not any(line.has_result for line in contenders)):
        return ranked
    for _, group in groupby(contenders, merit):
        placed = list(group)
        for line in placed:
            line.place = above + 1
        above += len(placed)
    return ranked
