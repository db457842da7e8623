"""Deciding on actions: the referee checks each, and the game's own bag gives the draws that follow."""

from collections.abc import Sequence

from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.actions import DRAW, Action
from five_towers.rules.errors import IllegalAction, NotationError, cause_of
from five_towers.rules.state import State
from five_towers.rules.table import CHANCE_PHASES

Played = tuple[str, tuple[State, ...]]
"""The text of an entry, and the state after each action in it."""


def with_draws(match: Match, state: State, action: Action | None = None) -> Played:
    """The action that led from the game's own state to this one, if any, and the draws that are due."""
    actions, states, number = [action] if action else [], [state] if action else [], match.draws
    stones = state.bag if state.table.phase in CHANCE_PHASES else ""
    while state.table.phase in CHANCE_PHASES:
        stone = match.bag.draw(number, stones)
        state, stones, number = state.after(DRAW[stone]), stones.replace(stone, "", 1), number + 1
        actions.append(DRAW[stone])
        states.append(state)
    return " ".join(actions), tuple(states)


def play(match: Match, actions: Sequence[str]) -> list[Played]:
    """Each action by itself, and the last one with its draws. Raises Refused.

    Only the last may draw, trade hands, pass the turn or end the game. Whether an action does follows
    from public facts, so a refusal tells nothing about the bag or another hand.
    """
    state = match.states[-1]
    played: list[Played] = []
    for text in actions[:-1]:
        action, after = _checked(state, text)
        if not after.to_act or after.turn != state.turn:
            raise Refused("action_not_last", action=action)
        played.append((str(action), (after,)))
        state = after
    action, state = _checked(state, actions[-1])
    return [*played, with_draws(match, state, action)]


def _checked(state: State, text: str) -> tuple[Action, State]:
    try:
        action = Action(text)
        return action, state.apply(action)
    except NotationError as error:
        raise Refused("bad_notation", cause=cause_of(error)) from None
    except IllegalAction as error:
        raise Refused("illegal_action", why=error.code, **error.facts) from None
