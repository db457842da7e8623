"""Record files, as every command opens them."""

import sys
from collections.abc import Iterator
from pathlib import Path

from five_towers.cli.output import fail, note
from five_towers.records import MAX_BYTES, Record, RecordError, read

STDIN = "-"
MAX_NOTES = 50


def load(path: str | Path) -> list[Record]:
    """Every game in a file, or in standard input for `-`. Bad input stops the command.

    The records are packed, so only those whose game is used take much memory.
    """
    return [record.pack() for record in stream(path)]


def stream(path: str | Path) -> Iterator[Record]:
    """As `load`, one game at a time. The notes come at the end, so that a failure is a single line."""
    name = "<stdin>" if str(path) == STDIN else str(path)
    notes: list[str] = []
    count = 0

    def hold(remark: str) -> None:
        nonlocal count
        count += 1
        if count <= MAX_NOTES:
            notes.append(f"{name}:{remark.removeprefix('line ')}")

    try:
        yield from read(_contents(path), note=hold)
    except OSError as error:
        fail(f"{name}: {error.strerror or error}")
    except RecordError as error:
        fail(f"{name}:{error.line}: {error.cause}")
    for remark in notes:
        note(remark)
    if count > MAX_NOTES:
        note(f"{name}: and {count - MAX_NOTES} more notes")


def _contents(path: str | Path) -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse it."""
    if str(path) == STDIN:
        return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    with Path(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)
