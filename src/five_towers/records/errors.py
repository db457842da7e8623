"""How a reader says what it refuses, and what it passes over."""

from collections.abc import Callable

from five_towers.rules.errors import NotationError, cause

Note = Callable[[int, str], None]
"""Takes a line and a remark about it."""


def about(token: str, why: object) -> str:
    """A cause that starts with the text at fault."""
    return cause("{text}: {cause}", text=token, cause=why)


class RecordError(NotationError):
    """A record that cannot be read, or that the rules contradict."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line = line
        self.cause = cause
        """What is wrong, starting with the token at fault if there is one."""

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"
