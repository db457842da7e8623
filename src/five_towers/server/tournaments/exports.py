"""A tournament's games as one .ftg file."""

from collections.abc import AsyncIterator

from five_towers.server.live.worker_pool import Lane
from five_towers.server.store import logs
from five_towers.server.store.database import Database
from five_towers.server.tournaments import files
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
            yield gap + await worker.run(files.text_of, found, tags)
            gap = "\n"
