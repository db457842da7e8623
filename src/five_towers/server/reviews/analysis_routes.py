"""The best lines in any position, and the analysis board."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.analysis.ideas import Idea
from five_towers.rules.game import Game
from five_towers.server.http.context import (
    Visitor,
    VisitorId,
    answer,
    provided,
)
from five_towers.server.http.schemas import Position, Short, View
from five_towers.server.reviews.advice import Advice
from five_towers.solo import analysis_board
from five_towers.solo.start_positions import position_for

router = APIRouter(prefix="/api/analysis", tags=["learning"])

TheAdvice = Annotated[Advice, provided(Advice)]

MAX_ACTIONS = 600


class Question(BaseModel):
    position: Position
    variants: Short | None = Field(None, description="For a position that names none.")
    actions: list[Short] = Field([], max_length=MAX_ACTIONS, description="From there on, with the draws.")

    def game(self) -> Game:
        """Raises Refused, NotationError or IllegalAction."""
        return Game.replay(self.actions, position=position_for(self.position, self.variants))


class BestLine(BaseModel):
    actions: list[str] = Field(description="They finish the turn, up to any draw.")
    chance: float = Field(description="Of winning, as far as the seat to act can know.")
    puts: dict[str, str] = Field(description="The stones that it puts down, by space.")
    falls: list[str]
    idea: Idea
    reason: str


class Analysis(BaseModel):
    seat: int | None = Field(description="Who is to act. Null, with no lines, once the game is over.")
    lines: list[BestLine] = Field(description="Best first. Each begins with another action.")


@router.post("", response_model=Analysis)
async def analyse(advice: TheAdvice, visitor_id: VisitorId, body: Question) -> Response:
    """For the seat to act, and from its view alone. 403 if it stands for a rated game in play."""
    return answer(await advice.best_lines(visitor_id, body.game()))


class LineOfPlay(BaseModel):
    position: Position | None = Field(None, description="Left out, the hands are dealt at random.")
    variants: Short | None = Field(None, description="For a position that names none.")
    actions: list[Short] = Field(
        [], max_length=MAX_ACTIONS, description="With the draws. Those due at the end are made at random."
    )


class Move(BaseModel):
    action: str
    draws: str = Field(description="The stones that then came out of the bag.")
    seat: int
    turn: int


class OpenBoard(BaseModel):
    position: str = Field(description="Where the line starts, with its variants.")
    moves: list[Move]
    latest: str = Field(description="The position as the line's last turn began.")
    standing: str = Field(description="The stones as they now lie, as a position with the same seat to move.")
    hands: list[str] = Field(description="In seat order.")
    view: View = Field(description="Of the seat to act, or the last mover's once the game is over.")
    moved: View | None = Field(description="The last mover's, if that is another seat.")


@router.post("/board", response_model=OpenBoard)
def show_board(_: Visitor, body: LineOfPlay) -> Response:
    """The end of a line of play, with every hand open. Nothing is stored."""
    return answer(analysis_board.shown(analysis_board.line_from(body.position, body.variants, body.actions)))
