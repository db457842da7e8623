"""The ratings in a game, and the leaderboard."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.match.rated import POOLS, Pool, counted_seats, pool_for, was_played
from five_towers.match.scenes import Json
from five_towers.match.state import Match
from five_towers.server.http.context import GameId, Server, Visitor, answer
from five_towers.server.ratings import model, queries
from five_towers.server.ratings.anchors import ANCHORS, ceiling_of
from five_towers.server.ratings.queries import ratings_of
from five_towers.server.store.uptime import wall_time

router = APIRouter(prefix="/api", tags=["ratings"])

LEADERS = 100
MOST_UNFINISHED = 3
"""Rated games against the CPU. With more, a player could top the leaderboard by putting off their losses."""


class Rating(BaseModel):
    value: int
    provisional: bool = Field(description="Whether it is still too uncertain for the leaderboard.")
    deviation: int = Field(description="The player's strength is most likely within twice this of `value`.")
    games: int
    won: int
    drawn: int
    lost: int


class Rated(BaseModel):
    username: str
    bot: bool
    rating: Rating


class Leader(Rated):
    rank: int = Field(description="Equal ratings share one.")


class Level(BaseModel):
    level: str
    value: int
    ceiling: int | None = Field(description="Wins against it lift no rating above this.")


class Own(Rated):
    unfinished: int | None = Field(
        description="Their rated games against the CPU, if so many are unfinished that they are not listed."
    )


class Leaderboard(BaseModel):
    players: list[Leader] = Field(description="Best first. Provisional ratings are left out.")
    levels: list[Level] = Field(description="The CPU's fixed ratings, best first.")
    you: Own | None = Field(description="Null for a caller without an account.")


class OwnPool(BaseModel):
    pool: Pool
    variants: str = Field(description="Those of the games that count in it.")
    rating: Rating
    levels: list[Level]


class OwnRatings(BaseModel):
    pools: list[OwnPool] = Field(description="Empty for a caller without an account.")


class SeatRating(BaseModel):
    value: int = Field(description="As this game left it, or until then as it stands.")
    provisional: bool
    change: int | None = Field(description="Null until the game is counted for this seat, and for the CPU.")
    ceiling: int | None = Field(description="Of the CPU: wins against it lift no rating above this.")


class GameRatings(BaseModel):
    pool: Pool | None = Field(description="Null if the game is not rated.")
    seats: list[SeatRating | None] = Field(description="Null for a seat that has no rating.")
    pending: bool = Field(description="Whether the game has a result that is not yet counted. Ask again.")
    unplayed: bool = Field(description="Whether it ended before each side had moved, and so lifts nobody.")
    needs_account: bool = Field(description="Whether the caller would need one to play in it.")


@router.get("/leaderboard", response_model=Leaderboard)
async def leaderboard(
    server: Server, visitor: Visitor, pool: Pool = "standard", bots: bool = False
) -> Response:
    """The best 100 people, or with `bots` the best bots."""
    await server.ratings.catch_up()
    players: list[Json] = []
    found = await server.database.read(queries.best, pool, bots, wall_time(), MOST_UNFINISHED, LEADERS)
    for place, (name, row) in enumerate(found, 1):
        rating = model.Rating.of(row)
        tied = players and players[-1]["rating"]["value"] == rating.value
        rank = players[-1]["rank"] if tied else place
        players.append({"rank": rank, "username": name, "bot": bots, "rating": rating._asdict()})
    you = None
    if visitor and visitor.kind != "guest":
        own = await server.database.read(ratings_of, [visitor.id], pool)
        unfinished = await server.database.read(queries.unfinished_against_cpu, visitor.id)
        you = {
            "username": visitor.name,
            "bot": visitor.kind == "bot",
            "rating": own[visitor.id]._asdict(),
            "unfinished": unfinished if unfinished > MOST_UNFINISHED else None,
        }
    return answer({"players": players, "levels": _levels(pool), "you": you})


@router.get("/me/ratings", response_model=OwnRatings)
async def own_ratings(server: Server, visitor: Visitor) -> Response:
    """The games that the caller may play rated, with their rating and the CPU's in each."""
    if not visitor or visitor.kind == "guest":
        return answer({"pools": []})
    await server.ratings.catch_up([visitor.id])
    found = await server.database.read(queries.of_players, [visitor.id])
    pools = [
        {
            "pool": pool,
            "variants": variants,
            "rating": model.Rating.of(found.get((visitor.id, pool)))._asdict(),
            "levels": _levels(pool),
        }
        for variants, pool in POOLS.items()
    ]
    return answer({"pools": pools})


def _levels(pool: Pool) -> list[Json]:
    return [
        {"level": level, "value": value, "ceiling": ceiling_of(pool, level)}
        for level, value in sorted(ANCHORS[pool].levels.items(), key=lambda anchor: -anchor[1])
    ]


@router.get("/games/{id}/ratings", response_model=GameRatings)
async def game_ratings(server: Server, visitor: Visitor, game_id: GameId) -> Response:
    """Each seat's rating, and once the game is over what it did to them."""
    match = await server.games.get(game_id)
    if not match.policy.rated:
        nothing = dict.fromkeys(("pending", "unplayed", "needs_account"), False)
        return answer({"pool": None, "seats": [None] * len(match.holders)} | nothing)
    pool = pool_for(match.setup.variants)
    people = [holder.player_id for holder in match.holders if holder.player_id and holder.name]
    await server.ratings.catch_up(people)
    current = await server.database.read(ratings_of, people, pool)
    changes = await server.database.read(queries.changes_in, game_id)
    seats = [_seat_rating(match, seat, pool, changes.get(seat), current) for seat in match.rules.seats]
    pending = not changes and any(match.holders[seat - 1].name for seat in counted_seats(match))
    return answer(
        {
            "pool": pool,
            "seats": seats,
            "pending": pending,
            "unplayed": bool(match.outcome) and not was_played(match),
            "needs_account": not visitor or visitor.kind == "guest",
        }
    )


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
