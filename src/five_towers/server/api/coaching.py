"""Hints and the stone counter, which use one seat's view, and reviews, which wait for the end."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.rules.view import View
from five_towers.server.api.context import Caller, GameId, NamedSeat, Server, Visitor, answer
from five_towers.server.match import finished, permissions
from five_towers.server.match.refusals import Refused
from five_towers.server.match.scenes import Json
from five_towers.server.match.state import Match
from five_towers.words.reasons import sentences

router = APIRouter(prefix="/api/games/{id}", tags=["learning"])


class Line(BaseModel):
    line: list[str] = Field(description="The actions that finish the turn, up to any draw.")
    puts: dict[str, str] = Field(description="The stones that it puts down, by space.")
    falls: list[str]
    chance: float = Field(description="Of winning, as far as the player can know.")
    reason: str


class Hint(Line):
    step: int


class Count(BaseModel):
    seat: int
    holds: dict[str, float] = Field(description="The chance of at least one of each kind.")
    wins: float = Field(description="The chance that the hand would win on the board as it stands.")


class Counts(BaseModel):
    step: int
    opponents: list[Count]


class Timed(BaseModel):
    at: int = Field(description="How many actions came before.")
    turn: int


class Point(Timed):
    chances: list[float] = Field(description="Of each seat, with all hands open.")


class Decision(Timed, Line):
    seat: int
    action: str
    best: str
    loss: float
    verdict: str | None = Field(
        description="`inaccuracy`, `mistake` or `blunder`. Only these have a `reason`."
    )


class Draw(Timed):
    seat: int
    stones: str
    luck: float


class Review(BaseModel):
    graph: list[Point]
    decisions: list[Decision]
    draws: list[Draw]
    turning_points: list[int] = Field(description="The `at` of the decisions and draws that mattered most.")
    luck: list[float]
    given_away: list[float]


class Reviewing(BaseModel):
    progress: float
    compiling: bool
    review: Review | None


def _own_view(match: Match, player_id: str, seat: int | None) -> View:
    seat = permissions.seat_of(match, player_id, seat)
    if not match.policy.hints:
        raise Refused("no_hints")
    if match.outcome:
        raise Refused("game_over")
    return match.view(seat)


def _in_words(line: Json) -> Json:
    """A review that was stored with database version 1 has a sentence in place of its facts."""
    return line if isinstance(line["reason"], str) else line | {"reason": sentences(line["reason"])}


@router.get("/hint", response_model=Hint)
async def hint(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """The best way to finish this turn. Not online."""
    match = await server.games.get(game_id)
    view = _own_view(match, caller.id, seat)
    if view.to_act != view.seat:
        raise Refused("not_your_turn")
    return answer(_in_words(await server.hints.hint(view)) | {"step": match.step})


@router.get("/odds", response_model=Counts)
async def odds(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """What counting says about the other hands. Not online."""
    match = await server.games.get(game_id)
    view = _own_view(match, caller.id, seat)
    return answer(await server.hints.counts(view) | {"step": match.step})


@router.post("/review", response_model=Reviewing)
async def review(server: Server, _: Visitor, game_id: GameId) -> Response:
    """Start the review if need be. Ask again until `review` is not null. 403 until the game is over."""
    match = await server.games.get(game_id)
    finished.check_over(match)
    asked = await server.reviews.ask(match)
    if found := asked["review"]:
        found["decisions"] = list(map(_in_words, found["decisions"]))
    return answer(asked | {"compiling": not found and server.searches.compiling})
