"""Thousands of games stepped at once, for training. See docs/research.md."""

import random
from copy import deepcopy
from operator import index
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from five_towers.cpu.kernel import batch as kernel
from five_towers.cpu.kernel import codec
from five_towers.cpu.kernel.decoding import decode
from five_towers.cpu.kernel.layout import RNG
from five_towers.rules import features, numbering
from five_towers.rules.errors import IllegalAction
from five_towers.rules.offers import refusal
from five_towers.rules.state import State
from five_towers.rules.table import Table
from five_towers.rules.variants import Rules

__all__ = ["Batch"]


class Batch:
    """`size` games, each waiting for a player. The same seed and the same numbers give the same games.

    Every step makes new arrays, which are the caller's to keep or change. Use it from one thread at a time.
    """

    observations: NDArray[np.float32]
    """(size, 292): each game as its seat to act sees it."""
    masks: NDArray[np.bool_]
    """(size, 358): the legal action numbers."""
    to_act: NDArray[np.int64]
    """(size,): seats, which count from 1."""

    def __init__(self, size: int, rules: Rules | None = None, seed: int | None = None) -> None:
        if not isinstance(size, int | np.integer) or size < 1:
            raise ValueError(f"a batch has a whole number of games, from 1, not {size!r}")
        if not isinstance(rules, Rules | None):
            raise TypeError(f"rules must be a Rules, such as Rules(swaps=1), not {rules!r}")
        self._rules = rules or Rules()
        # A generator for each game's bag, so that no game's draws depend on the play in another.
        seeds = random.Random(None if seed is None else index(seed))
        rngs = np.frombuffer(seeds.randbytes(RNG.itemsize * (int(size) + 1)), RNG)
        self._picker, self._bags = rngs[:1].copy(), rngs[1:].copy()
        self._undealt = codec.encode([(Table.before_deal(self._rules), ("",) * self._rules.players)]).copy()
        self._states = self._undealt.repeat(size)
        self._offers = np.zeros(size, kernel.OFFER)
        self._advance(np.zeros(size, np.int64))

    @property
    def rules(self) -> Rules:
        return self._rules

    def __len__(self) -> int:
        return len(self._states)

    def step(self, numbers: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Take one action in each game, and make the draws that follow. A game that ends starts again.

        Returns the rewards, (size, players) with seat 1's first, and which games ended, (size,).
        Raises IllegalAction for the first game whose number is not legal, and ValueError unless there is
        one integer for each game. No game has then changed.
        """
        given = np.asarray(numbers)
        if given.shape != (len(self),) or given.dtype.kind not in "iu":
            raise ValueError(
                f"step takes an integer for each of {len(self)} games, "
                f"not {given.dtype} of shape {given.shape}"
            )
        # A copy, so that another thread cannot change a number once it has been checked.
        checked = given.astype(np.int64)
        if (game := kernel.first_illegal(self._offers, checked)) >= 0:
            raise self._refusal(game, int(given[game]))
        return self._advance(checked)

    def random_numbers(self) -> NDArray[np.int64]:
        """A legal number for each game, each as likely as the next. Asking does not change the draws."""
        numbers = np.empty(len(self), np.int64)
        kernel.pick_at_random(self._offers, self._picker, numbers)
        return numbers

    def state(self, game: int) -> State:
        """One game as the referee has it, secrets included."""
        return decode(self._states[index(game)], self._rules)

    def _advance(self, numbers: NDArray[np.int64]) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        size = len(self)
        results = np.zeros((size, self._rules.players), np.float32), np.zeros(size, np.bool_)
        seen = (
            np.empty((size, features.SIZE), np.float32),
            np.empty((size, numbering.CHOICES), np.bool_),
            np.empty(size, np.int64),
        )
        kernel.advance(self._states, self._offers, self._bags, self._undealt, numbers, *results, *seen)
        self.observations, self.masks, self.to_act = seen
        return results

    def _refusal(self, game: int, number: int) -> IllegalAction:
        why = refusal(self.state(game), number)
        facts = {**why.facts, "game": game, "number": number}
        return IllegalAction(f"game {game} cannot take {number}: {why}", code=why.code, facts=facts)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Its arrays must be its own: `copy.copy` shares them, and shared memory may be read-only."""
        vars(self).update(deepcopy(state))

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games ({str(self._rules) or 'standard'})>"
