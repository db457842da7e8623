"""Lessons and puzzles. Nothing is stored: each request carries the whole attempt so far."""

from datetime import UTC, datetime
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.learning import puzzles
from five_towers.learning.exercises import Exercise, Status
from five_towers.learning.lessons import lessons
from five_towers.rules.errors import IllegalAction
from five_towers.server.api.context import Visitor, answer
from five_towers.server.api.schemas import Short
from five_towers.server.play import guide
from five_towers.server.play.errors import Refused
from five_towers.words.exercises import sentence, title

router = APIRouter(prefix="/api", tags=["learning"])


class Attempt(BaseModel):
    actions: list[Short] = Field([], max_length=30, description="The player's own actions, without draws.")


class Judged(BaseModel):
    title: str
    status: Status
    text: str = Field(description="The task, the praise, or why it was wrong.")
    answer: list[str]
    view: dict[str, Any] = Field(description="As a game's view, without what concerns a server game.")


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


def _judged(exercise: Exercise, name: str, solution: list[str], actions: list[str]) -> Response:
    try:
        game, (status, code, facts) = exercise.attempt(actions)
    except IllegalAction as error:
        raise Refused(422, str(error)) from None
    seat, rules = game.states[0].to_act, game.state.rules
    seen = game.view(seat)
    view = (
        guide.public(seen)
        | guide.own(seen)
        | {
            "step": len(actions),
            "status": "over" if game.state.outcome else "playing",
            "yours": [seat],
            "players": [
                {"name": "You" if other == seat else "Opponent", "level": None} for other in rules.seats
            ],
            "can": [],
        }
    )
    text = sentence(code, facts)
    return answer({"title": name, "status": status, "text": text, "answer": solution, "view": view})


@router.get("/lessons", response_model=list[Lesson])
async def list_lessons(_: Visitor) -> Response:
    return answer(
        [{"key": key, "title": lesson.title, "extra": lesson.extra} for key, lesson in lessons().items()]
    )


@router.post("/lessons/{key}", response_model=Judged)
def try_lesson(_: Visitor, key: str, body: Attempt) -> Response:
    if not (lesson := lessons().get(key)):
        raise Refused(404, "There is no such lesson.")
    return _judged(lesson, lesson.title, lesson.answer.split(), body.actions)


@router.get("/puzzles", response_model=Puzzles)
async def list_puzzles(_: Visitor) -> Response:
    listed = [{"number": n, "goal": p.goal, "grade": p.grade} for n, p in enumerate(puzzles.puzzles(), 1)]
    return answer({"today": puzzles.number_for(datetime.now(UTC).date()), "puzzles": listed})


@router.post("/puzzles/{number}", response_model=Judged)
def try_puzzle(_: Visitor, number: int, body: Attempt) -> Response:
    if not 1 <= number <= len(puzzles.puzzles()):
        raise Refused(404, f"The puzzles are numbered from 1 to {len(puzzles.puzzles())}.")
    puzzle = puzzles.puzzles()[number - 1]
    return _judged(puzzle, title(puzzle), list(puzzle.answer), body.actions)
