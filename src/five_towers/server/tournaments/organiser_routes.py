"""What a tournament's organiser can do. Each is 403 for anyone else, and answers with the tournament."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Response

from five_towers.server.http.context import Caller
from five_towers.server.player import Player
from five_towers.server.tournaments import actions, schemas
from five_towers.server.tournaments.actions import Action
from five_towers.server.tournaments.routes import TheTournaments, TournamentId, act
from five_towers.server.tournaments.service import Tournaments
from five_towers.solo.seating import checked_level

router = APIRouter(prefix="/api/tournaments/{id}", tags=["tournaments"])

EntrantNumber = Annotated[int, Path(gt=-(2**53), lt=2**53)]


async def _organise(tournaments: Tournaments, caller: Player, tournament_id: str, action: Action) -> Response:
    return await act(tournaments, caller, tournament_id, partial(actions.by_organiser, caller, action))


@router.post("/start", response_model=schemas.Tournament)
async def start_tournament(
    tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId
) -> Response:
    """The first games are in the answer. `notes` says so if the rounds were cut."""
    return await _organise(tournaments, caller, tournament_id, actions.start)


@router.post("/pause", response_model=schemas.Tournament)
async def pause_tournament(
    tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId
) -> Response:
    """Games in play go on, and no others begin. An arena's time stands still."""
    return await _organise(tournaments, caller, tournament_id, actions.pause)


@router.post("/resume", response_model=schemas.Tournament)
async def resume_tournament(
    tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId
) -> Response:
    return await _organise(tournaments, caller, tournament_id, actions.resume)


@router.post("/end", response_model=schemas.Tournament)
async def end_tournament(
    tournaments: TheTournaments,
    caller: Caller,
    tournament_id: TournamentId,
    body: schemas.Ending | None = None,
) -> Response:
    """End it early, or call off one that has not started."""
    return await _organise(tournaments, caller, tournament_id, partial(actions.end, bool(body and body.now)))


@router.post("/cpu", response_model=schemas.Tournament)
async def add_cpu(
    tournaments: TheTournaments,
    caller: Caller,
    tournament_id: TournamentId,
    body: schemas.CpuEntrant | None = None,
) -> Response:
    """Add a CPU, which plays whenever the number of players is odd. Asking again changes its level."""
    level = checked_level((body or schemas.CpuEntrant()).level)
    return await _organise(tournaments, caller, tournament_id, partial(actions.add_cpu, level))


@router.delete("/entrants/{entrant}", response_model=schemas.Tournament)
async def remove_entrant(
    tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId, entrant: EntrantNumber
) -> Response:
    """They lose a game in play, have no place, and cannot enter again. It works after the end too."""
    return await _organise(tournaments, caller, tournament_id, partial(actions.remove, entrant))


@router.post("/entrants/{entrant}", response_model=schemas.Tournament)
async def readmit_entrant(
    tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId, entrant: EntrantNumber
) -> Response:
    """Undo a removal, even after the end, or say that one who is absent or sitting out is back."""
    return await _organise(tournaments, caller, tournament_id, partial(actions.readmit, entrant))


@router.post("/corrections", response_model=schemas.Tournament)
async def correct_result(
    tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId, body: schemas.Correction
) -> Response:
    """Say what a game counts as, even after the end.

    Ratings follow, but never in the organiser's favour in their own game. A game in play is called off,
    unless it is rated and the organiser's own.
    """
    return await _organise(
        tournaments, caller, tournament_id, partial(actions.correct, body.game, body.result)
    )
