"""Puzzles that keep up with a player: their progress, the next at their level, and their own."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field, StrictBool

from five_towers.learning.collection import Theme
from five_towers.server.http.context import Caller, VisitorId, answer, provided
from five_towers.server.http.pages import page
from five_towers.server.http.schemas import Scene, Short, Summary, Tower
from five_towers.server.lessons.routes import Attempt, Judged
from five_towers.server.puzzles.service import Puzzles
from five_towers.solo.puzzles import tries
from five_towers.solo.puzzles.rating import Result

router = APIRouter(prefix="/api/training", tags=["learning"])

ThePuzzles = Annotated[Puzzles, provided(Puzzles)]
pages = APIRouter(include_in_schema=False)

_RESULT = (
    "`solved` at the first try, `failed` so far, `retried` and then solved, or `shown` before it was solved."
)


class Standing(BaseModel):
    rating: int
    streak: int = Field(description="Puzzles in a row that were solved at the first try.")
    best_streak: int
    days: int = Field(description="In a row, on which a puzzle was solved.")


class Offered(BaseModel):
    id: str
    title: str
    towers: list[Tower]
    result: Result | None = Field(description=_RESULT)


class Themed(BaseModel):
    key: Theme
    title: str
    count: int
    solved: int


class Training(BaseModel):
    standing: Standing
    count: int
    solved: int
    today: Offered
    themes: list[Themed]


class FromGame(Offered):
    kind: Literal["missed_win", "blunder"]
    turn: int
    game: Summary


class NextPuzzle(BaseModel):
    id: str | None = Field(description="Null if the theme is `own` and none of those is left.")


class BroughtIn(BaseModel):
    solved: list[Short] = Field(max_length=1000, description="Ids. Those of no puzzle are passed over.")


class PuzzleAttempt(Attempt):
    stones: Annotated[str, Field(pattern="^[FWSMAL]{1,27}$")] | None = Field(
        None, description="The answer to a `hand` puzzle."
    )
    show: StrictBool = Field(False, description="Give up, and have the answer played.")


class TriedPuzzle(Judged):
    id: str
    goal: Literal["win", "stop", "hand", "blunder"]
    answer: list[str] = Field(description="Empty unless it was asked for. Of a `hand` puzzle, the stones.")
    start: Scene = Field(description="Before the first event of the view's log.")
    rating: int | None = Field(description="The puzzle's. One from the player's own game has none.")
    daily: bool
    themes: list[str] = Field(description="Their titles. Empty while `playing`.")
    position: str | None = Field(description="With both hands. Null while `playing`.")
    result: Result | None = Field(description=_RESULT)
    standing: Standing
    change: int | None = Field(description="To the player's rating, if this try was rated.")


async def _today(
    utc_offset: Annotated[
        int, Query(ge=-12 * 60, le=14 * 60, description="Of the caller's clock, in minutes east of UTC.")
    ] = 0,
) -> date:
    """The caller names only a time zone, so it is always a date that some place on Earth has now."""
    return (datetime.now(UTC) + timedelta(minutes=utc_offset)).date()


Today = Annotated[date, Depends(_today)]


@router.get("", response_model=Training)
async def training(puzzles: ThePuzzles, visitor_id: VisitorId, today: Today) -> Response:
    """The caller's rating and streaks, the day's puzzle, and the themes."""
    return answer(await puzzles.overview(visitor_id, today))


@router.get("/next", response_model=NextPuzzle)
async def next_puzzle(
    puzzles: ThePuzzles,
    visitor_id: VisitorId,
    theme: Literal[Theme, "own"] | None = None,
    after: Annotated[str | None, Query(max_length=100, description="Any puzzle but this one.")] = None,
) -> Response:
    """An untried puzzle at the caller's level."""
    return answer({"id": await puzzles.next(visitor_id, theme, after)})


@router.get("/own", response_model=list[FromGame])
async def puzzles_from_own_games(puzzles: ThePuzzles, visitor_id: VisitorId) -> Response:
    """Missed wins in the caller's 20 newest games, and the blunders in those that have been reviewed."""
    return answer(await puzzles.from_own_games(visitor_id))


@router.post("/solved", status_code=204)
async def bring_in(puzzles: ThePuzzles, caller: Caller, body: BroughtIn) -> None:
    """Count these as solved: it is how a browser hands over the progress that it kept."""
    await puzzles.bring_in(caller.id, body.solved)


@router.get("/puzzles/{puzzle}", response_model=TriedPuzzle)
async def open_puzzle(puzzles: ThePuzzles, visitor_id: VisitorId, today: Today, puzzle: str) -> Response:
    return answer(await puzzles.attempt(visitor_id, puzzle, tries.Attempt(), today))


@router.post("/puzzles/{puzzle}", response_model=TriedPuzzle)
async def try_for_rating(
    puzzles: ThePuzzles, caller: Caller, today: Today, puzzle: str, body: PuzzleAttempt
) -> Response:
    """Each request carries the whole attempt so far. The first that ends is rated."""
    attempt = tries.Attempt(body.actions, body.stones, body.show)
    return answer(await puzzles.attempt(caller.id, puzzle, attempt, today))


@pages.get("/puzzles/{key}")
async def puzzle_page(request: Request, puzzles: ThePuzzles, visitor_id: VisitorId, key: str) -> Response:
    """The page of `next` or `daily` asks which puzzle that is."""
    if key not in ("next", "daily"):
        await puzzles.find(visitor_id, key)
    return await page(request, "puzzle", id=key)
