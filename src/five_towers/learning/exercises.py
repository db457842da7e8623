"""What lessons and puzzles share: one turn to play from a position, and a judgement of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from five_towers.rules.actions import DRAW, Action
from five_towers.rules.game import Game
from five_towers.rules.refusals import refused
from five_towers.rules.state import State
from five_towers.rules.table import CHANCE_PHASES

Status = Literal["playing", "solved", "wrong"]


class Judgement(NamedTuple):
    """words/exercises.py makes a sentence of the code and the facts."""

    status: Status
    code: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class Exercise(ABC):
    position: str
    draws: str
    """What comes out of the bag, in order. After these, the first stone in the bag does."""

    def attempt(self, actions: Sequence[str]) -> tuple[Game, Judgement]:
        """Play a player's actions, with the set draws between. Raises NotationError or IllegalAction."""
        game, draws = Game.replay((), position=self.position), list(self.draws)
        for action in actions:
            if turn_is_over(game.states[0], game.state):
                raise refused("turn_over").error()
            game.play(action)
            while game.state.table.phase in CHANCE_PHASES:
                game.play(next_draw(game.state, draws))
        return game, self.judge(game)

    @abstractmethod
    def judge(self, game: Game) -> Judgement: ...


def next_draw(state: State, draws: list[str]) -> Action:
    """Takes the draw off the list."""
    stone = draws.pop(0) if draws else ""
    return DRAW[stone if stone and stone in state.bag else state.bag[0]]


def turn_is_over(start: State, state: State) -> bool:
    return bool(state.outcome) or state.turn != start.turn


def endings(start: State) -> Iterator[tuple[State, tuple[Action, ...]]]:
    """Every way to play this turn up to its end or to the bag, shortest first, without transpositions."""
    lines: dict[State, tuple[Action, ...]] = {start: ()}
    while lines:
        longer: dict[State, tuple[Action, ...]] = {}
        for state, line in lines.items():
            if turn_is_over(start, state) or state.table.phase in CHANCE_PHASES:
                yield state, line
                continue
            for action in state.legal_actions():
                # The order of swaps changes nothing, so only one order is tried.
                if not (state.table.swapped and action.spaces and action.spaces[0] < state.table.swapped[-1]):
                    longer.setdefault(state.apply(action), (*line, action))
        lines = longer
