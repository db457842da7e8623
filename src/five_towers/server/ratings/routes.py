"""The ratings in a game, and the leaderboard."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.match.rated import Pool
from five_towers.server.http.context import (
    GameId,
    Visitor,
    answer,
    provided,
)
from five_towers.server.ratings.service import Ratings

router = APIRouter(prefix="/api", tags=["ratings"])

TheRatings = Annotated[Ratings, provided(Ratings)]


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


class _InGame(BaseModel):
    pool: Pool | None = Field(description="Null if the game is not rated.")
    seats: list[SeatRating | None] = Field(description="Null for a seat that has no rating.")
    pending: bool = Field(description="Whether the game has a result that is not yet counted.")
    unplayed: bool = Field(description="Whether it ended before each side had moved, and so lifts nobody.")


class RatingsMessage(_InGame):
    """Sent, once the game is counted, to a game's socket that asked for patches."""

    type: Literal["ratings"]


class GameRatings(_InGame):
    needs_account: bool = Field(description="Whether the caller would need one to play in it.")


@router.get("/leaderboard", response_model=Leaderboard)
async def leaderboard(
    ratings: TheRatings, visitor: Visitor, pool: Pool = "standard", bots: bool = False
) -> Response:
    """The best 100 people, or with `bots` the best bots."""
    return answer(await ratings.leaderboard(visitor, pool, bots))


@router.get("/me/ratings", response_model=OwnRatings)
async def own_ratings(ratings: TheRatings, visitor: Visitor) -> Response:
    """The games that the caller may play rated, with their rating and the CPU's in each."""
    return answer({"pools": await ratings.pools_of(visitor)})


@router.get("/games/{id}/ratings", response_model=GameRatings)
async def game_ratings(ratings: TheRatings, visitor: Visitor, game_id: GameId) -> Response:
    """Each seat's rating, and once the game is over what it did to them."""
    found, guest = await ratings.in_game(game_id), not visitor or visitor.kind == "guest"
    return answer(found | {"needs_account": bool(found["pool"]) and guest})
