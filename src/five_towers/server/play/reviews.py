"""Reviewing finished games in the background, one at a time."""

import asyncio
import logging
from contextlib import suppress
from copy import copy

import orjson

from five_towers.rules.game import Game
from five_towers.server.play import guide
from five_towers.server.play.errors import Refused
from five_towers.server.play.guide import Json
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
        self._progress: dict[str, float] = {}
        self._closed = False
        self._turn = asyncio.Lock()
        """Reviews queue here and not for the thread, so that an import waits for one of them at most."""

    async def ask(self, game_id: str, game: Game) -> Json:
        """The review if it is done, and otherwise how far it has got. Asking starts it."""
        if game_id not in self._running:
            if kept := await self._database.read(reviews.find, game_id):
                return {"progress": 1, "compiling": False, "review": orjson.loads(kept)}
            if sum(not task.done() for task in self._running.values()) >= MAX_WAITING:
                raise Refused(429, f"{MAX_WAITING} games are waiting for a review. Try again in a minute.")
        if game_id not in self._running:
            self._running[game_id] = asyncio.create_task(self._review(game_id, copy(game)))
        elif self._running[game_id].done():
            del self._running[game_id]
            raise Refused(503, "The review failed. The server's log says why.")
        return {
            "progress": self._progress.get(game_id, 0),
            "compiling": self._thinkers.compiling,
            "review": None,
        }

    def close(self) -> None:
        self._closed = True
        for task in self._running.values():
            task.cancel()

    async def _review(self, game_id: str, game: Game) -> None:
        try:
            await self._thinkers.require()
            async with self._turn:
                text = await self._thinkers.chore(lambda: self._work(game_id, game))
            # Another server was quicker; or the next asking tries again.
            with suppress(Conflict, Unavailable):
                await self._database.write(reviews.keep, game_id, text)
            del self._running[game_id]
        except Exception:  # The finished task stays, so that the next to ask is told.
            log.exception("A review failed")
        finally:
            self._progress.pop(game_id, None)

    def _work(self, game_id: str, game: Game) -> str:
        from five_towers.review import report  # This loads Numba.

        def note(done: float) -> None:
            if self._closed:
                raise InterruptedError
            self._progress[game_id] = min(done, 0.99)

        found, seats = report.review(game, note), game.state.rules.seats
        shown = {
            "graph": [point._asdict() for point in found.graph],
            "decisions": [
                d._asdict() | guide.drawn_line(report.view_at(game, d.at), d.line) for d in found.decisions
            ],
            "draws": [draw._asdict() for draw in found.draws],
            "turning_points": found.turning_points(),
            "luck": [round(found.luck(seat), 4) for seat in seats],
            "given_away": [round(found.given_away(seat), 4) for seat in seats],
        }
        return orjson.dumps(shown).decode()
