"""Making, finding, entering and following tournaments. organiser_routes.py has the organiser's routes."""

import re
from functools import partial
from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Query, Request, Response

from five_towers.match.log import ID_PATTERN
from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.http.context import (
    Caller,
    Named,
    Speaker,
    Visitor,
    VisitorId,
    answer,
    identify,
    provided,
    service_of,
)
from five_towers.server.http.pages import page
from five_towers.server.http.sockets import Connection
from five_towers.server.player import Player
from five_towers.server.tournaments import actions, schemas
from five_towers.server.tournaments.actions import Action
from five_towers.server.tournaments.audience import Audience
from five_towers.server.tournaments.planning import plan_of
from five_towers.server.tournaments.service import Tournaments
from five_towers.server.tournaments.views import Snapshot
from five_towers.words.tournament_errors import round_held_up, rounds_cut

router = APIRouter(prefix="/api", tags=["tournaments"])
pages = APIRouter(include_in_schema=False)

TheTournaments = Annotated[Tournaments, provided(Tournaments)]

UNREAD = 4
"""A socket with this many messages waiting is passed over, until it has caught up."""


async def checked_tournament(id: str) -> str:
    if not re.fullmatch(ID_PATTERN, id):
        raise Refused("no_such_tournament")
    return id


TournamentId = Annotated[str, Depends(checked_tournament)]
PageNumber = Annotated[int, Query(ge=1, le=10_000)]


def view_of(
    tournaments: Tournaments, snapshot: Snapshot, player: Player | None, every_game: bool = True
) -> Json:
    return _with_notes(snapshot.view(player.id if player else None, tournaments.now(), every_game))


def _with_notes(view: Json) -> Json:
    if view["waiting_for"]:
        return view | {"notes": [round_held_up(view["round"] + 1)]}
    asked, rounds = view["rounds_asked"], view["rounds"]
    cut = asked and rounds < asked and view["status"] != "over" and not view["closed"]
    return view | {"notes": [rounds_cut(asked, rounds)] if cut else []}


async def act(tournaments: Tournaments, caller: Player, tournament_id: str, action: Action) -> Response:
    await tournaments.change(tournament_id, action)
    return answer(view_of(tournaments, await tournaments.get(tournament_id), caller))


async def _act_on_entry(
    tournaments: Tournaments, caller: Player, tournament_id: str, action: Action
) -> Response:
    await tournaments.change(tournament_id, action)
    snapshot = await tournaments.get(tournament_id)
    return answer(_with_notes(snapshot.view_for_entrant(caller.id, tournaments.now())))


@router.post("/tournaments", status_code=201, response_model=schemas.Tournament)
async def create_tournament(
    tournaments: TheTournaments, caller: Speaker, body: schemas.NewTournament
) -> Response:
    """The caller is its organiser, and plays only if they join it too."""
    plan = plan_of(body, caller, tournaments.now().wall)
    await tournaments.create(plan, caller)
    return answer(view_of(tournaments, await tournaments.get(plan.id), caller), 201)


@router.get("/tournaments", response_model=schemas.OpenTournaments)
async def list_tournaments(
    tournaments: TheTournaments, visitor_id: VisitorId, page: PageNumber = 1
) -> Response:
    return answer(await tournaments.lists_for(visitor_id, page))


@router.get("/players/{username}/tournaments", response_model=schemas.PastTournaments)
async def past_tournaments(
    tournaments: TheTournaments, visitor_id: VisitorId, player: Named, page: PageNumber = 1
) -> Response:
    """The latest first. The id of a private one, which is the way into it, is for that player alone."""
    return answer(await tournaments.played_by(player.id, visitor_id, page))


@router.get("/tournaments/{id}", response_model=schemas.Tournament)
async def get_tournament(
    tournaments: TheTournaments, visitor: Visitor, tournament_id: TournamentId
) -> Response:
    return answer(view_of(tournaments, await tournaments.get(tournament_id), visitor))


@router.post("/tournaments/{id}/join", response_model=schemas.Tournament)
async def join_tournament(
    tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId
) -> Response:
    """Enter, even late. It is also how to come back after sitting out, a no-show or a withdrawal."""
    return await _act_on_entry(tournaments, caller, tournament_id, partial(actions.join, caller))


@router.post("/tournaments/{id}/sit-out", response_model=schemas.Tournament)
async def sit_out(tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId) -> Response:
    """Be paired no more until the next join. A game in play goes on."""
    return await _act_on_entry(
        tournaments, caller, tournament_id, partial(actions.step_out, caller, "sitting_out")
    )


@router.post("/tournaments/{id}/leave", response_model=schemas.Tournament)
async def leave_tournament(
    tournaments: TheTournaments, caller: Caller, tournament_id: TournamentId
) -> Response:
    """Withdraw. Results stand, and a game in play goes on."""
    return await _act_on_entry(
        tournaments, caller, tournament_id, partial(actions.step_out, caller, "withdrawn")
    )


class _Viewer:
    def __init__(self, connection: Connection, tournaments: Tournaments, player: Player | None) -> None:
        self._connection, self._tournaments, self._player = connection, tournaments, player
        self._snapshot: Snapshot | None = None
        self._gist = 0
        self._versions: list[tuple[str, int]] | None = None

    def show(self, snapshot: Snapshot) -> bool:
        if snapshot is self._snapshot or len(self._connection.outbox) >= UNREAD:
            return False
        view = view_of(self._tournaments, snapshot, self._player, every_game=False)
        # A new reading may differ only in what is never sent, and the timers run by themselves.
        timers = {name: view[name] is None for name in ("next_in", "ends_in")}
        if news := (gist := hash(orjson.dumps(view | timers))) != self._gist:
            self._connection.send({"type": "tournament"} | view)
        self._snapshot, self._gist = snapshot, gist
        return news

    def show_boards(self, boards: list[Json]) -> None:
        versions = [(board["game"], board["version"]) for board in boards]
        if versions != self._versions and len(self._connection.outbox) < UNREAD:
            self._connection.send({"type": "boards", "boards": boards})
            self._versions = versions


async def watch(connection: Connection) -> None:
    """A tournament's socket: the tournament and its boards, and each again whenever it differs."""
    socket = connection.socket
    tournaments, tournament_id = (
        service_of(socket, Tournaments),
        await checked_tournament(socket.path_params["id"]),
    )
    viewer = _Viewer(connection, tournaments, await identify(socket))
    snapshot = await tournaments.get(tournament_id)
    await socket.accept()
    viewer.show(snapshot)
    with service_of(socket, Audience).watching(tournament_id, viewer):
        await connection.listen()


@pages.get("/tournaments/{id}")
async def tournament_page(
    request: Request, tournaments: TheTournaments, tournament_id: TournamentId
) -> Response:
    plan = (await tournaments.get(tournament_id)).tournament.plan
    return await page(request, "tournament", id=tournament_id, title=plan.name)


@pages.get("/tournaments/{id}/projector")
async def projector_page(
    request: Request, tournaments: TheTournaments, tournament_id: TournamentId
) -> Response:
    plan = (await tournaments.get(tournament_id)).tournament.plan
    return await page(request, "projector", id=tournament_id, title=plan.name)
