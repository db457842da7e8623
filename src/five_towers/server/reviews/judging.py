"""The parts of a review that run in a worker. It imports no database library, which would swell each one."""

from functools import lru_cache

from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.variants import Rules
from five_towers.solo import advice, explaining

Played = tuple[str, Rules, str | None]
"""A game's history, rules and position, which are quicker to send to a worker than its states."""


@lru_cache(2)
def _game(played: Played) -> Game:
    return Game.replay(*played)


def outline(played: Played) -> Json:
    return advice.outline(_game(played))


def decision(play_outs: int, played: Played, at: int) -> Json:
    return advice.decision(play_outs, _game(played), at)


def brought_up_to_date(played: Played, stored: Json) -> Json:
    return explaining.brought_up_to_date(_game(played), stored)
