"""Puzzles: win this turn, or stop the threat. scripts/mine_puzzles.py writes puzzles.txt.

An answer is judged by what it achieves, so every correct one is accepted. The judgement rests only on
what the solver sees, so it holds whatever is hidden or drawn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Literal, cast

from five_towers.analysis.lines import play_line
from five_towers.learning.exercises import Exercise, Judgement, turn_is_over
from five_towers.rules.actions import Action, Kind
from five_towers.rules.game import Game
from five_towers.rules.stones import all_but
from five_towers.rules.view import View
from five_towers.rules.wins import Way, ways_to_win

Goal = Literal["win", "stop"]
GRADES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Puzzle(Exercise):
    goal: Goal
    grade: str
    answer: tuple[str, ...]
    """One of the shortest."""

    def judge(self, game: Game) -> Judgement:
        start, state = game.states[0], game.state
        if not turn_is_over(start, state):
            return Judgement("playing", "find_the_win" if self.goal == "win" else "stop_the_threat", {})
        if state.outcome and state.outcome.winner == start.to_act:
            return Judgement("solved", "won", {})
        if self.goal == "win":
            return Judgement("wrong", "win_missed", {})
        line = game.history[: next((n for n, a in enumerate(game.history) if a.kind is Kind.CHANCE), None)]
        if way := threat_after(Game.replay((), position=self.position).view(start.to_act), line):
            farmers = len(way.farmers)
            needs = {"farmers": farmers, "stone": way.stone, "others": way.size - farmers - bool(way.stone)}
            return Judgement("wrong", "threat_remains", needs)
        return Judgement("solved", "threat_stopped", {})


def threat_after(view: View, line: Sequence[Action]) -> Way | None:
    """A way for the opponent to win after this line, with some hand that the view allows."""
    table, hand, partner, *_ = play_line(view, line)
    other = 3 - view.table.seat
    possible = hand if partner else all_but(view.table.face_up() + (view.hand or ""))
    ways = () if table.outcome else ways_to_win(table.towers, other, table.rules)
    return next(
        (way for way in ways if way.size <= table.hand_sizes[other - 1] and way.works_with(possible)), None
    )


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Easiest first. A puzzle's number is its place, from 1."""
    lines = files("five_towers.learning").joinpath("puzzles.txt").read_text("utf-8").splitlines()
    rows = [[field.strip() for field in line.split("|")] for line in lines if not line.startswith("#")]
    return tuple(
        Puzzle(position, "", cast(Goal, goal), grade, tuple(answer.split()))
        for goal, grade, position, answer in rows
    )


def number_for(day: date) -> int:
    """Each comes round once before any repeats. The stride, a large prime, mixes the grades."""
    return day.toordinal() * 1009 % len(puzzles()) + 1
