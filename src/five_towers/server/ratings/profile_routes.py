"""What anyone may see of an account: its ratings, their graph, and its public games."""

from datetime import UTC, datetime

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.match.log import Result
from five_towers.match.rated import POOLS, Pool
from five_towers.match.summaries import summary_of
from five_towers.server.http.context import Named, Server, Visitor, answer
from five_towers.server.http.schemas import Score, Summary
from five_towers.server.ratings import model, profile_queries, queries
from five_towers.server.ratings.anchors import ANCHORS
from five_towers.server.ratings.routes import Rated, Rating
from five_towers.server.ratings.skill import START

router = APIRouter(prefix="/api/players/{username}", tags=["ratings"])

GAMES_SHOWN, GAMES_SEARCHED = 10, 500
POINTS = 200
"""In a graph. With more games than this, they are evenly spaced."""


class Profile(Rated):
    """`rating` is that of the standard game."""

    ratings: dict[Pool, Rating]
    since: str = Field(description="The day on which they first came.")
    you: bool = Field(description="Whether this is the caller.")
    score: Score | None = Field(description="The caller's, in all their games against this player.")


class PublicGame(Summary):
    their_seat: int
    their_result: Result | None


class PublicGames(BaseModel):
    games: list[PublicGame] = Field(description="Newest first.")


class GraphPoint(BaseModel):
    number: int = Field(description="How many rated games they had then played.")
    day: str
    value: int
    provisional: bool
    game: str | None = Field(description="Its id, if the game is public or the caller played in it.")


class Graph(BaseModel):
    start: int = Field(description="Everyone's rating before their first game.")
    points: list[GraphPoint]
    levels: dict[str, int] = Field(description="The CPU's fixed ratings.")


def _day(time: int) -> str:
    """Never the hour, which would show who played a private game against whom."""
    return datetime.fromtimestamp(time / 1000, UTC).date().isoformat()


@router.get("", response_model=Profile)
async def profile(server: Server, visitor: Visitor, player: Named) -> Response:
    await server.ratings.catch_up([player.id])
    found = await server.database.read(queries.of_players, [player.id])
    pools = {pool: model.Rating.of(found.get((player.id, pool)))._asdict() for pool in POOLS.values()}
    score = None
    if visitor and visitor.id != player.id:
        counted = await server.database.read(profile_queries.score_against, visitor.id, player.id)
        score = {result: counted[result] for result in profile_queries.COUNTED}
    return answer(
        {
            "username": player.name,
            "bot": player.kind == "bot",
            "rating": pools["standard"],
            "ratings": pools,
            "since": _day(await server.database.read(profile_queries.joined_at, player.id)),
            "you": bool(visitor and visitor.id == player.id),
            "score": score,
        }
    )


@router.get("/games", response_model=PublicGames)
async def public_games(server: Server, visitor: Visitor, player: Named) -> Response:
    """Their latest ten games that were listed in the lobby or came from quick match."""
    game_ids = await server.database.read(
        profile_queries.public_games, player.id, GAMES_SEARCHED, GAMES_SHOWN
    )
    games = [
        summary_of(match, visitor.id if visitor else None)
        | {"their_seat": seat, "their_result": match.result(seat)}
        for match in await server.games.get_many(game_ids)
        for seat in match.seats_held_by(player.id)[:1]
    ]
    return answer({"games": games})


@router.get("/graph", response_model=Graph)
async def graph(server: Server, visitor: Visitor, player: Named, pool: Pool = "standard") -> Response:
    """Their rating after each game, or after 200 of them from the first to the last."""
    await server.ratings.catch_up([player.id])
    games = await server.database.read(queries.last_number, player.id, pool)
    numbers = {1 + (games - 1) * place // (POINTS - 1) for place in range(POINTS)}
    viewer_id = visitor.id if visitor else None
    found = await server.database.read(profile_queries.graph, player.id, pool, sorted(numbers), viewer_id)
    points = [
        {"number": number, "day": _day(at), "value": value, "provisional": bool(provisional), "game": game}
        for number, at, value, provisional, game in found
    ]
    return answer({"start": START, "points": points, "levels": ANCHORS[pool].levels})
