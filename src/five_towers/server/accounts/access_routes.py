"""Keeping out everyone without an invitation, when the server asks for one."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from starlette.requests import HTTPConnection

from five_towers.match.refusals import Refused
from five_towers.server.accounts.access import Access
from five_towers.server.http import cookies
from five_towers.server.http.context import (
    answer,
    identify,
    is_always_open,
    provided,
    service_of,
    token_of,
)
from five_towers.server.http.schemas import Short
from five_towers.server.http.sockets import Connection, Session
from five_towers.server.http.user_agents import device_of

router = APIRouter(prefix="/api", tags=["players"])

TheAccess = Annotated[Access, provided(Access)]


class Invitation(BaseModel):
    secret: Short


class Admitted(BaseModel):
    token: str


async def check_access(connection: HTTPConnection) -> None:
    """For every route and socket. It costs nothing unless the server is for the invited."""
    if service_of(connection, Access).mode == "invited" and not is_always_open(connection):
        player = await identify(connection)
        if not player or player.shut_out:
            raise Refused("needs_invitation")


async def serve_if_admitted(session: Session, connection: Connection) -> None:
    """A socket, which is closed if the server turns to the invited."""
    sockets = service_of(connection.socket, Access).sockets
    sockets.add(connection)
    try:
        await check_access(connection.socket)
        await session(connection)
    finally:
        sockets.discard(connection)


@router.post("/invitation", status_code=201, response_model=Admitted)
async def accept_invitation(request: Request, access: TheAccess, body: Invitation) -> Response:
    """Come in to a server that is for the invited. A caller who is nobody yet becomes a guest."""
    if player := await identify(request):
        await access.admit(player.id, body.secret)
        token = token_of(request) or ""
    else:
        _, token = await access.new_guest(None, device_of(request), body.secret)
    response = answer({"token": token}, 201)
    await cookies.remember(request, response, token)
    return response
