"""Hints and the stone counter, which use one seat's view."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.analysis.ideas import Idea
from five_towers.server.http.context import (
    Caller,
    GameId,
    NamedSeat,
    answer,
    provided,
)
from five_towers.server.reviews.advice import Advice

router = APIRouter(prefix="/api/games/{id}", tags=["learning"])

TheAdvice = Annotated[Advice, provided(Advice)]


class Drawn(BaseModel):
    line: list[str] = Field(description="The actions that finish the turn, up to any draw.")
    puts: dict[str, str] = Field(description="The stones that it puts down, by space.")
    falls: list[str]


class Line(Drawn):
    chance: float = Field(description="Of winning, as far as the player can know.")
    reason: str


class Hint(Line):
    idea: Idea
    step: int


class Count(BaseModel):
    seat: int
    holds: dict[str, float] = Field(description="The chance of at least one of each kind.")
    wins: float = Field(description="The chance that the hand would win on the board as it stands.")


class Counts(BaseModel):
    step: int
    opponents: list[Count]


@router.get("/hint", response_model=Hint)
async def hint(advice: TheAdvice, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """The best way to finish this turn. Not in an online or a rated game."""
    return answer(await advice.hint(caller.id, game_id, seat))


@router.get("/odds", response_model=Counts)
async def odds(advice: TheAdvice, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """What counting says about the other hands. Not in an online or a rated game."""
    return answer(await advice.counts(caller.id, game_id, seat))
