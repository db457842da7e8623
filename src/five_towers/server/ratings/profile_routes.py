"""What anyone may see of an account: its ratings, their graph, and its public games."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from five_towers.match.log import Result
from five_towers.match.rated import Pool
from five_towers.server.http.context import (
    Named,
    VisitorId,
    answer,
    provided,
)
from five_towers.server.http.pages import page
from five_towers.server.http.schemas import Score, Summary
from five_towers.server.ratings.profiles import Profiles
from five_towers.server.ratings.routes import Rated, Rating

router = APIRouter(prefix="/api/players/{username}", tags=["ratings"])

TheProfiles = Annotated[Profiles, provided(Profiles)]
pages = APIRouter(include_in_schema=False)


class Profile(Rated):
    """`rating` is that of the standard game."""

    ratings: dict[Pool, Rating]
    since: str = Field(description="The day on which they first came.")
    you: bool = Field(description="Whether this is the caller.")
    score: Score | None = Field(description="The caller's, in all their games against this player.")
    crowns: dict[Pool, list[str]] = Field(description="The levels that they have beaten in a match.")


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


@router.get("", response_model=Profile)
async def profile(profiles: TheProfiles, visitor_id: VisitorId, player: Named) -> Response:
    return answer(await profiles.profile(player, visitor_id))


@router.get("/games", response_model=PublicGames)
async def public_games(profiles: TheProfiles, visitor_id: VisitorId, player: Named) -> Response:
    """Their latest ten games that were listed in the lobby or came from quick match."""
    return answer({"games": await profiles.public_games(player, visitor_id)})


@router.get("/graph", response_model=Graph)
async def graph(
    profiles: TheProfiles, visitor_id: VisitorId, player: Named, pool: Pool = "standard"
) -> Response:
    """Their rating after each game, or after 200 of them from the first to the last."""
    return answer(await profiles.graph(player, pool, visitor_id))


@pages.get("/players/{username}")
async def profile_page(request: Request, player: Named) -> Response:
    return await page(request, "player", username=player.name)
