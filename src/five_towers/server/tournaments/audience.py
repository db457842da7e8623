"""Those who have a tournament's page open. One reading of it, and of its boards, serves them all."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.live.background import Background
from five_towers.server.live.bus import Bus
from five_towers.server.live.games import LiveGames
from five_towers.server.live.pacing import Pacer
from five_towers.server.store.errors import Unavailable
from five_towers.server.tournaments.service import DOUBTED, Tournaments
from five_towers.server.tournaments.views import Snapshot, board_of

BOARD_SECONDS = 0.5
GATHER_SECONDS = 0.1
ROWS_A_SECOND = 25_000
"""Of standings, over all who watch. A large tournament with a large audience is sent less often."""
ROWS_AT_ONCE = 2_500


class Viewer(Protocol):
    """A socket. Neither method may wait, and each is called again with what it has already been given."""

    def show(self, snapshot: Snapshot) -> bool:
        """Returns whether that was news."""

    def show_boards(self, boards: list[Json]) -> None: ...


class Audience:
    def __init__(self, tournaments: Tournaments, games: LiveGames, bus: Bus, background: Background) -> None:
        self._tournaments, self._games, self._background = tournaments, games, background
        self._viewers: dict[str, list[Viewer]] = {}
        self._changed: dict[str, asyncio.Event] = {}
        bus.on(DOUBTED, self._wake)

    @contextmanager
    def watching(self, tournament_id: str, viewer: Viewer) -> Iterator[None]:
        if tournament_id not in self._viewers:
            self._viewers[tournament_id], self._changed[tournament_id] = [], asyncio.Event()
            self._background.start(self._serve(tournament_id))
        viewers = self._viewers[tournament_id]
        viewers.append(viewer)
        self._wake(tournament_id)
        try:
            yield
        finally:
            viewers.remove(viewer)

    def _wake(self, tournament_id: str) -> None:
        if changed := self._changed.get(tournament_id):
            changed.set()

    async def _serve(self, tournament_id: str) -> None:
        viewers, changed = self._viewers[tournament_id], self._changed[tournament_id]
        pacer = Pacer(ROWS_A_SECOND, ROWS_AT_ONCE)
        try:
            while viewers:
                changed.clear()
                began = time.monotonic()
                with suppress(Unavailable, Refused):
                    await self._show(tournament_id, list(viewers), pacer)
                await asyncio.sleep(GATHER_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), began + BOARD_SECONDS - time.monotonic())
        finally:
            del self._viewers[tournament_id], self._changed[tournament_id]

    async def _show(self, tournament_id: str, viewers: list[Viewer], pacer: Pacer) -> None:
        snapshot = await self._tournaments.get(tournament_id)
        matches = await self._games.get_many(snapshot.featured)
        boards = [board_of(match, self._tournaments.now().play) for match in matches]
        for viewer in viewers:
            rows = len(snapshot.lines) if viewer.show(snapshot) else 0
            viewer.show_boards(boards)
            await pacer.wait(rows + len(boards))
