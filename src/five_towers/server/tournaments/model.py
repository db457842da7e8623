"""A tournament as values: its plan, its progress, its entrants and its pairings."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from five_towers.match.log import PlayerKind, Status
from five_towers.server.player import Player, Role

Format = Literal["swiss", "arena"]
Verdict = Literal["1", "2", "draw", "none"]
"""The seat that won, a draw, or a game that counts for nobody."""
State = Literal["in", "sitting_out", "withdrawn", "removed"]
FINISHING, CUT_SHORT = 1, 2
"""The values of `Progress.closing`."""


class Plan(NamedTuple):
    """What is fixed when a tournament is made. Times are in milliseconds."""

    id: str
    created_at: int
    organiser_id: str
    name: str
    format: Format
    clock: str
    variants: str = ""
    rounds: int | None = None
    """Of a Swiss, as asked for."""
    length: int | None = None
    """Of an arena."""
    rated: int = 0
    listed: int = 0
    rest: int = 0
    """Between rounds."""
    starts_at: int | None = None


class Progress(NamedTuple):
    """`began_at`, `ended_at` and `wakes_at` are wall time, and the other times are play time."""

    status: Status = "waiting"
    version: int = 0
    round: int = 0
    """In an arena, each pairing of those who are free is a round."""
    size: int = 0
    """How many are in the standings."""
    closing: int = 0
    """FINISHING once the organiser has asked for no more games, or CUT_SHORT if that called some off."""
    corrections: int = 0
    began_at: int | None = None
    ended_at: int | None = None
    wakes_at: int | None = None
    """When one that waits must next be looked at."""
    ends_at: int | None = None
    idle_since: int | None = None
    """Since when the players who are ready have been waiting for a game."""
    paused_at: int | None = None
    due_at: int | None = None
    """When one in play must next be looked at. Each wake makes it 0, or one less if it was that or less."""


class Entrant(NamedTuple):
    number: int
    player_id: str | None
    level: str | None = None
    state: State = "in"
    ready_in: int = 0
    """The round in which they last said that they are there."""
    place: int | None = None
    points: float | None = None
    # The rest is the player's, and is None once they are deleted.
    name: str | None = None
    kind: PlayerKind | None = None
    role: Role | None = None


class Pairing(NamedTuple):
    """A game, or with no second entrant a bye."""

    round: int
    board: int
    first: int
    second: int | None = None
    game_id: str | None = None
    corrected: Verdict | None = None
    played: Verdict | None = None
    """How the game itself ended. None while it is in play."""
    reason: str | None = None

    @property
    def verdict(self) -> Verdict | None:
        return (self.corrected or self.played) if self.second else "1"

    @property
    def called_off(self) -> bool:
        """Whether it counts for nobody, and not just because nobody came."""
        return self.verdict == "none" and (bool(self.corrected) or self.reason != "abandonment")

    @property
    def unfinished(self) -> bool:
        """Whether its game goes on, even if the organiser has said what it counts as."""
        return bool(self.game_id and not self.played)


class Tournament(NamedTuple):
    plan: Plan
    progress: Progress
    organiser: Player | None
    entrants: Mapping[int, Entrant]
    pairings: tuple[Pairing, ...]
    """By round, and then by board."""


class Listed(NamedTuple):
    plan: Plan
    progress: Progress
    place: int | None = None
    points: float | None = None
