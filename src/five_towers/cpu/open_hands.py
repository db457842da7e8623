"""The network's win chances with every hand open. This reads secrets, so it is for finished games."""

from collections.abc import Sequence

import numpy as np

from five_towers.cpu import weights
from five_towers.cpu.kernel import codec, learned, network
from five_towers.cpu.kernel.layout import Array, aligned
from five_towers.rules.game import Game
from five_towers.rules.variants import Rules

DRAWS_SAMPLED = 4000


def states_of(game: Game) -> Array:
    """Every state of a game, for the kernel."""
    states = codec.encode([(state.table, state.hands) for state in game.states])
    learned.recall(states, codec.numbered((state.table for state in game.states), game.history))
    return states


def win_chances(game: Game, steps: Sequence[int], samples: int = DRAWS_SAMPLED) -> list[list[float]]:
    """Each seat's chance of winning, at each of these steps.

    A step counts the actions before the start of a turn, the end of the game, a Seer's keep, or a state in
    which chance is next. The last is valued by `samples` trials of that chance.
    """
    seed = " ".join(game.history[: max(steps, default=0)])
    listed: list[list[float]] = valued(states_of(game)[list(steps)], game.state.rules, seed, samples).tolist()
    return listed


def valued(states: Array, rules: Rules, seed: str, samples: int) -> Array:
    """As `win_chances`, for the kernel's states."""
    found, scratch = np.zeros((len(states), rules.players)), aligned(network.SCRATCH)
    learned.win_chances(states, samples, weights.for_rules(rules), scratch, codec.seeded_rng(seed), found)
    return found
