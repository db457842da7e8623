"""The levels by name, and the one class that plays them all."""

import secrets
import time
from dataclasses import dataclass
from math import inf
from numbers import Integral
from random import Random

from five_towers.cpu import lost_causes, novice, planner
from five_towers.cpu.styles import STYLES, SWINDLER
from five_towers.rules.actions import Action
from five_towers.rules.positions import write_towers
from five_towers.rules.view import View
from five_towers.rules.wins import winning_line

LEVELS = {
    "novice": "For a first game: builds at its own pace and does not see your plans.",
    "grabber": "Claims every base that it can, and never sees a tower near the center.",
    "wrecker": "Knocks down every low tower, and shies away from a tall one.",
    "hoarder": "Skips to fill its hand, and overlooks the Alchemist and long chains of Farmers.",
    "casual": "Takes any win it can reach, and guards against the threats it can see.",
    "trader": "Remembers what it is shown, and keeps the Merchant until your hand is worth taking.",
    "expert": "Counts every stone it has seen, and plays out thousands of games.",
    "ambusher": "Has learned from self-play, and hides its Farmers until they win.",
    "master": "Has learned from self-play, and reads your hand from how you play.",
}
"""Each level's description for players, weakest first."""

BUDGETS = {"baseline": 4000, "expert": 2000, "master": 4000}
"""The levels that play games out, and each one's own budget in simulations."""
SEARCHING = frozenset((*BUDGETS, *(level for level, style in STYLES.items() if style.learned)))
"""The levels that need the compiled search."""
NAMES = (*LEVELS, "baseline")


@dataclass(frozen=True, slots=True, init=False)
class Cpu:
    """A computer player. It keeps nothing between calls, so one can play any number of seats and games.

    The same level, seed and view always give the same action. `seed=None` picks a fresh seed.
    An unknown level raises ValueError.
    """

    level: str
    seed: int

    def __init__(self, level: str, seed: int | None = 0) -> None:
        if level not in NAMES:
            raise ValueError(f"there is no level {level!r}: the levels are {', '.join(NAMES)}")
        object.__setattr__(self, "level", level)
        object.__setattr__(self, "seed", secrets.randbits(63) if seed is None else seed)

    def choose(self, view: View, *, seconds: float | None = None, simulations: int | None = None) -> Action:
        """A legal action for the view's seat. Raises ValueError if that seat is not to act.

        `seconds` and `simulations` are budgets for a search, and a level that makes none ignores them.
        With both, the search ends at the first. Any budget but `seconds` makes the choice repeatable.
        """
        if seconds is not None and not 0 < seconds < inf:
            raise ValueError(f"seconds must be more than 0, not {seconds!r}")
        if simulations is not None and not (isinstance(simulations, Integral) and simulations > 0):
            raise ValueError(f"simulations must be a whole number from 1, not {simulations!r}")
        if view.seat is None or view.hand is None:
            raise ValueError("a spectator's view has no action to choose")
        if view.outcome:
            raise ValueError("the game is over")
        if view.to_act != view.seat:
            waiting = f"seat {view.to_act} is" if view.to_act else "a stone is due from the bag"
            raise ValueError(f"seat {view.seat} is not to act: {waiting}")
        # Unlike hash(), seeding with text gives the same numbers in every process. The towers tell
        # apart games that start from a position, and so have no history yet.
        seed = f"{self.seed} {write_towers(view.towers)} {view.hand} {' '.join(view.history)}"
        if self.level == "novice":
            return novice.choose(view.table, view.hand, Random(seed))
        if self.level in STYLES:
            style = STYLES[self.level]
            lost = style.learned and lost_causes.is_lost(view, planner.Plan(view, style).chance())
            return planner.choose(view, SWINDLER if lost else style, Random(seed))
        legal = view.legal_actions()
        if obvious := winning_line(view.table, view.hand) or (len(legal) == 1 and legal):
            return obvious[0]

        from five_towers.cpu import master, mcts  # These load Numba.

        search = master.choose if self.level == "master" else mcts.choose
        deadline = None if seconds is None else time.monotonic() + seconds
        action, chance = search(
            view, seed, deadline, simulations or (None if seconds else BUDGETS[self.level])
        )
        if self.level != "baseline" and lost_causes.is_lost(view, chance):
            return planner.choose(view, SWINDLER, Random(seed))
        return action
