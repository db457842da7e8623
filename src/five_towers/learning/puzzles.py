"""Puzzles: win this turn, or stop the threat. scripts/mine_puzzles.py writes puzzles.txt.

An answer is judged by what it achieves, so every correct one is accepted. The judgement rests only on
what the solver sees, so it holds whatever is hidden or drawn.
"""

from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import takewhile
from typing import Literal, cast

from five_towers.analysis.lines import play_line
from five_towers.learning.exercises import Exercise, Judgement, rows_of, turn_is_over
from five_towers.learning.misses import Refutation, near_miss, refute
from five_towers.rules.actions import Kind
from five_towers.rules.game import Game
from five_towers.rules.stones import all_but
from five_towers.rules.view import View
from five_towers.rules.wins import Way, ways_to_win

Goal = Literal["win", "stop"]


@dataclass(frozen=True)
class Puzzle(Exercise):
    goal: Goal
    answer: tuple[str, ...]
    """One of the shortest."""
    rating: int = 0
    themes: tuple[str, ...] = ()

    def judge(self, game: Game) -> Judgement:
        start, state = game.states[0], game.state
        if not turn_is_over(start, state):
            return Judgement("playing", "find_the_win" if self.goal == "win" else "stop_the_threat", {})
        if state.outcome and state.outcome.winner == start.to_act:
            return Judgement("solved", "won", {})
        if self.goal == "win":
            return Judgement("wrong", "win_missed", near_miss(game))
        if way := threat_left(game):
            farmers = len(way.farmers)
            needs = {"farmers": farmers, "stone": way.stone, "others": way.size - farmers - bool(way.stone)}
            return Judgement("wrong", "threat_remains", needs)
        return Judgement("solved", "threat_stopped", {})

    def refutation(self, game: Game) -> Refutation | None:
        """Of an attempt that was judged wrong."""
        return refute(game, threat_left(game)) if self.goal == "stop" else None


def threat_left(game: Game) -> Way | None:
    """A way for the opponent to win after this turn, with some hand that its player could not rule out."""
    seat = game.states[0].table.seat
    view = View(seat, game.view(seat).moments[:1])
    line = list(takewhile(lambda action: action.kind is not Kind.CHANCE, game.history))
    table, hand, partner, *_ = play_line(view, line)
    other = 3 - view.table.seat
    possible = hand if partner else all_but(view.table.face_up() + (view.hand or ""))
    ways = () if table.outcome else ways_to_win(table.towers, other, table.rules)
    return next(
        (way for way in ways if way.size <= table.hand_sizes[other - 1] and way.works_with(possible)), None
    )


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """A puzzle's number is its place, from 1."""
    return tuple(
        Puzzle(position, "", cast(Goal, goal), tuple(answer.split()), int(rating), (goal, *themes.split()))
        for goal, rating, themes, position, answer in rows_of("puzzles.txt")
    )


def number_for(day: date) -> int:
    """Each comes round once before any repeats. The stride, a large prime, mixes easy and hard."""
    return day.toordinal() * 1009 % len(puzzles()) + 1
