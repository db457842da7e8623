"""Puzzles that keep up with a player: their progress, the next at their level, and their own."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal, get_args

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field, StrictBool
from starlette.concurrency import run_in_threadpool

from five_towers.learning.collection import Theme, collection, ratings_in
from five_towers.learning.hands import HandPuzzle
from five_towers.learning.puzzles import Puzzle, number_for, puzzles
from five_towers.match import scenes, summaries
from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.rules.state import State
from five_towers.server.http.context import Caller, Server, Visitor, answer
from five_towers.server.http.schemas import Scene, Short, Summary, Tower
from five_towers.server.lessons.routes import Attempt, Judged
from five_towers.server.player import Player
from five_towers.server.puzzles import service
from five_towers.server.puzzles.service import DONE, Progress
from five_towers.server.services import Services
from five_towers.solo.puzzles import from_own_games, tries
from five_towers.solo.puzzles.from_own_games import OwnPuzzle
from five_towers.solo.puzzles.rating import Result, Solver
from five_towers.words.exercises import theme_title, title

router = APIRouter(prefix="/api/training", tags=["learning"])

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


async def _progress(server: Services, player: Player | None, puzzle_id: str | None = None) -> Progress:
    if not player:
        return Progress(Solver(), {})
    return await server.database.read(service.progress, player.id, puzzle_id)


def _standing(solver: Solver, today: date) -> Json:
    streaks = {"streak": solver.streak, "best_streak": solver.best_streak}
    return {"rating": solver.rating, **streaks, "days": solver.days_on(today)}


@router.get("", response_model=Training)
async def training(server: Server, visitor: Visitor, today: Today) -> Response:
    """The caller's rating and streaks, the day's puzzle, and the themes."""
    solver, results, _ = await _progress(server, visitor)
    done, number = {key for key, result in results.items() if result in DONE}, number_for(today)
    daily = puzzles()[number - 1]

    def tally(theme: Theme | None) -> Json:
        return {"count": len(ratings_in(theme)), "solved": len(done & ratings_in(theme).keys())}

    return answer(
        {
            "standing": _standing(solver, today),
            **tally(None),
            "today": {
                "id": str(number),
                "title": title(daily),
                "towers": scenes.towers_of(State.from_position(daily.position).towers),
                "result": results.get(str(number)),
            },
            "themes": [{"key": key, "title": theme_title(key), **tally(key)} for key in get_args(Theme)],
        }
    )


@router.get("/next", response_model=NextPuzzle)
async def next_puzzle(
    server: Server,
    visitor: Visitor,
    theme: Literal[Theme, "own"] | None = None,
    after: Annotated[str | None, Query(max_length=100, description="Any puzzle but this one.")] = None,
) -> Response:
    """An untried puzzle at the caller's level."""
    found = await _progress(server, visitor)
    if theme != "own":
        return answer({"id": service.next_puzzle(found, visitor.id if visitor else None, theme, after)})
    own = await server.database.read(from_own_games.recent, visitor.id) if visitor else []
    left = (each.id for each in own if each.id != after and found.results.get(each.id) in (None, "failed"))
    return answer({"id": next(left, None)})


@router.get("/own", response_model=list[FromGame])
async def puzzles_from_own_games(server: Server, visitor: Visitor) -> Response:
    """Missed wins in the caller's 20 newest games, and the blunders in those that have been reviewed."""
    if not visitor:
        return answer([])
    results = (await _progress(server, visitor)).results
    return answer(
        [
            {
                "id": own.id,
                "title": theme_title(own.puzzle.goal),
                "towers": scenes.towers_of(own.match.states[own.at].towers),
                "result": results.get(own.id),
                "kind": "missed_win" if isinstance(own.puzzle, Puzzle) else "blunder",
                "turn": own.match.states[own.at].turn,
                "game": summaries.summary_of(own.match, visitor.id),
            }
            for own in await server.database.read(from_own_games.recent, visitor.id)
        ]
    )


@router.post("/solved", status_code=204)
async def bring_in(server: Server, caller: Caller, body: BroughtIn) -> None:
    """Count these as solved: it is how a browser hands over the progress that it kept."""
    await server.database.write(service.bring_in, caller.id, body.solved)


async def find_puzzle(server: Services, player: Player | None, key: str) -> Puzzle | HandPuzzle | OwnPuzzle:
    """Raises Refused."""
    if mined := collection().get(key):
        return mined
    if (
        player
        and from_own_games.is_id(key)
        and (own := await server.database.read(from_own_games.find, player.id, key))
    ):
        return own
    raise Refused("unknown_puzzle")


async def _tried(
    server: Services, player: Player | None, key: str, body: PuzzleAttempt, today: date
) -> Response:
    puzzle = await find_puzzle(server, player, key)
    if isinstance(puzzle, HandPuzzle):
        tried = await run_in_threadpool(tries.read_hand, puzzle, body.stones, body.show)
    elif isinstance(puzzle, Puzzle):
        tried = await run_in_threadpool(tries.play_turn, puzzle, body.actions, body.show)
    elif isinstance(puzzle.puzzle, Puzzle):
        tried = await run_in_threadpool(tries.play_turn, puzzle.puzzle, body.actions, body.show)
    else:
        tried = await tries.mend_blunder(server.analyses, puzzle, body.actions, body.show)
    over, mined = tried["status"] != "playing", collection().get(key)
    if over and player:
        how: service.Try = "shown" if body.show else "solved" if tried["status"] == "solved" else "failed"
        found = await server.database.write(service.record, player.id, key, how, today)
    else:
        found = await _progress(server, player, key)
    return answer(
        tried
        | {
            "id": key,
            "rating": mined and mined.rating,
            "daily": key == str(number_for(today)),
            "themes": [theme_title(theme) for theme in mined.themes[1:]] if mined and over else [],
            "position": tried["position"] if over else None,
            "result": found.results.get(key),
            "standing": _standing(found.solver, today),
            "change": found.change,
        }
    )


@router.get("/puzzles/{puzzle}", response_model=TriedPuzzle)
async def open_puzzle(server: Server, visitor: Visitor, today: Today, puzzle: str) -> Response:
    return await _tried(server, visitor, puzzle, PuzzleAttempt.model_validate({}), today)


@router.post("/puzzles/{puzzle}", response_model=TriedPuzzle)
async def try_for_rating(
    server: Server, caller: Caller, today: Today, puzzle: str, body: PuzzleAttempt
) -> Response:
    """Each request carries the whole attempt so far. The first that ends is rated."""
    return await _tried(server, caller, puzzle, body, today)
