"""The learned networks: one for the standard game, one for One swap, and one for all the other variants."""

from functools import cache
from pathlib import Path

import numpy as np

from five_towers.cpu.kernel.layout import Array, aligned
from five_towers.cpu.kernel.network import FIRST_SCALE, INPUTS, NARROW, NETWORK, SECOND_SCALE
from five_towers.cpu.kernel.widths import WIDE
from five_towers.rules.variants import Rules

LEARNED = np.dtype(
    [
        ("first", "f4", (INPUTS, WIDE)),
        ("second", "f4", (NARROW, WIDE)),
        ("second_bias", "f4", NARROW),
        ("last", "f4", (3, NARROW)),
        ("last_bias", "f4", 3),
    ]
)
"""A network as it is trained and stored. The kernel takes it `rounded`."""


def family_of(rules: Rules) -> str:
    return {Rules(): "standard", Rules(swaps=1): "one_swap"}.get(rules, "variants")


def path_of(family: str) -> Path:
    return Path(__file__).with_name(f"{family}.npy")


def save(learned: Array, path: Path) -> None:
    """As one flat array of half-precision floats."""
    np.save(path, learned.view(np.float32).astype("<f2"))


def read(path: Path) -> Array:
    learned: Array = np.load(path).astype(np.float32).view(LEARNED)
    return learned


def rounded(learned: Array) -> Array:
    nets, net, scale = aligned(NETWORK), learned[0], FIRST_SCALE * SECOND_SCALE
    nets["first"][0, :INPUTS] = np.rint(net["first"] * FIRST_SCALE)
    nets["second"] = np.rint(net["second"] * SECOND_SCALE)
    nets["second_bias"] = net["second_bias"] * scale
    nets["last"] = (net["last"][1:] - net["last"][0]) / scale
    nets["last_bias"] = net["last_bias"][1:] - net["last_bias"][0]
    return nets


def for_rules(rules: Rules) -> Array:
    return _shipped(family_of(rules))


@cache
def _shipped(family: str) -> Array:
    return rounded(read(path_of(family)))
