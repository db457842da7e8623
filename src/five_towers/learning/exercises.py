"""What lessons and puzzles share: one turn to play from a position, and a judgement of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from five_towers.rules.actions import DRAW, Action
from five_towers.rules.game import Game
from five_towers.rules.refusals import refused
from five_towers.rules.state import State
from five_towers.rules.table import CHANCE_PHASES

Status = Literal["playing", "solved", "wrong"]
_HARMLESS_FIRST = "SWMAFL"
"""Drawing a Farmer or the Alchemist would rule out hands that a verdict takes to be possible."""


class Judgement(NamedTuple):
    """words/exercises.py makes a sentence of the code and the facts."""

    status: Status
    code: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class Exercise(ABC):
    position: str
    draws: str
    """What comes out of the bag, in order. After these, what matters least does."""

    def attempt(self, actions: Sequence[str]) -> tuple[Game, Judgement]:
        """Play a player's actions, with the set draws between. Raises NotationError or IllegalAction."""
        game, draws = Game.replay((), position=self.position), list(self.draws)
        for action in actions:
            if turn_is_over(game.states[0], game.state):
                raise refused("turn_over").error()
            game.play(action)
            make_draws(game, draws)
        return game, self.judge(game)

    @abstractmethod
    def judge(self, game: Game) -> Judgement: ...


def next_draw(state: State, draws: list[str]) -> Action:
    """Takes the draw off the list."""
    wanted, bag = (draws.pop(0) if draws else "") + _HARMLESS_FIRST, state.bag
    return DRAW[next(stone for stone in wanted if stone in bag)]


def make_draws(game: Game, draws: list[str]) -> None:
    while game.state.table.phase in CHANCE_PHASES:
        game.push(next_draw(game.state, draws))


def turn_is_over(start: State, state: State) -> bool:
    return bool(state.outcome) or state.turn != start.turn


def rows_of(name: str) -> list[list[str]]:
    """The fields of each line of a file of puzzles in this package."""
    lines = files("five_towers.learning").joinpath(name).read_text("utf-8").splitlines()
    return [[field.strip() for field in line.split("|")] for line in lines if not line.startswith("#")]
