"""A player's habits."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.analysis.ideas import Idea
from five_towers.learning.collection import Theme
from five_towers.server.http.context import VisitorId, answer, provided
from five_towers.server.insights.service import Habits

router = APIRouter(prefix="/api/me/insights", tags=["learning"])

Sign = Annotated[
    int | None, Field(description="1 or -1 if it is clear, 0 if not, and null with too few games.")
]


class Example(BaseModel):
    game: str
    at: int = Field(description="How many actions came before the mistake.")


class Habit(BaseModel):
    idea: Idea = Field(description="It is also the key of its lesson.")
    count: int = Field(description="Of turns that missed it.")
    cost: float = Field(description="The win chance that they gave up in all.")
    title: str
    advice: str
    theme: Theme = Field(description="Of the puzzles that are nearest to it.")
    examples: list[Example] = Field(description="The latest first.")


class Rival(BaseModel):
    level: str
    accuracy: int
    lead: Sign


class Insights(BaseModel):
    games: int = Field(description="Those of the caller's latest 50 that are reviewed.")
    waiting: int = Field(description="Those that have yet to be.")
    accuracy: list[int] = Field(description="In each game, oldest first.")
    trend: Sign
    luck: float = Field(description="The caller's less their opponents', in games' worth of win chance.")
    lucky: Sign
    losses: dict[str, int] = Field(description="By the `kind` of what decided them.")
    endings: dict[str, int] = Field(
        description="The same losses, by `center`, `alchemist`, `bases` and `left`."
    )
    habits: list[Habit] = Field(description="The costliest first, and at most three.")
    next: Rival = Field(description="The next opponent on the standard ladder.")


@router.get("", response_model=Insights)
async def my_insights(habits: Annotated[Habits, provided(Habits)], visitor_id: VisitorId) -> Response:
    """Asking has the games that are `waiting` reviewed in idle time."""
    return answer(await habits.of(visitor_id))
