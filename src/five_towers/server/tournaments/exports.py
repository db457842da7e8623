"""A tournament's games as one .ftg file."""

from collections.abc import AsyncIterator, Mapping, Sequence

from five_towers.match import applying, finished
from five_towers.match.log import Log
from five_towers.records import Record
from five_towers.server.live.worker_pool import Lane
from five_towers.server.store import logs
from five_towers.server.store.database import Database
from five_towers.server.tournaments.views import Snapshot

AT_ONCE = 10


async def records_of(snapshot: Snapshot, database: Database, worker: Lane) -> AsyncIterator[str]:
    """Those that are over, in order of play. It holds only a few games at a time."""
    plan, gap = snapshot.tournament.plan, ""
    over = [game for game in snapshot.games if game.played]
    for first in range(0, len(over), AT_ONCE):
        tags = {
            game.game_id: {"Event": plan.name}
            | ({"Round": str(game.round), "Table": str(game.board)} if plan.rounds else {})
            | ({"CountedAs": game.corrected} if game.corrected else {})
            for game in over[first : first + AT_ONCE]
            if game.game_id
        }
        if found := await database.read(logs.load_many, list(tags)):
            yield gap + await worker.run(_text_of, found, tags)
            gap = "\n"


def _text_of(found: Sequence[Log], tags: Mapping[str, Mapping[str, str]]) -> str:
    """In a worker process, since every game is replayed."""
    plain = ((finished.record_of(applying.load(log)), tags[log.setup.id]) for log in found)
    return "\n".join(str(Record(each.game, {**more, **each.tags}, each.ending)) for each, more in plain)
