"""Actions and their text form (docs/notation.md)."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NoReturn

from five_towers.rules.board import CENTER, WHERE
from five_towers.rules.errors import NotationError, cause, quoted
from five_towers.rules.stones import KINDS, UNSEEN


class Kind(StrEnum):
    PLACE = "place"
    SKIP = "skip"
    STOP = "stop"
    DESTROY = "destroy"
    LOOK = "look"
    KEEP = "keep"
    TRADE = "trade"
    SWAP = "swap"
    CHANCE = "chance"


class Action(str):
    """One step of a game. It is its own notation, so `Action("f@A0") == "F@a0"`.

    Any letter case, spacing and order of targets is read. Other text raises NotationError.
    """

    __slots__ = ("kind", "partner", "spaces", "stone")

    kind: Kind
    stone: str
    """The stone that is placed, swapped in, kept or drawn; otherwise empty."""
    spaces: tuple[str, ...]
    """The space of a placement or a swap, or the targets of a destruction."""
    partner: int | None
    """The seat that a Merchant trades with."""

    def __new__(cls, text: str) -> "Action":
        if isinstance(text, Action):
            return text
        if not isinstance(text, str):
            raise TypeError(f"an action is an Action or its text, not {type(text).__name__}")
        if action := _BY_TEXT.get(text):
            return action
        plain = "".join(text.split()).lower()
        if action := _BY_TEXT.get(plain):
            return action
        targets = plain[2:].split(",")
        if plain.startswith("x:") and all(space in _TARGETS for space in targets):
            if len(set(targets)) < len(targets):
                raise NotationError(cause("{text} names a target twice", text=quoted(text)))
            return destroy(targets)
        raise NotationError(
            cause("{text} is not an action: {advice}", text=quoted(text), advice=_advice(plain))
        )

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("an Action cannot be changed")

    def __reduce__(self) -> tuple[Callable[[str], "Action"], tuple[str]]:
        return Action, (str(self),)

    def __repr__(self) -> str:
        return f"Action({str(self)!r})"


def _make(
    text: str, kind: Kind, stone: str = "", spaces: tuple[str, ...] = (), partner: int | None = None
) -> Action:
    action = str.__new__(Action, text)
    for name, value in (("kind", kind), ("stone", stone), ("spaces", spaces), ("partner", partner)):
        object.__setattr__(action, name, value)
    return action


def destroy(targets: Iterable[str]) -> Action:
    return _destroy(tuple(sorted(targets)))


@lru_cache(maxsize=1024)
def _destroy(targets: tuple[str, ...]) -> Action:
    return _make("x:" + ",".join(targets), Kind.DESTROY, spaces=targets)


def _advice(plain: str) -> str:
    if plain.startswith("x:"):
        return cause("targets are spaces from a0 to e4, as in x:a1,b0")
    if "@" in plain:
        return cause("the stones are F W S M A L, and the spaces a0 to e4 and center")
    if plain.startswith(("+", "keep:")):
        return cause("it takes one of the stones F W S M A L")
    if plain.startswith("trade:"):
        return cause("the seats are 1 to 3")
    return cause("actions look like F@a0, skip, stop, x:a1, look, keep:F or swap:F@a0")


_TARGETS = (*WHERE, CENTER)

SKIP, STOP, LOOK = (_make(kind.value, kind) for kind in (Kind.SKIP, Kind.STOP, Kind.LOOK))
PLACE = {s: {at: _make(f"{s}@{at}", Kind.PLACE, s, (at,)) for at in _TARGETS} for s in KINDS}
SWAP = {s: {at: _make(f"swap:{s}@{at}", Kind.SWAP, s, (at,)) for at in _TARGETS} for s in KINDS}
KEEP = {s: _make(f"keep:{s}", Kind.KEEP, s) for s in KINDS}
TRADE = {seat: _make(f"trade:{seat}", Kind.TRADE, partner=seat) for seat in (1, 2, 3)}
DRAW = {s: _make(f"+{s}", Kind.CHANCE, s) for s in (*KINDS, UNSEEN)}

_ALL = [SKIP, STOP, LOOK, *TRADE.values()]
_ALL += [action for group in (*PLACE.values(), *SWAP.values(), KEEP, DRAW) for action in group.values()]
_BY_TEXT = {text: action for action in _ALL for text in (str(action), action.lower())}
