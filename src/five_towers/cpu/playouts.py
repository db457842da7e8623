"""Comparing ways to finish a turn, by playing each on for a few more."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from five_towers.cpu.kernel import codec, learned
from five_towers.cpu.kernel.belief import Belief
from five_towers.cpu.kernel.layout import RNG, Array
from five_towers.cpu.turn_search import Line, TurnSearch, working_memory

BATCH = 16
"""Play-outs of a line between checks of the clock: a millisecond or two."""
PRIOR = 50
"""The network's own value counts for as much as this many play-outs."""
SPREAD = 0.23
"""The deviation that is expected of the gap in one play-out. It counts for as much as one batch."""
CLEAR, SLIGHT = 1.7, 0.002
"""A line is settled as no better once it trails by so many standard errors, less this slight gain."""

_NO_READING = np.zeros(1, np.int64), np.ones(1)


class Gap(NamedTuple):
    lead: float
    """In win chance."""
    error: float
    """One standard error."""

    def is_clear(self, errors: float = CLEAR) -> bool:
        return abs(self.lead) + SLIGHT > errors * self.error


class PlayOuts:
    """Every line meets the same hands and draws, and its play-outs are kept for the next comparison."""

    def __init__(self, turn: TurnSearch, seed: str, turns: int, watched: bool = False) -> None:
        """When `watched`, half of the imagined opponents read the line for what it says about the hand."""
        self._turn, self._turns, self._watched = turn, turns, watched
        self._random = np.random.default_rng(int(codec.seeded_rng(seed)["state"][0]))
        self._reach = np.cumsum(turn.belief[1])[:-1]
        self._batches: list[tuple[Array, Array]] = []
        self._lines: dict[Line, tuple[Array, Belief]] = {}
        self._changes: dict[Line, Array] = {}

    def value(self, line: Line, batches: int) -> float:
        return line.value + float(self._played(line, batches).sum()) / (batches * BATCH + PRIOR)

    def gap(self, one: Line, other: Line, batches: int) -> Gap:
        gaps, done = self._played(one, batches) - self._played(other, batches), batches * BATCH
        variance = (float(gaps @ gaps) + BATCH * SPREAD**2) / (done + BATCH)
        lead = one.value - other.value + float(gaps.sum()) / (done + PRIOR)
        return Gap(lead, (variance / (done + PRIOR)) ** 0.5)

    def race(
        self, lines: Sequence[Line], deadline: float | None, simulations: int | None, errors: float
    ) -> Line:
        """The best line. They are played out together, and each drops out once it trails by `errors`."""
        best, batches, spent = max(lines), 0, 0
        while len(lines) > 1 and not (deadline and time.monotonic() > deadline):
            batches, spent = batches + 1, spent + BATCH * len(lines)
            if simulations and spent > simulations:
                break
            best = max(lines, key=lambda line: self.value(line, batches))
            lines = [
                line for line in lines if line is best or not self.gap(best, line, batches).is_clear(errors)
            ]
        return best

    def _played(self, line: Line, batches: int) -> Array:
        """How each play-out in so many batches changes this line's value."""
        turn = self._turn
        if line not in self._lines:
            self._lines[line] = turn.numbered(line), (self._watched and turn.image(line)) or _NO_READING
            self._changes[line] = np.zeros(0)
        while len(self._batches) < batches:
            worlds = turn.belief[0][
                np.searchsorted(self._reach, (np.arange(BATCH) + self._random.random()) / BATCH)
            ]
            self._batches.append(
                (worlds, self._random.integers(0, 2**63, (BATCH, self._turns + 1, 3)).view(RNG))
            )
        actions, image = self._lines[line]
        for worlds, seeds in self._batches[len(self._changes[line]) // BATCH : batches]:
            out = np.zeros(BATCH)
            learned.play_out(turn.root, actions, *image, worlds, seeds, turn.nets, working_memory(), out)
            self._changes[line] = np.concatenate([self._changes[line], out])
        return self._changes[line][: batches * BATCH]
