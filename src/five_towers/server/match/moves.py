"""Deciding on actions: the referee checks each, and the game's own bag gives the draws that follow."""

from collections.abc import Iterator, Sequence

from five_towers.rules.actions import DRAW, Action
from five_towers.rules.errors import IllegalAction, NotationError
from five_towers.rules.state import State
from five_towers.rules.table import CHANCE_PHASES
from five_towers.server.match.refusals import Refused
from five_towers.server.match.state import Match


def with_draws(match: Match, state: State) -> Iterator[Action]:
    """The draws that are due in this state, which follows from the game's own without any."""
    number = match.draws
    while state.table.phase in CHANCE_PHASES:
        draw = DRAW[match.bag.draw(number, state.bag)]
        yield draw
        state, number = state.apply(draw), number + 1


def play(match: Match, actions: Sequence[str]) -> list[str]:
    """Each action's text for the log, the last one with its draws. Raises Refused.

    Only the last may draw, trade hands, pass the turn or end the game. Whether an action does follows
    from public facts, so a refusal tells nothing about the bag or another hand.
    """
    state, turn, texts = match.state, match.state.turn, list[str]()
    for text in actions:
        if texts and (not state.to_act or state.turn != turn):
            raise Refused("action_not_last", action=texts[-1])
        try:
            action = Action(text)
            state = state.apply(action)
        except NotationError as error:
            raise Refused("bad_notation", cause=str(error)) from None
        except IllegalAction as error:
            raise Refused("illegal_action", why=error.code, **error.facts) from None
        texts.append(str(action))
    return [*texts[:-1], " ".join([texts[-1], *with_draws(match, state)])]
