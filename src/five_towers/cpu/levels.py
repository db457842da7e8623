"""The levels by name, and the one class that plays them all."""

import secrets
from dataclasses import dataclass
from random import Random

from five_towers.cpu import casual, novice
from five_towers.rules.actions import Action
from five_towers.rules.positions import write_towers
from five_towers.rules.view import View

LEVELS = {
    "novice": "For a first game: builds at its own pace and does not see your plans.",
    "casual": "Takes any win it can reach, and guards against the threats it can see.",
}
"""Each level's description for players, weakest first."""

_PLAYERS = {"novice": novice.choose, "casual": casual.choose}


@dataclass(frozen=True, slots=True, init=False)
class Cpu:
    """A computer player. It keeps nothing between calls, so one can play any number of seats and games.

    The same level, seed and view always give the same action. `seed=None` picks a fresh seed.
    An unknown level raises ValueError.
    """

    level: str
    seed: int

    def __init__(self, level: str, seed: int | None = 0) -> None:
        if level not in LEVELS:
            raise ValueError(f"there is no level {level!r}: the levels are {', '.join(LEVELS)}")
        object.__setattr__(self, "level", level)
        object.__setattr__(self, "seed", secrets.randbits(63) if seed is None else seed)

    def choose(self, view: View, *, seconds: float | None = None, simulations: int | None = None) -> Action:
        """A legal action for the view's seat. Raises ValueError if that seat is not to act.

        `seconds` and `simulations` are budgets for a search, and a level that makes none ignores them.
        """
        if view.seat is None or view.hand is None:
            raise ValueError("a spectator's view has no action to choose")
        if view.outcome:
            raise ValueError("the game is over")
        if view.to_act != view.seat:
            waiting = f"seat {view.to_act} is" if view.to_act else "a stone is due from the bag"
            raise ValueError(f"seat {view.seat} is not to act: {waiting}")
        # Unlike hash(), seeding with text gives the same numbers in every process. The towers tell
        # apart games that start from a position, and so have no history yet.
        random = Random(f"{self.seed} {write_towers(view.towers)} {view.hand} {' '.join(view.history)}")
        return _PLAYERS[self.level](view._table, view.hand, random)
