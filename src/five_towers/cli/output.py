"""How commands talk to the terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import NoReturn, TypeVar

from five_towers.cpu import precompile

T = TypeVar("T")


def printable(text: str) -> str:
    """Someone's text, with anything that a terminal would obey spelled out instead."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def say(line: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(line).encode(encoding, "backslashreplace").decode(encoding))


def progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """With a bar on standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    yield from track(items, label, total, console=console, transient=True, disable=not console.is_terminal)


def warm_up() -> None:
    if precompile.is_due():
        note("Compiling the CPU's search. This happens once, and takes 10 to 20 seconds.")
        precompile.warm_up()


def note(message: str) -> None:
    print(printable(message), file=sys.stderr)


def fail(message: str) -> NoReturn:
    """Stop over bad input: one line, and exit status 1."""
    note(message)
    raise SystemExit(1)
