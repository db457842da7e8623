"""The strategy guide's figures, which scripts/measure_strategy.py counts in `master`'s games."""

import json
from functools import cache
from importlib.resources import files

from five_towers.rules.stones import KINDS


@cache
def figures() -> dict[str, int]:
    """Each in percent of its occasions."""
    counts = json.loads(files("five_towers.learning").joinpath("strategy.json").read_text("utf-8"))
    return {name: round(100 * done / occasions) for name, (done, occasions) in counts.items()}


def kept_most_often() -> list[str]:
    return sorted(KINDS, key=lambda stone: -figures()[f"keeps_{stone}"])
