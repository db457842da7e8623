"""The two ways in which input can be wrong."""

from collections.abc import Mapping
from typing import Any

UNCODED = "illegal_action"
"""The code of an IllegalAction that was given only a message, which is then its one fact, `text`."""


class Cause(str):
    """A message in English that keeps its facts, so that the app can say it in another language."""

    english: str
    facts: Mapping[str, object]


def cause(english: str, /, **facts: object) -> Cause:
    """Give it a literal, so that Babel can find it."""
    found = Cause(english.format_map(facts))
    found.english, found.facts = english, facts
    return found


def cause_of(error: Exception) -> str:
    return error.args[0] if error.args and isinstance(error.args[0], Cause) else str(error)


class NotationError(ValueError):
    """Text that cannot be read as an action, a position, a set of variants or a record."""


class IllegalAction(ValueError):
    """An action that the rules do not allow now.

    The message is written for the player. `code` and `facts` say the same to a program.
    """

    def __init__(self, *args: object, code: str = UNCODED, facts: Mapping[str, Any] | None = None) -> None:
        super().__init__(*args)
        self.code = code
        self.facts: dict[str, Any] = {"text": str(self)} if facts is None else dict(facts)


def quoted(text: str, limit: int = 40) -> str:
    """Someone's text, made short and safe to put in a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
