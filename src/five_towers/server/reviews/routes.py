"""Learning from a game that is over: its review, tries at its mistakes, and what each seat could know."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from five_towers.analysis.ideas import Idea
from five_towers.learning.exercises import Status
from five_towers.server.http import schemas
from five_towers.server.http.context import (
    GameId,
    NamedSeat,
    Visitor,
    VisitorId,
    answer,
    provided,
)
from five_towers.server.reviews.advice import Advice
from five_towers.server.reviews.hint_routes import Count, Drawn, Line
from five_towers.server.reviews.service import Reviews

router = APIRouter(prefix="/api/games/{id}", tags=["learning"])

TheReviews = Annotated[Reviews, provided(Reviews)]
TheAdvice = Annotated[Advice, provided(Advice)]

At = Annotated[int, Field(ge=0, lt=2**53, description="How many actions came before.")]


class Timed(BaseModel):
    at: int = Field(description="How many actions came before.")
    turn: int


class Point(Timed):
    chances: list[float] = Field(description="Of each seat, with all hands open.")


class Decision(Timed, Line):
    idea: Idea | None = Field(description="Why `line` is better. Null without a verdict.")
    title: str = Field(description="The idea's name.")
    drawback: str = Field(description="The first sentence of `reason`: what was allowed or given up.")
    remedy: str = Field(description="The second: what `line` does about it.")
    played: Drawn | None = Field(description="With a verdict: the turn as it was played from here.")
    seat: int
    action: str
    best: str
    loss: float
    verdict: str | None = Field(
        description="`inaccuracy`, `mistake` or `blunder`. Only these have a `reason`."
    )
    missed_win: bool = Field(description="Whether it let go a win within the turn.")


class Draw(Timed):
    seat: int
    stones: str
    luck: float
    winning: bool = Field(description="Whether it brought stones with which its seat won next turn.")


class Outline(BaseModel):
    graph: list[Point]
    decisions: list[Decision]
    draws: list[Draw]
    turning_points: list[int] = Field(description="The `at` of the decisions and draws that mattered most.")
    luck: list[float]


class DecidedBy(BaseModel):
    kind: Literal["move", "draw", "nothing"]
    turn: int | None = Field(description="0 is the deal.")
    seat: int | None = Field(description="Who moved or drew.")


class Review(Outline):
    decided_by: DecidedBy
    accuracy: list[int | None] = Field(description="Of each seat, from 0 to 100. Null if it played no turn.")
    summary: str = Field(description="A sentence on what decided the game.")


class Reviewing(BaseModel):
    progress: float
    compiling: bool
    ahead: int = Field(description="How many reviews come before this one.")
    review: Review | None
    outline: Outline | None = Field(description="Until then, the graph and the luck, with no decisions.")


class Retry(BaseModel):
    at: At
    actions: list[schemas.Short] = Field(
        [], max_length=schemas.MAX_ACTIONS, description="In place of the game's."
    )
    played_out: bool = Field(False, description="Go on with the best rest of the turn, and the best reply.")


class Tried(BaseModel):
    status: Status = Field(description="`wrong` if a review would fault one of the actions.")
    loss: float = Field(description="The win chance that the faulted action gives up.")
    missed_win: bool
    view: schemas.View = Field(description="Of the seat that tries, in a game that is not stored.")


class Known(BaseModel):
    at: At
    opponents: list[Count]


@router.post("/review", response_model=Reviewing)
async def review(reviews: TheReviews, visitor_id: VisitorId, game_id: GameId) -> Response:
    """Start the review if need be. Ask again until `review` is not null. 403 until the game is over.

    Its sentences call the caller "you", if they held one seat.
    """
    return answer(await reviews.ask(visitor_id, game_id))


@router.post("/tries", response_model=Tried)
async def try_again(advice: TheAdvice, visitor_id: VisitorId, game_id: GameId, body: Retry) -> Response:
    """Play a decision of a finished game again. Nothing is stored, so each request has the whole try."""
    return answer(await advice.try_again(visitor_id, game_id, body.at, body.actions, body.played_out))


@router.get("/knowledge", response_model=Known)
async def knowledge(
    advice: TheAdvice, _: Visitor, game_id: GameId, at: Annotated[At, Query()], seat: NamedSeat = None
) -> Response:
    """What counting told a seat of the other hands at some moment. By default, the seat to act."""
    return answer(await advice.knowledge(game_id, at, seat))
