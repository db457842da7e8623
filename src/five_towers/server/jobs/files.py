"""From a .ftg file to logs, and back. These run in a worker process, since every game is replayed."""

import json
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import orjson

from five_towers import records
from five_towers.server.match import applying, deadlines, finished
from five_towers.server.match.changes import Change, Terms, new_game
from five_towers.server.match.commands import Import
from five_towers.server.match.deadlines import Lifetimes
from five_towers.server.match.log import Entry, Holder, Log, Setup, Standing
from five_towers.server.match.refusals import Refused
from five_towers.server.store.jobs import Part

MAX_IMPORTED = 2000
MAX_TAG_TEXT = 16_000
NOTES_KEPT = 20
GAMES_IN_A_PART = 20
"""Moves wait while a part is stored, so it is small."""


class Prepared(NamedTuple):
    """An import that has been checked, and is ready to store."""

    ids: list[str]
    notes: list[str]
    """About text that was passed over."""
    unfinished: int
    parts: list[Part]


class Packed(NamedTuple):
    log: Log
    standing: Standing
    due_at: int | None


def prepare_import(data: bytes, player_id: str, created_at: int, now: int, lifetimes: Lifetimes) -> Prepared:
    """Raises Refused or RecordError."""
    notes, games = list[str](), list[Packed]()
    for record in records.read(data, note=notes.append):
        if len(games) == MAX_IMPORTED:
            raise Refused("too_many_games", limit=MAX_IMPORTED)
        _, entries, match = _imported(record, player_id, created_at, now)
        log = Log(match.setup, match.holders, [Entry(*entry[:5]) for entry in entries])
        games.append(Packed(log, match.standing(), deadlines.due_at(match, lifetimes, now)))
    parts = [games[first : first + GAMES_IN_A_PART] for first in range(0, len(games), GAMES_IN_A_PART)]
    return Prepared(
        [game.log.setup.id for game in games],
        notes[:NOTES_KEPT],
        _unfinished(games),
        [Part(zlib.compress(orjson.dumps(part, default=list)), _unfinished(part)) for part in parts],
    )


def _unfinished(games: Sequence[Packed]) -> int:
    return sum(game.standing.status != "over" for game in games)


def unpack(part: bytes) -> Iterator[Packed]:
    for (setup, holders, entries), standing, due_at in orjson.loads(zlib.decompress(part)):
        log = Log(
            Setup(*setup), [Holder(*holder) for holder in holders], [Entry(*entry) for entry in entries]
        )
        yield Packed(log, Standing(*standing), due_at)


def _imported(record: records.Record, player_id: str, created_at: int, now: int) -> Change:
    """The importer holds every seat, so an unfinished game can be played on, on one device."""
    start, tags = record.game.states[0], json.dumps(record.tags)
    if len(tags) > MAX_TAG_TEXT:
        raise Refused("too_many_tags", line=record.line, limit=MAX_TAG_TEXT)
    terms = Terms(
        start.rules, origin="imported", position=start.position(), tags=tags, given=record.game.history
    )
    game = new_game([Holder(player_id)] * start.rules.players, terms, created_at, now)
    return game.then(Import(player_id, record.ending), now)


def texts_of(logs: Sequence[Log]) -> list[str]:
    """The records of those that are over."""
    return [str(finished.record_of(match)) for match in map(applying.load, logs) if match.outcome]
