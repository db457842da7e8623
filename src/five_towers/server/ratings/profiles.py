"""What anyone may see of an account: its ratings, their graph, and its public games."""

from datetime import UTC, datetime

from five_towers.match.rated import Pool
from five_towers.match.summaries import summary_of
from five_towers.rules.json_values import Json
from five_towers.server.ladder.service import Ladders
from five_towers.server.live.games import LiveGames
from five_towers.server.player import Player
from five_towers.server.ratings import profile_queries, queries
from five_towers.server.ratings.anchors import ANCHORS
from five_towers.server.ratings.skill import START
from five_towers.server.store.database import Database

GAMES_SHOWN, GAMES_SEARCHED = 10, 500
POINTS = 200
"""In a graph. With more games than this, they are evenly spaced."""


class Profiles:
    def __init__(self, database: Database, games: LiveGames, ladders: Ladders) -> None:
        self._read, self._games, self._ladders = database.read, games, ladders

    async def profile(self, player: Player, viewer_id: str | None) -> Json:
        found, score = await self._read(queries.in_each_pool, player.id), None
        if viewer_id and viewer_id != player.id:
            counted = await self._read(profile_queries.score_against, viewer_id, player.id)
            score = {result: counted[result] for result in profile_queries.COUNTED}
        return {
            "username": player.name,
            "bot": player.kind == "bot",
            "rating": found["standard"]._asdict(),
            "ratings": {pool: rating._asdict() for pool, rating in found.items()},
            "since": _day(await self._read(profile_queries.joined_at, player.id)),
            "you": viewer_id == player.id,
            "score": score,
            "crowns": await self._ladders.crowns(player.id),
        }

    async def public_games(self, player: Player, viewer_id: str | None) -> list[Json]:
        game_ids = await self._read(profile_queries.public_games, player.id, GAMES_SEARCHED, GAMES_SHOWN)
        return [
            summary_of(match, viewer_id) | {"their_seat": seat, "their_result": match.result(seat)}
            for match in await self._games.get_many(game_ids)
            for seat in match.seats_held_by(player.id)[:1]
        ]

    async def graph(self, player: Player, pool: Pool, viewer_id: str | None) -> Json:
        games = await self._read(queries.last_number, player.id, pool)
        numbers = {1 + (games - 1) * place // (POINTS - 1) for place in range(POINTS)}
        found = await self._read(profile_queries.graph, player.id, pool, sorted(numbers), viewer_id)
        points = [
            {"number": number, "day": _day(at), "value": value, "provisional": bool(unsure), "game": game}
            for number, at, value, unsure, game in found
        ]
        return {"start": START, "points": points, "levels": ANCHORS[pool].levels}


def _day(time: int) -> str:
    """Never the hour, which would show who played a private game against whom."""
    return datetime.fromtimestamp(time / 1000, UTC).date().isoformat()
