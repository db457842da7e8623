"""Trying a reviewed decision again: whether a try is good enough, and what would follow if it is not."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from five_towers.analysis.advice import advise
from five_towers.analysis.retrying import draw_as_in, retried, turn_goes_on
from five_towers.analysis.review import judge
from five_towers.rules.actions import Action
from five_towers.rules.game import Game

Status = Literal["playing", "solved", "wrong"]


class Try(NamedTuple):
    status: Status
    loss: float
    """What its last action gives up, as a review would count it."""
    missed_win: bool


def good_enough(game: Game, at: int, actions: Sequence[str], play_outs: int) -> Try:
    """A try ends with the turn or at the bag. It is good enough if a review would fault no action in it."""
    other = retried(game, at, actions)
    for number in range(at, len(other.history)):
        decision = judge(other, number, play_outs)
        if decision.verdict:
            return Try("wrong", decision.loss, decision.missed_win)
    return Try("playing" if turn_goes_on(other, at) else "solved", 0, False)


def punishment(game: Game, at: int, actions: Sequence[str], play_outs: int) -> list[Action]:
    """What follows these actions: the best rest of the turn, and the next player's best reply.

    The reply is chosen from that player's own view.
    """
    other = retried(game, at, actions)
    first = len(other.history)
    draw_as_in(game, at, other)
    while other.state.to_act and other.state.turn <= game.states[at].turn + 1:
        for action in advise(other.view(other.state.to_act), play_outs=play_outs).best.actions:
            other.play(action)
        draw_as_in(game, at, other)
    return list(other.history[first:])
