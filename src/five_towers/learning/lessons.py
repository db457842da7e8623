"""The lessons. They are data, in lessons.toml and strategy.toml."""

import tomllib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files
from typing import Any

from five_towers.learning.exercises import Exercise, Judgement, next_draw, turn_is_over
from five_towers.learning.misses import Refutation, refute
from five_towers.learning.puzzles import threat_left
from five_towers.rules.actions import Kind
from five_towers.rules.game import Game
from five_towers.rules.table import CHANCE_PHASES

# The learner is always seat 1.
GOALS: dict[str, Callable[[Game, Any], bool]] = {
    "wins": lambda game, _: bool(game.state.outcome and game.state.outcome.winner == 1),
    "plays": lambda game, pattern: any(fnmatchcase(action, pattern) for action in game.history),
    "owns": lambda game, letter: game.state.towers["abcde".index(letter)].owner == 1,
    "tallest_at_least": lambda game, height: _tallest(game, 1) >= height,
    "safe": lambda game, _: not threat_left(game),
    "holds": lambda game, stones: Counter(stones) <= Counter(game.state.hands[0]),
    "bases_at_least": lambda game, count: sum(tower.owner == 1 for tower in game.state.towers) >= count,
    "their_hand_at_most": lambda game, size: len(game.state.hands[1]) <= size,
    "theirs_at_most": lambda game, height: _tallest(game, 2) <= height,
}


def _tallest(game: Game, seat: int) -> int:
    return max((len(tower.stones) for tower in game.state.towers if tower.owner == seat), default=0)


@dataclass(frozen=True)
class Lesson(Exercise):
    key: str
    title: str
    task: str
    goal: Mapping[str, Any]
    praise: str
    mistakes: Mapping[str, str]
    """Explanations, by the pattern of the action that put the goal out of reach. The first match is used."""
    answer: str
    extra: bool = False
    """Whether it is no part of the tutorial, but teaches a variant or strategy."""
    strategy: bool = False
    points: str = ""
    """The spaces that the task speaks of."""
    intro: Sequence[Mapping[str, str]] = ()
    """What is said before the task. lessons.toml gives the fields."""

    def refutation(self, game: Game) -> Refutation | None:
        """Of an attempt that was judged wrong."""
        return refute(game, threat_left(game)) if "safe" in self.goal else None

    def judge(self, game: Game) -> Judgement:
        if not self._reachable(game):
            return Judgement("wrong", "lesson", {"text": self._explanation(game)})
        if turn_is_over(game.states[0], game.state):
            return Judgement("solved", "lesson", {"text": self.praise})
        return Judgement("playing", "lesson", {"text": self.task})

    def _explanation(self, game: Game) -> str:
        """Of the action that spoiled the goal, whatever was played after it."""
        before, actions = copy(game), game.history
        while before.history and not self._reachable(before):
            actions = before.history
            before.rewind(len(actions) - 1)
        own = [action for action in actions if action.kind is not Kind.CHANCE]
        return next(
            why
            for pattern, why in self.mistakes.items()
            if fnmatchcase(" ".join(own[-len(pattern.split()) :]), pattern)
        )

    def _reachable(self, game: Game) -> bool:
        if turn_is_over(game.states[0], game.state):
            return all(GOALS[name](game, value) for name, value in self.goal.items())
        options = game.state.legal_actions()
        if game.state.table.phase in CHANCE_PHASES:
            drawn = sum(action.kind is Kind.CHANCE for action in game.history)
            options = [next_draw(game.state, list(self.draws[drawn:]))]
        for action in options:
            after = copy(game)
            after.push(action)
            if self._reachable(after):
                return True
        return False


@cache
def lessons() -> dict[str, Lesson]:
    """In the order in which they are taught."""
    rules = {key: Lesson(key=key, **fields) for key, fields in _read("lessons.toml").items()}
    ideas = _read("strategy.toml").items()
    return rules | {key: Lesson(key=key, extra=True, strategy=True, **fields) for key, fields in ideas}


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files("five_towers.learning").joinpath(name).read_text("utf-8"))
