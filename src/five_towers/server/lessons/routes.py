"""Lessons, and the shapes that puzzles share with them."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from five_towers.learning.exercises import Status
from five_towers.server.http.context import Visitor, answer
from five_towers.server.http.pages import page
from five_towers.server.http.schemas import Short, Tower, View
from five_towers.solo import lessons

router = APIRouter(prefix="/api", tags=["learning"])
pages = APIRouter(include_in_schema=False)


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
    extra: bool = Field(description="It is no part of the tutorial.")
    strategy: bool = Field(description="It teaches the idea of a review whose code is its key.")
    position: str
    intro: list[Slide] = Field(description="What is said before the task.")


@router.get("/lessons", response_model=list[Lesson])
async def list_lessons(visitor: Visitor) -> Response:
    return answer(lessons.listed())


@router.post("/lessons/{key}", response_model=Judged)
def try_lesson(visitor: Visitor, key: str, body: Attempt) -> Response:
    return answer(lessons.tried(key, body.actions))


@pages.get("/learn/{key}")
async def lesson_page(request: Request, key: str) -> Response:
    lessons.find(key)
    return await page(request, "lesson", id=key)
