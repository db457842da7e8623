"""The learned networks: one for the standard game, and one for all the variants."""

from functools import cache
from pathlib import Path

import numpy as np

from five_towers.cpu.kernel.layout import Array
from five_towers.cpu.kernel.network import NETWORK
from five_towers.rules.variants import Rules


def path_of(family: str) -> Path:
    return Path(__file__).with_name(f"{family}.npy")


def save(nets: Array, path: Path) -> None:
    """As one flat array of half-precision floats."""
    np.save(path, nets.view(np.float32).astype("<f2"))


def read(path: Path) -> Array:
    nets: Array = np.load(path).astype(np.float32).view(NETWORK)
    return nets


def for_rules(rules: Rules) -> Array:
    return _shipped("standard" if rules == Rules() else "variants")


@cache
def _shipped(family: str) -> Array:
    return read(path_of(family))
