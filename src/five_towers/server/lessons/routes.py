"""Lessons, and the judging that puzzles share. Nothing is stored: a request has the whole attempt."""

from collections.abc import Mapping, Sequence
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.learning import puzzles
from five_towers.learning.examples import scene
from five_towers.learning.exercises import Judgement, Status
from five_towers.learning.lessons import Lesson as Taught
from five_towers.learning.lessons import lessons
from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.rules.game import Game
from five_towers.server.http.context import Visitor, answer
from five_towers.server.http.schemas import Short, Tower, View
from five_towers.solo import unstored
from five_towers.words.exercises import refutation_in_words, sentence, title
from five_towers.words.language import _

router = APIRouter(prefix="/api", tags=["learning"])


class Attempt(BaseModel):
    actions: list[Short] = Field([], max_length=30, description="The player's own actions, without draws.")


class Refutation(BaseModel):
    hand: str = Field(description="One that the opponent could hold.")
    line: list[str] = Field(description="With which it wins.")
    text: str
    view: View = Field(description="Of the attempt, and then that line.")


class Judged(BaseModel):
    title: str
    status: Status
    text: str = Field(description="The task, the praise, or why it was wrong.")
    answer: list[str]
    view: View = Field(description="Of a game that is not stored.")
    points: list[str] = Field(description="The spaces that the text speaks of.")
    refutation: Refutation | None = Field(description="Of a defence that fails.")


class Slide(BaseModel):
    title: str
    text: str
    points: list[str]
    towers: list[Tower] | None = Field(description="To show in place of the lesson's.")
    find: str | None = Field(description="A space that the learner is asked to find.")
    bar: Literal["near", "far"] | None = Field(description="The player's bar that the text speaks of.")


class Lesson(BaseModel):
    key: str
    title: str
    extra: bool = Field(description="It teaches a variant, and is no part of the tutorial.")
    position: str
    intro: list[Slide] = Field(description="What is said before the task.")


def told(judgement: Judgement) -> Json:
    status, code, facts = judgement
    points = list(facts["action"].spaces) if "action" in facts else []
    return {"status": status, "text": sentence(code, facts), "points": points, "refutation": None}


def view_of(game: Game, seat: int, since: int = 0) -> Json:
    view = unstored.view_of(game, seat, since)
    for number, player in enumerate(view["players"], 1):
        player["name"] = _("You") if number == seat else _("Opponent")
    return view


def judged(exercise: Taught | puzzles.Puzzle, actions: Sequence[str]) -> Json:
    """All of `Judged` but its answer."""
    game, judgement = exercise.attempt(actions)
    seat = game.states[0].table.seat
    found = told(judgement) | {"title": title(exercise), "view": view_of(game, seat) | {"step": len(actions)}}
    if isinstance(exercise, Taught) and not actions:
        found["points"] = exercise.points.split()
    if judgement.status == "wrong" and (refutation := exercise.refutation(game)):
        found["refutation"] = {
            "hand": refutation.hand,
            "line": refutation.line,
            "text": refutation_in_words(refutation),
            "view": view_of(refutation.game, seat),
        }
    return found


def _slide(slide: Mapping[str, str]) -> Json:
    return {
        "title": _(slide["title"]),
        "text": _(slide["text"]),
        "points": slide.get("points", "").split(),
        "towers": scene(slide["towers"])["towers"] if "towers" in slide else None,
        "find": slide.get("find"),
        "bar": slide.get("bar"),
    }


@router.get("/lessons", response_model=list[Lesson])
async def list_lessons(visitor: Visitor) -> Response:
    return answer(
        [
            {
                "key": key,
                "title": title(lesson),
                "extra": lesson.extra,
                "position": lesson.position,
                "intro": list(map(_slide, lesson.intro)),
            }
            for key, lesson in lessons().items()
        ]
    )


@router.post("/lessons/{key}", response_model=Judged)
def try_lesson(visitor: Visitor, key: str, body: Attempt) -> Response:
    if not (lesson := lessons().get(key)):
        raise Refused("no_such_lesson")
    return answer(judged(lesson, body.actions) | {"answer": lesson.answer.split()})
