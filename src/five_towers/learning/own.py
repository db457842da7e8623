"""Puzzles from a player's own games."""

from collections.abc import Iterator, Sequence

from five_towers.learning.puzzles import Puzzle
from five_towers.rules.state import State
from five_towers.rules.table import Phase
from five_towers.rules.wins import winning_line


def missed_wins(states: Sequence[State]) -> Iterator[tuple[int, Puzzle]]:
    """Each turn that could have won and was played without winning, with how many actions came before it."""
    for at, state in enumerate(states):
        played_out = state.table.phase is Phase.TURN and state.turn < states[-1].turn
        if played_out and (win := winning_line(state.table, state.hands[state.table.seat - 1])):
            yield at, Puzzle(state.position() or "", "", "win", tuple(win))
