"""The habit that tells each opponent from its neighbours on the ladder, and counting it in a game."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from five_towers import Action, Game, State
from five_towers.cpu.threats import heights
from five_towers.rules import board
from five_towers.rules.actions import SKIP, STOP, Kind
from five_towers.rules.stones import FARMER, MERCHANT, WARRIOR
from five_towers.rules.table import Phase


class Turn(NamedTuple):
    """One that did not end the game."""

    steps: list[tuple[State, Action]]
    end: State

    @property
    def start(self) -> State:
        return self.steps[0][0]

    @property
    def seat(self) -> int:
        return self.start.table.seat

    def holds(self, stone: str) -> bool:
        return stone in self.start.hands[self.seat - 1]

    def places(self, stone: str) -> bool:
        return any(action.kind is Kind.PLACE and action.stone == stone for _, action in self.steps)

    def targets(self, own: bool) -> list[board.Tower]:
        hit = (
            s.towers[board.WHERE[at][0]] for s, a in self.steps if a.kind is Kind.DESTROY for at in a.spaces
        )
        return [tower for tower in hit if (tower.owner == self.seat) == own]


def _third_base(turn: Turn) -> bool | None:
    first, towers = turn.steps[0][1], turn.start.towers
    if len(heights(towers, turn.seat)) < 2 or all(tower.owner for tower in towers) or first.stone == WARRIOR:
        return None
    return first.kind is Kind.PLACE and first.spaces[0].endswith("0")


def _bad_trade(turn: Turn) -> bool:
    sizes = turn.end.table.hand_sizes
    return turn.places(MERCHANT) and sizes[turn.seat - 1] < sizes[2 - turn.seat]


HABITS: dict[str, tuple[str, Callable[[Turn], bool | None]]] = {
    "novice": (
        "stops after a Farmer",
        lambda turn: any(s.table.phase is Phase.FARMER and action == STOP for s, action in turn.steps),
    ),
    "grabber": ("with two bases, claims another, Warriors aside", _third_base),
    "wrecker": (
        "hits a tower of two or more",
        lambda turn: any(len(tower.stones) > 1 for tower in turn.targets(own=False)),
    ),
    "hoarder": (
        "skips by choice",
        lambda turn: turn.steps[0][1] == SKIP if len(turn.start.legal_actions()) > 1 else None,
    ),
    "casual": ("trades for a smaller hand", _bad_trade),
    "trader": ("plays a Merchant that it holds", lambda t: t.places(MERCHANT) if t.holds(MERCHANT) else None),
    "expert": ("ends with three bases or more", lambda turn: len(heights(turn.end.towers, turn.seat)) > 2),
    "ambusher": ("plays a Farmer that it holds", lambda t: t.places(FARMER) if t.holds(FARMER) else None),
    "master": ("destroys a stone of its own", lambda turn: bool(turn.targets(own=True))),
}
"""By level: in words, and whether a turn shows it. That is None if the turn gave no occasion."""


def turns_of(game: Game, seat: int) -> Iterator[Turn]:
    steps = []
    for state, action, after in zip(game.states, game.history, game.states[1:], strict=False):
        if state.to_act == seat:
            steps.append((state, action))
        if steps and after.table.phase is Phase.TURN:
            yield Turn(steps, after)
            steps = []
