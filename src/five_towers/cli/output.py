"""What every command says on standard error."""

import sys
from typing import NoReturn


def printable(text: str) -> str:
    """Someone's text, with anything that a terminal would obey spelled out instead."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def note(message: str) -> None:
    print(printable(message), file=sys.stderr)


def fail(message: str) -> NoReturn:
    """Stop over bad input: one line, and exit status 1."""
    note(message)
    raise SystemExit(1)
