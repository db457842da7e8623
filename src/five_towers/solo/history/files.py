"""From a .ftg file to logs, and back. These run in a worker process, since every game is replayed."""

import base64
import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, time
from functools import partial
from itertools import chain, count
from typing import NamedTuple

from five_towers import records
from five_towers.match import applying, deadlines, finished
from five_towers.match.changes import Change, Terms, new_game
from five_towers.match.commands import Import
from five_towers.match.deadlines import Lifetimes
from five_towers.match.log import Entry, Holder, Log, Standing
from five_towers.match.refusals import Refused
from five_towers.records.dates import days_meant
from five_towers.rules.errors import quoted
from five_towers.rules.json_values import Json
from five_towers.solo.history import known_games, saved
from five_towers.solo.history.model import Labelled
from five_towers.solo.puzzles.progress import DONE
from five_towers.words.causes import explained
from five_towers.words.imports import already_there, not_replayed, unclear_date

MAX_IMPORTED = 2000
MAX_TAG_TEXT = 16_000
NOTES_KEPT = 20


class Prepared(NamedTuple):
    """An import that has been checked, and is ready to store."""

    ids: list[str]
    known: list[str]
    """Those of the ids that the player had already."""
    notes: list[str]
    """About text that was passed over."""
    unclear_dates: list[tuple[int, str]]
    """The line of each game whose Date tag is not one day, and the tag."""
    games: list["Packed"]
    alike: list[str]
    """The ids of the player's games whose fingerprints are needed. If there are any, prepare again."""
    backup: saved.Backup | None = None
    """What a device's backup holds besides its games."""
    refused: int = 0
    """How many of a backup's games the referee would not have."""


class Importer(NamedTuple):
    id: str
    labelled: Sequence[Labelled] = ()
    """All their games. One that they imported from the same text is known by its id alone."""
    games: Mapping[str, Sequence[str]] = {}
    """Or else the ids of those that the file may hold, by fingerprint."""
    most: int = MAX_IMPORTED
    """Games in a backup."""


class Packed(NamedTuple):
    log: Log
    standing: Standing
    due_at: int | None


def prepare_import(data: bytes, importer: Importer, today: int, now: int, lifetimes: Lifetimes) -> Prepared:
    """`today` is wall time. Raises Refused or RecordError."""
    if saved.is_backup(data):
        return _prepare_backup(saved.read_backup(data), importer, today, now, lifetimes)
    found, games, copies = Prepared([], [], [], [], [], []), list[Packed](), Counter[str]()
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
        games.append(_packed(_imported(record, game_id, importer.id, day - number, now), lifetimes, now))
    return found._replace(
        notes=found.notes[:NOTES_KEPT],
        unclear_dates=found.unclear_dates[:NOTES_KEPT],
        games=games,
        alike=known_games.alike(new_labels, importer.labelled)
        and known_games.alike(labels | new_labels, importer.labelled),
    )


def _prepare_backup(
    backup: saved.Backup, importer: Importer, today: int, now: int, lifetimes: Lifetimes
) -> Prepared:
    """A game that the referee refuses is left out, and the rest are kept."""
    if len(backup.games) > importer.most:
        raise Refused("too_many_games", limit=importer.most)
    found, theirs = Prepared([], [], [], [], [], []), {game.id for game in importer.labelled}
    for saved_id, game in backup.games.items():
        game_id = saved_id if importer.id == saved.PLAYER else _id_of(importer.id, saved_id, 0)
        if game_id in theirs:
            found.known.append(game_id)
        elif change := saved.replayed(game, importer.id, game_id, today, now):
            found.games.append(_packed(change, lifetimes, now))
        else:
            continue
        found.ids.append(game_id)
    return found._replace(backup=backup._replace(games={}), refused=len(backup.games) - len(found.ids))


def _packed(game: Change, lifetimes: Lifetimes, now: int) -> Packed:
    _, entries, match = game
    log = Log(match.setup, match.holders, [Entry(*entry[:5]) for entry in entries])
    return Packed(log, match.standing(), deadlines.due_at(match, lifetimes, now))


def answer_to(imported: Prepared) -> Json:
    notes = [already_there(len(imported.known))] if imported.known else []
    notes += [not_replayed(imported.refused)] if imported.refused else []
    notes += [
        *map(explained, imported.notes),
        *(unclear_date(*unclear) for unclear in imported.unclear_dates),
    ]
    backup = imported.backup or saved.Backup()
    learned = {
        "puzzles": [key for key, result in backup.progress.results.items() if result in DONE],
        "lessons": backup.lessons,
    }
    return {"games": imported.ids, "known": imported.known, "notes": notes} | learned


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
