"""From a .ftg file to logs, and back. These run in a worker process, since every game is replayed."""

import base64
import hashlib
import json
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, time
from functools import partial
from itertools import chain, count
from typing import NamedTuple

import orjson

from five_towers import records
from five_towers.match import applying, deadlines, finished
from five_towers.match.changes import Change, Terms, new_game
from five_towers.match.commands import Import
from five_towers.match.deadlines import Lifetimes
from five_towers.match.log import Entry, Holder, Log, Setup, Standing
from five_towers.match.refusals import Refused
from five_towers.records.dates import days_meant
from five_towers.rules.errors import quoted
from five_towers.server.history import known_games
from five_towers.server.history.model import Labelled
from five_towers.server.store.jobs import Part

MAX_IMPORTED = 2000
MAX_TAG_TEXT = 16_000
NOTES_KEPT = 20
GAMES_IN_A_PART = 60
"""Moves wait while a part is stored, so it is small."""


class Prepared(NamedTuple):
    """An import that has been checked, and is ready to store."""

    ids: list[str]
    known: list[str]
    """Those of the ids that the player had already."""
    notes: list[str]
    """About text that was passed over."""
    unclear_dates: list[tuple[int, str]]
    """The line of each game whose Date tag is not one day, and the tag."""
    unfinished: int
    parts: list[Part]
    alike: list[str]
    """The ids of the player's games whose fingerprints are needed. If there are any, prepare again."""


class Importer(NamedTuple):
    id: str
    labelled: Sequence[Labelled] = ()
    """All their games. One that they imported from the same text is known by its id alone."""
    games: Mapping[str, Sequence[str]] = {}
    """Or else the ids of those that the file may hold, by fingerprint."""


class Packed(NamedTuple):
    log: Log
    standing: Standing
    due_at: int | None


def prepare_import(data: bytes, importer: Importer, today: int, now: int, lifetimes: Lifetimes) -> Prepared:
    """`today` is wall time. Raises Refused or RecordError."""
    found, games, copies = Prepared([], [], [], [], 0, [], []), list[Packed](), Counter[str]()
    taken = set(chain(*importer.games.values()))
    theirs, labels, new_labels, day = {game.id for game in importer.labelled}, set[str](), set[str](), today
    for number, record in enumerate(records.read(data, note=found.notes.append)):
        if number == MAX_IMPORTED:
            raise Refused("too_many_games", limit=MAX_IMPORTED)
        if sum(map(len, chain(*record.tags.items()))) > MAX_TAG_TEXT:
            raise Refused("too_many_tags", line=record.line, limit=MAX_TAG_TEXT)
        tags = {name.lower(): value for name, value in record.tags.items()}
        fingerprint = known_games.fingerprint(record)
        had, copy = importer.games.get(fingerprint, ()), copies[fingerprint]
        copies[fingerprint] += 1
        # Two games can go alike, but not with one bag.
        if known := copy < len(had) or bool(had and known_games.secret_in(tags)):
            game_id = had[copy % len(had)]
        else:
            ids = map(partial(_id_of, importer.id, str(record)), count(copy + 1))
            game_id = next(each for each in ids if each not in taken)
            taken.add(game_id)
            known = game_id in theirs
        (labels if known else new_labels).add(known_games.label(record.tags))
        found.ids.append(game_id)
        if (noon := _noon_of(tags.get("date", ""))) is not None:
            day = min(noon, today)
        elif tags.get("date", "").strip("?.-/ "):
            found.unclear_dates.append((record.line, quoted(tags["date"])))
        if known:
            found.known.append(game_id)
            continue
        # A history is newest first, so within a day each game is a little older than the one before it.
        _, entries, match = _imported(record, game_id, importer.id, day - number, now)
        log = Log(match.setup, match.holders, [Entry(*entry[:5]) for entry in entries])
        games.append(Packed(log, match.standing(), deadlines.due_at(match, lifetimes, now)))
    parts = [games[first : first + GAMES_IN_A_PART] for first in range(0, len(games), GAMES_IN_A_PART)]
    return found._replace(
        notes=found.notes[:NOTES_KEPT],
        unclear_dates=found.unclear_dates[:NOTES_KEPT],
        unfinished=_unfinished(games),
        alike=known_games.alike(new_labels, importer.labelled)
        and known_games.alike(labels | new_labels, importer.labelled),
        parts=[Part(zlib.compress(orjson.dumps(part, default=list)), _unfinished(part)) for part in parts],
    )


def _id_of(player_id: str, text: str, copy: int) -> str:
    """The same each time that this player imports this game. A player's id is secret, so this is too."""
    digest = hashlib.sha256(f"{player_id} {copy} {text}".encode(errors="replace")).digest()
    return base64.urlsafe_b64encode(digest[:12]).decode()


def _noon_of(text: str) -> int | None:
    """In UTC, which is that day almost everywhere. None unless the text is one day, since 1971."""
    days = days_meant(text) if text else set()
    if len(days) != 1 or (day := days.pop()).year < 1971:
        return None
    return round(datetime.combine(day, time(12), UTC).timestamp() * 1000)


def _unfinished(games: Sequence[Packed]) -> int:
    return sum(game.standing.status != "over" for game in games)


def unpack(part: bytes) -> Iterator[Packed]:
    for (setup, holders, entries), standing, due_at in orjson.loads(zlib.decompress(part)):
        log = Log(
            Setup(*setup), [Holder(*holder) for holder in holders], [Entry(*entry) for entry in entries]
        )
        yield Packed(log, Standing(*standing), due_at)


def _imported(record: records.Record, game_id: str, player_id: str, created_at: int, now: int) -> Change:
    """The importer holds every seat, so an unfinished game can be played on, on one device."""
    start, tags = record.game.states[0], json.dumps(record.tags)
    terms = Terms(
        start.rules,
        origin="imported",
        position=start.position(),
        tags=tags,
        given=record.game.history,
        given_states=tuple(record.game.states[1:]),
    )
    game = new_game([Holder(player_id)] * start.rules.players, terms, created_at, now, game_id)
    return game.then(Import(player_id, record.ending), now)


def texts_of(logs: Sequence[Log]) -> list[str]:
    """The records of those that are over."""
    return [str(finished.record_of(match)) for match in map(applying.load, logs) if match.outcome]
