"""Reviewing finished games one at a time, in a process of their own."""

import asyncio
import logging
from contextlib import suppress

import orjson

from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.match.state import Match
from five_towers.server.live.processes import LOWEST, Worker
from five_towers.server.reviews import queries
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unavailable
from five_towers.solo import advice

log = logging.getLogger(__name__)

MAX_WAITING = 100


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database, self._worker = database, Worker(LOWEST)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._current: str | None = None
        self._turn = asyncio.Lock()

    async def ask(self, match: Match) -> Json:
        """The review if it is done, and otherwise how far it has got. Asking starts it."""
        game_id = match.setup.id
        if game_id not in self._running:
            if kept := await self._database.read(queries.find, game_id):
                return {"progress": 1, "review": orjson.loads(kept)}
            if sum(not task.done() for task in self._running.values()) >= MAX_WAITING:
                raise Refused("too_many_reviews", limit=MAX_WAITING)
        if game_id not in self._running:
            self._running[game_id] = asyncio.create_task(self._review(game_id, match))
        elif self._running[game_id].done():
            del self._running[game_id]
            raise Refused("review_failed")
        return {
            "progress": min(0.99, self._worker.progress.value) if game_id == self._current else 0,
            "review": None,
        }

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        self._worker.stop()

    async def _review(self, game_id: str, match: Match) -> None:
        worker, history = self._worker, " ".join(match.actions)
        try:
            async with self._turn:
                self._current, worker.progress.value = game_id, 0
                text = await worker.run(advice.review_text, history, match.rules, match.setup.position)
            # Another server was quicker; or the next asking tries again.
            with suppress(Conflict, Unavailable):
                await self._database.write(queries.keep, game_id, text)
            del self._running[game_id]
        except Exception as error:  # The finished task stays, so that the next to ask is told.
            log.error("A review failed: %r", error)
