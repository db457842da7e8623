"""Hints and the stone counter, which use one seat's view."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from five_towers.match import permissions
from five_towers.match.commands import Assist
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.view import View
from five_towers.server.http.context import Caller, GameId, NamedSeat, Server, answer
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


def _own_view(match: Match, player_id: str, seat: int | None) -> View:
    seat = permissions.seat_of(match, player_id, seat)
    if not match.policy.hints:
        raise Refused("no_help_when_rated" if match.policy.binding else "no_hints")
    if match.outcome:
        raise Refused("game_over")
    return match.view(seat)


async def _note_assistance(server: Server, match: Match, player_id: str, seat: int | None) -> None:
    """Before the answer leaves, so that no help goes unmarked."""
    if not match.assisted:
        await server.games.change(match.setup.id, Assist(player_id, seat))


@router.get("/hint", response_model=Hint)
async def hint(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """The best way to finish this turn. Not online."""
    match = await server.games.get(game_id)
    view = _own_view(match, caller.id, seat)
    if view.to_act != view.seat:
        raise Refused("not_your_turn")
    await server.fair_play.check_game(caller, match, [match.state])
    found = await server.hints.hint(view)
    await _note_assistance(server, match, caller.id, seat)
    return answer(found | {"reason": sentences(found["reason"]), "step": match.step})


@router.get("/odds", response_model=Counts)
async def odds(server: Server, caller: Caller, game_id: GameId, seat: NamedSeat = None) -> Response:
    """What counting says about the other hands. Not online."""
    match = await server.games.get(game_id)
    view = _own_view(match, caller.id, seat)
    found = await server.hints.counts(view)
    await _note_assistance(server, match, caller.id, seat)
    return answer(found | {"step": match.step})
