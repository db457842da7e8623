"""Learning from a game that is over: its review, tries at its mistakes, and what each seat could know."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from five_towers.analysis.lines import misses_win
from five_towers.analysis.retrying import draw_as_in, retried
from five_towers.analysis.summary import accuracy, decider
from five_towers.learning.exercises import Status
from five_towers.match import finished, summaries
from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.match.state import Match
from five_towers.rules.actions import Action
from five_towers.rules.view import View
from five_towers.server.http import schemas
from five_towers.server.http.context import GameId, NamedSeat, Server, Visitor, answer
from five_towers.server.reviews.hint_routes import Count, Line
from five_towers.solo import advice, unstored
from five_towers.words.names import in_language
from five_towers.words.reasons import Reader, sentences
from five_towers.words.reviews import summary

router = APIRouter(prefix="/api/games/{id}", tags=["learning"])

At = Annotated[int, Field(ge=0, lt=2**53, description="How many actions came before.")]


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
    missed_win: bool = Field(description="Whether it let go a win within the turn.")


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
    accuracy: list[int | None] = Field(description="Of each seat, from 0 to 100. Null if it played no turn.")
    summary: str = Field(description="A sentence on what decided the game.")


class Reviewing(BaseModel):
    progress: float
    compiling: bool
    review: Review | None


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


def _seen_by(match: Match, seat: int | None, at: int) -> View:
    return View(seat, match.view(seat).moments[: at + 1])


def _decision(match: Match, stored: Json, viewer: int | None) -> Json:
    """One that was stored with database version 1 has a sentence for its `reason`, and no `missed_win`."""
    seat, reason = stored["seat"], stored["reason"]
    if isinstance(reason, str):
        missed = misses_win(_seen_by(match, seat, stored["at"]), Action(stored["action"]))
        return stored | {"missed_win": missed and bool(stored["verdict"])}
    opposed = viewer and match.rules.players == 2
    reader: Reader = "mover" if seat == viewer else "opponent" if opposed else "onlooker"
    return stored | {"reason": sentences(reason, reader)}


def _for_viewer(match: Match, stored: Json, viewer: int | None) -> Json:
    assert match.outcome
    seats = match.rules.seats
    found = stored | {"decisions": [_decision(match, decision, viewer) for decision in stored["decisions"]]}
    facts = decider(found, match.outcome, seats, viewer)
    about = facts["seat"]
    name = (
        None
        if about in (None, viewer)
        else in_language(summaries.told_apart(match, about), summaries.kind_of(match, about))
    )
    return found | {
        "accuracy": [accuracy(found["decisions"], seat) for seat in seats],
        "summary": summary(facts, name),
    }


@router.post("/review", response_model=Reviewing)
async def review(server: Server, visitor: Visitor, game_id: GameId) -> Response:
    """Start the review if need be. Ask again until `review` is not null. 403 until the game is over.

    Its sentences call the caller "you", if they held one seat.
    """
    match = await server.games.get(game_id)
    finished.check_over(match)
    await server.fair_play.check_game(visitor, match, match.states)
    asked, held = await server.reviews.ask(match), match.seats_held_by(visitor.id if visitor else None)
    if found := asked["review"]:
        asked["review"] = _for_viewer(match, found, held[0] if len(held) == 1 else None)
    return answer(asked | {"compiling": not found and server.searches.compiling})


@router.post("/tries", response_model=Tried)
async def try_again(server: Server, visitor: Visitor, game_id: GameId, body: Retry) -> Response:
    """Play a decision of a finished game again. Nothing is stored, so each request has the whole try."""
    match = await server.games.get(game_id)
    game, at = finished.game_of(match), body.at
    if at >= len(game.states) or not (seat := game.states[at].to_act):
        raise Refused("nobody_to_act", actions=at)
    other = retried(game, at, body.actions)
    await server.fair_play.check_game(visitor, match, other.states[at:])
    found = await server.analyses.run(advice.judged_try, game, at, body.actions, body.played_out)
    for action in found.pop("after"):
        other.play(action)
    draw_as_in(game, at, other)
    view = unstored.view_of(other, seat, since=at)
    for number, player in enumerate(view["players"], 1):
        player.update(name=summaries.name_of(match, number), level=match.holders[number - 1].level)
    return answer(found | {"view": view})


@router.get("/knowledge", response_model=Known)
async def knowledge(
    server: Server, _: Visitor, game_id: GameId, at: Annotated[At, Query()], seat: NamedSeat = None
) -> Response:
    """What counting told a seat of the other hands at some moment. By default, the seat to act."""
    match = await server.games.get(game_id)
    finished.check_over(match)
    if at >= len(match.states) or not (seat := seat or match.states[at].to_act):
        raise Refused("nobody_to_act", actions=at)
    if seat not in match.rules.seats:
        raise Refused("no_such_seat", seat=seat)
    return answer(await server.analyses.run(advice.counts, _seen_by(match, seat, at)) | {"at": at})
