"""How a player's games are asked for, and known again."""

from typing import Literal, NamedTuple


class Place(NamedTuple):
    """Where a game stands in a player's history."""

    created_at: int
    game_id: str


Kind = Literal["cpu", "online", "local", "imported", "variant"]


class Filter(NamedTuple):
    """A game must match all that are given."""

    opponent: str | None = None
    """Another person's name."""
    level: str | None = None
    result: str | None = None
    kind: Kind | None = None


class Labelled(NamedTuple):
    id: str
    origin: str
    secret: str
    tags: str | None


PAGE = 20
