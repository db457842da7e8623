"""Who can enter a match: a level, `random`, `baseline`, `file.py` or `module:Class(arguments)`."""

import ast
import importlib
import inspect
import random
import re
import sys
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from five_towers.cpu import Cpu
from five_towers.cpu.levels import NAMES, SEARCHING
from five_towers.rules.actions import Action
from five_towers.rules.errors import quoted
from five_towers.rules.view import View

MAX_LENGTH = 2000
"""Of an entrant with its arguments, which has to fit in a record's tags."""


class Bot(Protocol):
    def choose(self, view: View) -> Action | str: ...


class UnknownEntrant(ValueError):
    """A name that gives no bot."""


class RandomBot:
    """Any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(f"random {seed}")

    def choose(self, view: View) -> Action:
        return self.random.choice(view.legal_actions())


class _OnBudget:
    def __init__(self, level: str, seconds: float | None, simulations: int | None, seed: int) -> None:
        self.choose = partial(Cpu(level, seed).choose, seconds=seconds, simulations=simulations)


def seed_generators(seed: int) -> None:
    """Those that someone's own bot may use without making one: `random`'s and NumPy's."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(random.getrandbits(32))


def searches(name: str) -> bool:
    return name.partition("@")[0] in SEARCHING


def without_arguments(name: str) -> str:
    return name.partition("(")[0].rstrip()


def maker(name: str) -> Callable[[int], Bot]:
    """What makes this entrant's bot for one game, given a seed. Raises UnknownEntrant."""
    if name == "random":
        return RandomBot
    if len(name) > MAX_LENGTH:
        raise UnknownEntrant(f"{quoted(name)} has more than {MAX_LENGTH:,} characters")
    if ":" in without_arguments(name) or without_arguments(name).lower().endswith(".py"):
        return _own(name)
    level, at, budget = name.partition("@")
    if level not in NAMES:
        raise UnknownEntrant(
            f"{quoted(name)} is not a player: use {', '.join(NAMES)}, random, file.py or module:Class"
        )
    if not at:
        return partial(Cpu, level)
    if re.fullmatch(r"[1-9][0-9]{0,8}", budget):
        return partial(_OnBudget, level, None, int(budget))
    if re.fullmatch(r"[0-9]{0,4}\.?[0-9]{1,4}s", budget) and float(budget[:-1]):
        return partial(_OnBudget, level, float(budget[:-1]), None)
    raise UnknownEntrant(f"{quoted(name)} has no budget: write {level}@4000 for simulations, or {level}@0.1s")


def _own(name: str) -> Callable[[int], Bot]:
    args, named = _arguments(name)
    made = _imported(without_arguments(name))
    try:
        if "(" in name:  # With none given, a constructor that fails costs a forfeit, whatever the cause.
            inspect.signature(made, follow_wrapped=False).bind(*args, **named)
    except TypeError as error:
        raise UnknownEntrant(f"cannot make {name}: {error}") from None
    except ValueError:  # A class written in C may have no signature to check.
        pass
    # Copies, so that a bot which changes a list that it was given does not change the next game's.
    return lambda _: made(*deepcopy(args), **deepcopy(named))


def _arguments(name: str) -> tuple[list[Any], dict[str, Any]]:
    """Those in brackets after the class. They are read as Python literals, and nothing in them is run."""
    _, bracket, rest = name.partition("(")
    try:
        call = ast.parse(f"bot({rest if bracket else ')'}", mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            named = {each.arg: ast.literal_eval(each.value) for each in call.keywords if each.arg}
            if len(named) == len(call.keywords):
                return [ast.literal_eval(each) for each in call.args], named
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise UnknownEntrant(
        f"cannot read the arguments of {quoted(name, 80)}: "
        """write Python literals, as in "mine:Bot(depth=3, weights='best.npz')\""""
    )


def _imported(name: str) -> Callable[..., Bot]:
    place, _, attribute = (name, "", "") if name.lower().endswith(".py") else name.rpartition(":")
    path = Path(place)
    folder, module = (path.parent, path.stem) if path.suffix.lower() == ".py" else (Path(), place)
    if str(folder.resolve()) not in sys.path:
        sys.path.insert(0, str(folder.resolve()))
    try:
        loaded = importlib.import_module(module)
        made: Callable[..., Bot] | None = getattr(loaded, attribute) if attribute else None
    except (Exception, SystemExit) as error:
        raise UnknownEntrant(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if module != place and not (
        path.is_file() and path.samefile(getattr(loaded, "__file__", None) or folder)
    ):
        raise UnknownEntrant(f"cannot load {name}: another module is called {module}, so rename the file")
    made = made or _only_bot(loaded, name)
    if not callable(made) or (isinstance(made, type) and not hasattr(made, "choose")):
        raise UnknownEntrant(f"{name} is not a bot: it should be a class with a choose(view) method")
    return made


def _only_bot(module: ModuleType, name: str) -> Callable[..., Bot]:
    bots: dict[str, Any] = {
        called: each
        for called, each in inspect.getmembers(module, inspect.isclass)
        if each.__module__ == module.__name__ and hasattr(each, "choose")
    }
    if not bots:
        raise UnknownEntrant(f"{name} has no class with a choose(view) method")
    if len(bots) > 1:
        raise UnknownEntrant(f"{name} has several bots: use {' or '.join(f'{name}:{bot}' for bot in bots)}")
    bot: Callable[..., Bot] = bots.popitem()[1]
    return bot
