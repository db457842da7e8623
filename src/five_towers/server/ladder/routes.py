"""A player's climb."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from five_towers.match.log import ID_PATTERN
from five_towers.server.http.context import VisitorId, answer, provided
from five_towers.server.http.schemas import Score
from five_towers.server.ladder.service import Ladders

router = APIRouter(prefix="/api/me/ladder", tags=["ladder"])


class OpenMatch(BaseModel):
    won: int
    lost: int
    seat: int | None = Field(description="The caller's in the next game. Null before the first.")
    game: str | None = Field(description="The one that is in play.")


class Rung(Score):
    """Its score is of all the games without a hint or the stone counter."""

    level: str
    assisted: Score
    crowned: bool
    match: OpenMatch


class MatchSoFar(BaseModel):
    level: str
    won: int
    lost: int
    result: Literal["won", "lost"] | None = Field(description="If this game ended the match.")
    crowned: bool = Field(description="Whether the caller had the crown before it.")


class Ladder(BaseModel):
    rungs: list[Rung] = Field(description="Weakest first.")
    next: str = Field(description="The level that the results suggest.")
    to_win: int = Field(description="How many games win a match.")
    match: MatchSoFar | None = Field(description="As `game` left it, if that is on this ladder.")


@router.get("", response_model=Ladder)
async def my_ladder(
    ladders: Annotated[Ladders, provided(Ladders)],
    visitor_id: VisitorId,
    variants: Annotated[str | None, Query(max_length=100)] = None,
    game: Annotated[str | None, Query(pattern=f"^{ID_PATTERN}$")] = None,
) -> Response:
    """The standard game's, or with `swaps=1` One swap's."""
    return answer(await ladders.ladder(visitor_id, variants, game))
