"""Reviewing finished games in the background, one at a time."""

import asyncio
import logging
from contextlib import suppress

import orjson

from five_towers.server.play import study
from five_towers.server.play.errors import Refused
from five_towers.server.play.guide import Json
from five_towers.server.play.match import Match
from five_towers.server.play.thinkers import Thinkers
from five_towers.server.store import reviews
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unavailable

log = logging.getLogger(__name__)

MAX_WAITING = 100


class Reviews:
    def __init__(self, database: Database, thinkers: Thinkers) -> None:
        self._database, self._thinkers = database, thinkers
        self._running: dict[str, asyncio.Task[None]] = {}
        self._current: str | None = None
        self._turn = asyncio.Lock()
        """Reviews queue here and not in the tutor, so that a hint waits for one of them at most."""

    async def ask(self, match: Match) -> Json:
        """The review if it is done, and otherwise how far it has got. Asking starts it."""
        game_id = match.setup.id
        if game_id not in self._running:
            if kept := await self._database.read(reviews.find, game_id):
                return {"progress": 1, "compiling": False, "review": orjson.loads(kept)}
            if sum(not task.done() for task in self._running.values()) >= MAX_WAITING:
                raise Refused(429, f"{MAX_WAITING} games are waiting for a review. Try again in a minute.")
        if game_id not in self._running:
            self._running[game_id] = asyncio.create_task(self._review(game_id, match))
        elif self._running[game_id].done():
            del self._running[game_id]
            raise Refused(503, "The review failed. The server's log says why.")
        return {
            "progress": min(0.99, self._thinkers.tutor.progress.value) if game_id == self._current else 0,
            "compiling": self._thinkers.compiling,
            "review": None,
        }

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _review(self, game_id: str, match: Match) -> None:
        tutor, history = self._thinkers.tutor, " ".join(match.game.history)
        try:
            async with self._turn:
                self._current, tutor.progress.value = game_id, 0
                text = await tutor.run(study.review, history, match.rules, match.setup.position)
            # Another server was quicker; or the next asking tries again.
            with suppress(Conflict, Unavailable):
                await self._database.write(reviews.keep, game_id, text)
            del self._running[game_id]
        except Exception as error:  # The finished task stays, so that the next to ask is told.
            log.error("A review failed: %r", error)
