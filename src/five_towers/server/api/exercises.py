"""Lessons and puzzles. Nothing is stored: each request carries the whole attempt so far."""

from datetime import UTC, datetime

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.learning import puzzles
from five_towers.learning.exercises import Status
from five_towers.learning.lessons import Lesson as Taught
from five_towers.learning.lessons import lessons
from five_towers.rules.game import Game
from five_towers.server.api.context import Visitor, answer
from five_towers.server.api.schemas import Short, View
from five_towers.server.match import changes, views
from five_towers.server.match.commands import Attendance, Import
from five_towers.server.match.log import Holder
from five_towers.server.match.refusals import Refused
from five_towers.server.match.scenes import Json
from five_towers.words.exercises import sentence, title
from five_towers.words.language import _

router = APIRouter(prefix="/api", tags=["learning"])


class Attempt(BaseModel):
    actions: list[Short] = Field([], max_length=30, description="The player's own actions, without draws.")


class Judged(BaseModel):
    title: str
    status: Status
    text: str = Field(description="The task, the praise, or why it was wrong.")
    answer: list[str]
    view: View = Field(description="Of a game that is not stored.")


class Lesson(BaseModel):
    key: str
    title: str
    extra: bool = Field(description="It teaches a variant, and is no part of the tutorial.")


class Puzzle(BaseModel):
    number: int
    goal: puzzles.Goal
    grade: str


class Puzzles(BaseModel):
    today: int = Field(description="The number of the day's puzzle. Days change at midnight UTC.")
    puzzles: list[Puzzle]


def _judged(exercise: Taught | puzzles.Puzzle, solution: list[str], actions: list[str]) -> Response:
    game, (status, code, facts) = exercise.attempt(actions)
    told = {"title": title(exercise), "status": status, "text": sentence(code, facts), "answer": solution}
    return answer(told | {"view": _view(game) | {"step": len(actions)}})


def _view(game: Game) -> Json:
    """The learner's, made as if the attempt were a game on one device."""
    start, learner = game.states[0], "learner"
    terms = changes.Terms(start.rules, origin="lesson", position=start.position(), given=game.history)
    made = changes.new_game([Holder(learner)] * start.rules.players, terms, 0, 0).then(
        Import(learner, None), 0
    )
    match, seat = made.after._replace(acted=frozenset({start.table.seat})), start.table.seat
    view = views.view_of(
        match, learner, seat, views.Surroundings(0, Attendance([None] * len(match.holders), 0))
    )
    for number, player in enumerate(view["players"], 1):
        player["name"] = _("You") if number == seat else _("Opponent")
    return view | {"yours": [seat], "spectators": 0, "can": ["takeback"] if match.can_take_back() else []}


@router.get("/lessons", response_model=list[Lesson])
async def list_lessons(visitor: Visitor) -> Response:
    return answer(
        [{"key": key, "title": title(lesson), "extra": lesson.extra} for key, lesson in lessons().items()]
    )


@router.post("/lessons/{key}", response_model=Judged)
def try_lesson(visitor: Visitor, key: str, body: Attempt) -> Response:
    if not (lesson := lessons().get(key)):
        raise Refused("no_such_lesson")
    return _judged(lesson, lesson.answer.split(), body.actions)


@router.get("/puzzles", response_model=Puzzles)
async def list_puzzles(visitor: Visitor) -> Response:
    listed = [{"number": n, "goal": p.goal, "grade": p.grade} for n, p in enumerate(puzzles.puzzles(), 1)]
    return answer({"today": puzzles.number_for(datetime.now(UTC).date()), "puzzles": listed})


@router.post("/puzzles/{number}", response_model=Judged)
def try_puzzle(visitor: Visitor, number: int, body: Attempt) -> Response:
    if not 1 <= number <= len(puzzles.puzzles()):
        raise Refused("no_such_puzzle", last=len(puzzles.puzzles()))
    puzzle = puzzles.puzzles()[number - 1]
    return _judged(puzzle, list(puzzle.answer), body.actions)
