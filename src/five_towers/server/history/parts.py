"""An import, cut into the parts that are stored one at a time."""

import zlib
from collections.abc import Iterator

import orjson

from five_towers.match.deadlines import Lifetimes
from five_towers.match.log import Standing
from five_towers.solo.history import files, saved
from five_towers.solo.history.files import Importer, Packed, Prepared

GAMES_IN_A_PART = 60
"""Moves wait while a part is stored, so it is small."""


def prepare(
    data: bytes, importer: Importer, today: int, now: int, lifetimes: Lifetimes
) -> tuple[Prepared, list[tuple[bytes, int]]]:
    """In a worker process. Each part has the fields of `jobs.Part`. Raises Refused or RecordError."""
    prepared, parts = files.prepare_import(data, importer, today, now, lifetimes), []
    for first in range(0, len(prepared.games), GAMES_IN_A_PART):
        games = prepared.games[first : first + GAMES_IN_A_PART]
        unfinished = sum(game.standing.status != "over" for game in games)
        parts.append((zlib.compress(orjson.dumps(games, default=list), 1), unfinished))
    return prepared._replace(games=[]), parts


def unpack(part: bytes) -> Iterator[Packed]:
    for log, standing, due_at in orjson.loads(zlib.decompress(part)):
        yield Packed(saved.log_from(log), Standing(*standing), due_at)
