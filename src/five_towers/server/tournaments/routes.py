"""Making, finding, entering and following tournaments. organising.py has the organiser's routes."""

import re
import secrets
from functools import partial
from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Query, Response

from five_towers.match.clocks import DAY, MINUTE, SECOND, read_control
from five_towers.match.log import ID_PATTERN
from five_towers.match.rated import pool_for
from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.rules.variants import Rules
from five_towers.server.http.context import (
    Caller,
    Named,
    Server,
    Speaker,
    Visitor,
    answer,
    identify,
    services_of,
)
from five_towers.server.http.sockets import Connection
from five_towers.server.player import Player
from five_towers.server.services import Services
from five_towers.server.tournaments import actions, limits, list_queries, schemas
from five_towers.server.tournaments.actions import Action
from five_towers.server.tournaments.model import Listed, Plan
from five_towers.server.tournaments.views import Snapshot, summary_of
from five_towers.words.tournament_errors import round_held_up, rounds_cut

router = APIRouter(prefix="/api", tags=["tournaments"])

PAGE = 20
UNREAD = 4
"""A socket with this many messages waiting is passed over, until it has caught up."""


async def checked_tournament(id: str) -> str:
    if not re.fullmatch(ID_PATTERN, id):
        raise Refused("no_such_tournament")
    return id


TournamentId = Annotated[str, Depends(checked_tournament)]
PageNumber = Annotated[int, Query(ge=1, le=10_000)]


def view_of(server: Services, snapshot: Snapshot, player: Player | None, every_game: bool = True) -> Json:
    view = snapshot.view(player.id if player else None, server.tournaments.now(), every_game)
    if view["waiting_for"]:
        return view | {"notes": [round_held_up(view["round"] + 1)]}
    asked, rounds = view["rounds_asked"], view["rounds"]
    cut = asked and rounds < asked and view["status"] != "over" and not view["closed"]
    return view | {"notes": [rounds_cut(asked, rounds)] if cut else []}


async def act(server: Services, caller: Player, tournament_id: str, action: Action) -> Response:
    await server.tournaments.change(tournament_id, action)
    return answer(view_of(server, await server.tournaments.get(tournament_id), caller))


def _plan_of(body: schemas.NewTournament, organiser: Player, wall: int) -> Plan:
    swiss, rules = body.format == "swiss", Rules.parse(body.variants or "")
    if swiss and not body.rounds:
        raise Refused("swiss_needs_rounds")
    if not swiss and not body.minutes:
        raise Refused("arena_needs_minutes")
    if rules.players != 2:
        raise Refused("tournament_is_for_two")
    if body.rated:
        pool_for(str(rules))
    if not (body.clock or "").strip():
        raise Refused("tournament_needs_clock")
    control = read_control(body.clock)
    if control.per_turn and not swiss:
        raise Refused("arena_needs_fast_clock")
    starts_at = round(body.starts_at.timestamp() * SECOND) if body.starts_at else None
    if starts_at is not None and starts_at < wall - MINUTE:
        raise Refused("start_has_passed")
    if starts_at and starts_at > wall + limits.MAX_DAYS_AHEAD * DAY:
        raise Refused("start_too_far", days=limits.MAX_DAYS_AHEAD)
    return Plan(
        id=secrets.token_urlsafe(12),
        created_at=wall,
        organiser_id=organiser.id,
        name=body.name,
        format=body.format,
        clock=control.text,
        variants=str(rules),
        rounds=body.rounds if swiss else None,
        length=None if swiss else round((body.minutes or 0) * MINUTE),
        rated=int(body.rated),
        listed=int(body.listed),
        rest=round(body.break_seconds * SECOND) if swiss else 0,
        starts_at=starts_at,
    )


def _item(listed: Listed) -> Json:
    return summary_of(listed) | {"place": listed.place, "points": listed.points}


@router.post("/tournaments", status_code=201, response_model=schemas.Tournament)
async def create_tournament(server: Server, caller: Speaker, body: schemas.NewTournament) -> Response:
    """The caller is its organiser, and plays only if they join it too."""
    plan = _plan_of(body, caller, server.tournaments.now().wall)
    await server.tournaments.create(plan, caller)
    return answer(view_of(server, await server.tournaments.get(plan.id), caller), 201)


@router.get("/tournaments", response_model=schemas.OpenTournaments)
async def list_tournaments(server: Server, visitor: Visitor, page: PageNumber = 1) -> Response:
    read, skip = server.database.read, (page - 1) * PAGE
    listed = await read(list_queries.in_lobby, PAGE)
    yours = await read(list_queries.of_player, visitor.id, PAGE + 1, skip) if visitor else []
    return answer(
        {"listed": [*map(_item, listed)], "yours": [*map(_item, yours[:PAGE])], "more": len(yours) > PAGE}
    )


@router.get("/players/{username}/tournaments", response_model=schemas.PastTournaments)
async def past_tournaments(server: Server, visitor: Visitor, player: Named, page: PageNumber = 1) -> Response:
    """The latest first. The id of a private one, which is the way into it, is for that player alone."""
    found = await server.database.read(list_queries.played_by, player.id, PAGE + 1, (page - 1) * PAGE)
    own = bool(visitor and visitor.id == player.id)
    items = [_item(each) | ({} if own or each.plan.listed else {"id": None}) for each in found[:PAGE]]
    return answer({"tournaments": items, "more": len(found) > PAGE})


@router.get("/tournaments/{id}", response_model=schemas.Tournament)
async def get_tournament(server: Server, visitor: Visitor, tournament_id: TournamentId) -> Response:
    return answer(view_of(server, await server.tournaments.get(tournament_id), visitor))


@router.post("/tournaments/{id}/join", response_model=schemas.Tournament)
async def join_tournament(server: Server, caller: Caller, tournament_id: TournamentId) -> Response:
    """Enter, even late. It is also how to come back after sitting out, a no-show or a withdrawal."""
    return await act(server, caller, tournament_id, partial(actions.join, caller))


@router.post("/tournaments/{id}/sit-out", response_model=schemas.Tournament)
async def sit_out(server: Server, caller: Caller, tournament_id: TournamentId) -> Response:
    """Be paired no more until the next join. A game in play goes on."""
    return await act(server, caller, tournament_id, partial(actions.step_out, caller, "sitting_out"))


@router.post("/tournaments/{id}/leave", response_model=schemas.Tournament)
async def leave_tournament(server: Server, caller: Caller, tournament_id: TournamentId) -> Response:
    """Withdraw. Results stand, and a game in play goes on."""
    return await act(server, caller, tournament_id, partial(actions.step_out, caller, "withdrawn"))


class _Viewer:
    def __init__(self, connection: Connection, server: Services, player: Player | None) -> None:
        self._connection, self._server, self._player = connection, server, player
        self._snapshot: Snapshot | None = None
        self._gist = 0
        self._versions: list[tuple[str, int]] | None = None

    def show(self, snapshot: Snapshot) -> bool:
        if snapshot is self._snapshot or len(self._connection.outbox) >= UNREAD:
            return False
        view = view_of(self._server, snapshot, self._player, every_game=False)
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
    server, tournament_id = await services_of(socket), await checked_tournament(socket.path_params["id"])
    viewer = _Viewer(connection, server, await identify(socket))
    snapshot = await server.tournaments.get(tournament_id)
    await socket.accept()
    viewer.show(snapshot)
    with server.audience.watching(tournament_id, viewer):
        await connection.listen()
