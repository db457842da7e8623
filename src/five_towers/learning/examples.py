"""The rulebook's boards and examples, played by the real engine. Their words are in the templates."""

from collections.abc import Sequence

from five_towers.rules import board, positions
from five_towers.rules.actions import Action
from five_towers.rules.json_values import Json
from five_towers.rules.state import State
from five_towers.rules.variants import Rules


def scene(towers: str, variants: str = "") -> Json:
    """A diagram's board."""
    return {"towers": [tower._asdict() for tower in positions.read_towers(towers, Rules.parse(variants))]}


def example(position: str, steps: Sequence[str]) -> list[Json]:
    """What seat 1 sees at first and after each step. A step is one action, and the draws that follow it.

    `lands` and `falls` hold the stones that the step put down and brought down, by space. `next` holds the
    spaces that the following step names. Raises IllegalAction if the rules do not allow a step.
    """
    state = State.from_position(position)
    frames = [_frame(state, state)]
    for step in steps:
        before, actions = state, [Action(text) for text in step.split()]
        for action in actions:
            state = state.apply(action)
        frames[-1]["next"] = list(actions[0].spaces)
        frames.append(_frame(before, state))
    return frames


def _frame(before: State, state: State) -> Json:
    old, new = _stones(before), _stones(state)
    return {
        "towers": [tower._asdict() for tower in state.towers],
        "center": state.table.center,
        "held": state.table.held,
        "hands": [state.hands[0], "?" * len(state.hands[1])],
        "lands": {space: stone for space, stone in new.items() if old.get(space) != stone},
        "falls": {space: stone for space, stone in old.items() if space not in new},
        "next": [],
    }


def _stones(state: State) -> dict[str, str]:
    stones = {
        f"{letter}{ring}": stone
        for letter, tower in zip(board.LETTERS, state.towers, strict=True)
        for ring, stone in enumerate(tower.stones)
    }
    return stones | ({board.CENTER: state.table.center} if state.table.center else {})
