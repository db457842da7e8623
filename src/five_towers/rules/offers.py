"""Action numbers that come from outside, where anything may be given.

numbering.py trusts its callers. Here a number stands for one action at most, and an action has one number.
"""

import reprlib
from operator import index
from typing import Any

from five_towers.rules import numbering
from five_towers.rules.actions import Action, Kind
from five_towers.rules.errors import IllegalAction
from five_towers.rules.state import State
from five_towers.rules.table import Phase, Table


def number_of(table: Table, action: Action | str) -> int:
    """Of a player's action, legal or not. Raises NotationError, or IllegalAction if it has none here."""
    action = Action(action)
    try:
        if action.kind is not Kind.CHANCE:
            return numbering.number_of(table, action)
    except (KeyError, ValueError):
        pass
    raise IllegalAction(f"{action} has no number here")


def action_of(table: Table, number: Any) -> Action:
    """A player's action, legal or not. Raises IllegalAction unless this is the number of one here."""
    try:
        whole = index(number)
    except TypeError:
        whole = None
    if whole is None or isinstance(number, bool):
        raise IllegalAction(f"an action's number is an integer, not {reprlib.repr(number)}")
    if not 0 <= whole < numbering.CHOICES:
        raise IllegalAction(f"an action's number is from 0 to {numbering.CHOICES - 1}")
    # An Assassin's x:a0 is written as a Warrior's is, but their numbers differ.
    if table.phase is Phase.WARRIOR and numbering.ASSASSINATE <= whole <= numbering.STRIKE:
        raise IllegalAction(f"{whole} is an Assassin's target, and a Warrior's are from 331 to 345")
    try:
        return numbering.action_of(table, whole)
    except ValueError as error:
        raise IllegalAction(str(error)) from None


def refusal(state: State, number: Any) -> IllegalAction:
    """The referee's reason against a player's number that is known not to be on offer."""
    try:
        state.apply(action_of(state.table, number))
    except IllegalAction as error:
        return error
    raise AssertionError(f"the referee allows {number} at {state!r}")
