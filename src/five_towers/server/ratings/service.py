"""Reading ratings, and telling a game's page when it has been counted. Nodes say `rated GAME`."""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection

from five_towers.match.events import GameEvent
from five_towers.match.rated import POOLS, Pool, counted_seats, pool_for, was_played
from five_towers.match.state import Match
from five_towers.rules.json_values import Json
from five_towers.server.live.background import Background
from five_towers.server.live.bus import Bus
from five_towers.server.live.games import LiveGames
from five_towers.server.player import Player
from five_towers.server.ratings import counting, model, queries
from five_towers.server.ratings.anchors import ANCHORS, ceiling_of
from five_towers.server.ratings.model import Rating
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import wall_time

LEADERS = 100
MOST_UNFINISHED = 3
"""Rated games against the CPU. With more, a player could top the leaderboard by putting off their losses."""


class Ratings:
    def __init__(self, database: Database, games: LiveGames, bus: Bus, background: Background) -> None:
        self._database, self._games, self._bus = database, games, bus
        bus.on("rated", lambda game_id: background.start(self._tell(game_id)))

    def handle(self, connection: Connection, events: Sequence[GameEvent]) -> Callable[[], None]:
        """The handler of events."""
        counted = counting.count(connection, [event.game_id for event in events if event.kind == "ended"])
        return self._bus.say_with(connection, [("rated", game_id) for game_id in counted])

    async def leaderboard(self, viewer: Player | None, pool: Pool, bots: bool) -> Json:
        players: list[Json] = []
        found = await self._database.read(queries.best, pool, bots, wall_time(), MOST_UNFINISHED, LEADERS)
        for place, (name, row) in enumerate(found, 1):
            rating = Rating.of(row)
            tied = players and players[-1]["rating"]["value"] == rating.value
            rank = players[-1]["rank"] if tied else place
            players.append({"rank": rank, "username": name, "bot": bots, "rating": rating._asdict()})
        you = None
        if viewer and viewer.kind != "guest":
            own = await self._database.read(queries.in_each_pool, viewer.id)
            unfinished = await self._database.read(queries.unfinished_against_cpu, viewer.id)
            you = {
                "username": viewer.name,
                "bot": viewer.kind == "bot",
                "rating": own[pool]._asdict(),
                "unfinished": unfinished if unfinished > MOST_UNFINISHED else None,
            }
        return {"players": players, "levels": _levels(pool), "you": you}

    async def pools_of(self, player: Player | None) -> list[Json]:
        if not player or player.kind == "guest":
            return []
        own = await self._database.read(queries.in_each_pool, player.id)
        return [
            {"pool": pool, "variants": variants, "rating": own[pool]._asdict(), "levels": _levels(pool)}
            for variants, pool in POOLS.items()
        ]

    async def in_game(self, game_id: str) -> Json:
        match = await self._games.get(game_id)
        if not match.policy.rated:
            return {"pool": None, "seats": [None] * len(match.holders), "pending": False, "unplayed": False}
        pool = pool_for(match.setup.variants)
        people = [holder.player_id for holder in match.holders if holder.player_id and holder.name]
        current = await self._database.read(queries.ratings_of, people, pool)
        changes = await self._database.read(queries.changes_in, game_id)
        return {
            "pool": pool,
            "seats": [
                _seat_rating(match, seat, pool, changes.get(seat), current) for seat in match.rules.seats
            ],
            "pending": not changes and any(match.holders[seat - 1].name for seat in counted_seats(match)),
            "unplayed": bool(match.outcome) and not was_played(match),
        }

    async def _tell(self, game_id: str) -> None:
        if (room := self._games.rooms.get(game_id)) and room.watchers:
            room.mention({"type": "ratings"} | await self.in_game(game_id))


def _levels(pool: Pool) -> list[Json]:
    return [
        {"level": level, "value": value, "ceiling": ceiling_of(pool, level)}
        for level, value in sorted(ANCHORS[pool].levels.items(), key=lambda anchor: -anchor[1])
    ]


def _seat_rating(
    match: Match, seat: int, pool: Pool, change: model.Change | None, current: dict[str, model.Rating]
) -> Json | None:
    holder, fixed = match.holders[seat - 1], {"provisional": False, "change": None, "ceiling": None}
    if holder.level:
        return fixed | {
            "value": ANCHORS[pool].levels[holder.level],
            "ceiling": ceiling_of(pool, holder.level),
        }
    if change:
        return fixed | {
            "value": change.value,
            "provisional": bool(change.provisional),
            "change": change.change,
        }
    rating = current.get(holder.player_id or "")
    return fixed | {"value": rating.value, "provisional": rating.provisional} if rating else None
