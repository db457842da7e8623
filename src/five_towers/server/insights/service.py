"""A player's habits. Asking for them has their games reviewed in idle time, newest first."""

from collections import deque
from contextlib import suppress

from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.insights import queries
from five_towers.server.ladder.service import Ladders
from five_towers.server.live.background import Background
from five_towers.server.reviews.service import Reviews
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.solo import insights

MOST_PLAYERS = 200
"""Whose games may wait. Another's are taken up when they ask again."""


class Habits:
    def __init__(
        self, database: Database, reviews: Reviews, ladders: Ladders, background: Background
    ) -> None:
        self._read, self._reviews, self._ladders, self._background = (
            database.read,
            reviews,
            ladders,
            background,
        )
        self._backlogs: dict[str, deque[str]] = {}
        self._working = False

    async def of(self, player_id: str | None) -> Json:
        latest = await self._read(queries.latest, player_id) if player_id else []
        waiting = deque(game.game_id for game in latest if not game.review)
        if player_id and waiting and (player_id in self._backlogs or len(self._backlogs) < MOST_PLAYERS):
            self._backlogs[player_id] = waiting
            if not self._working:
                self._working = True
                self._background.start(self._work())
        return insights.insights(latest, (await self._ladders.ladder(player_id, None, None))["next"])

    async def _work(self) -> None:
        """One game at a time, and one of each player's in turn."""
        try:
            while self._backlogs:
                player_id = next(iter(self._backlogs))
                game_id = (waiting := self._backlogs.pop(player_id)).pop()
                if waiting:
                    self._backlogs[player_id] = waiting
                with suppress(Refused, Unavailable):
                    await self._reviews.make_in_idle_time(game_id)
        finally:
            self._working = False
