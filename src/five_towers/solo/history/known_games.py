"""Telling whether a record is of a game that a player has already. These run in a worker process.

Two records are of one game if they have the same play and the same label. A game's id says nothing of
that: it depends on who imported it, and on the release.
"""

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping, Sequence

from five_towers.match import applying, finished
from five_towers.match.log import EntryKind, Log
from five_towers.records import Record
from five_towers.rules.game import Game
from five_towers.solo.history.model import Labelled


def secret_in(tags: Mapping[str, str]) -> str | None:
    return next((value for name, value in tags.items() if name.lower() == "bagsecret"), None)


def label(tags: Mapping[str, str]) -> str:
    """The bag's secret if there is one, since players' names can change between two downloads."""
    return secret_in(tags) or json.dumps(tags, sort_keys=True)


def fingerprint(record: Record) -> str:
    game, start = record.game, record.game.states[0]
    facts = [label(record.tags), str(start.rules), start.position(), game.history, record.outcome]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def alike(labels: Collection[str], games: Sequence[Labelled]) -> list[str]:
    """The ids of the games that have one of these labels. No other needs to be read."""
    if not labels:
        return []
    return [
        game.id
        for game in games
        if game.secret in labels or (game.origin == "imported" and label(_tags(game.tags)) in labels)
    ]


def fingerprints(logs: Sequence[Log]) -> list[tuple[str, str]]:
    """Each with the id of its game."""
    return [(each, log.setup.id) for log in logs for each in set(map(fingerprint, _records_of(log)))]


def _records_of(log: Log) -> Iterator[Record]:
    """As it would be downloaded, and as it was imported if that was before its end."""
    match, first = applying.load(log), log.entries[0]
    if match.outcome:
        yield finished.record_of(match)
    came_ended = any(each.kind == EntryKind.END and each.played_at == first.played_at for each in log.entries)
    if log.setup.origin == "imported" and not came_ended:
        given = first.text.split() if first.kind == EntryKind.GIVEN else []
        yield Record(Game.replay(given, match.rules, log.setup.position), _tags(log.setup.tags))


def _tags(stored: str | None) -> dict[str, str]:
    return dict(json.loads(stored or "{}"))
