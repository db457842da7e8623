"""Who can enter a match: a level, `random`, `baseline`, or someone's own `module:Class`."""

import importlib
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Protocol

from five_towers.cpu import Cpu
from five_towers.cpu.levels import NAMES, SEARCHING
from five_towers.rules.actions import Action
from five_towers.rules.errors import quoted
from five_towers.rules.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Action | str: ...


class UnknownEntrant(ValueError):
    """A name that gives no bot."""


class RandomBot:
    """Any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self.random = Random(f"random {seed}")

    def choose(self, view: View) -> Action:
        return self.random.choice(view.legal_actions())


class _OnBudget:
    def __init__(self, level: str, seconds: float | None, simulations: int | None, seed: int) -> None:
        self.choose = partial(Cpu(level, seed).choose, seconds=seconds, simulations=simulations)


def searches(name: str) -> bool:
    return name.partition("@")[0] in SEARCHING


def maker(name: str) -> Callable[[int], Bot]:
    """What makes this entrant's bot for one game, given a seed. Raises UnknownEntrant."""
    if name == "random":
        return RandomBot
    if ":" in name:
        made = _imported(name)
        return lambda _: made()
    level, at, budget = name.partition("@")
    if level not in NAMES:
        raise UnknownEntrant(
            f"{quoted(name)} is not a player: use {', '.join(NAMES)}, random or module:Class"
        )
    if not at:
        return partial(Cpu, level)
    if re.fullmatch(r"[1-9][0-9]{0,8}", budget):
        return partial(_OnBudget, level, None, int(budget))
    if re.fullmatch(r"[0-9]{0,4}\.?[0-9]{1,4}s", budget) and float(budget[:-1]):
        return partial(_OnBudget, level, float(budget[:-1]), None)
    raise UnknownEntrant(f"{quoted(name)} has no budget: write {level}@4000 for simulations, or {level}@0.1s")


def _imported(name: str) -> Callable[[], Bot]:
    module, _, attribute = name.rpartition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        made: Callable[[], Bot] = getattr(importlib.import_module(module.removesuffix(".py")), attribute)
    except (Exception, SystemExit) as error:
        raise UnknownEntrant(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if not callable(made) or (isinstance(made, type) and not hasattr(made, "choose")):
        raise UnknownEntrant(f"{name} is not a bot: it should be a class with a choose(view) method")
    return made
