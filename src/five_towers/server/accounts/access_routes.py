"""Keeping out everyone without an invitation, when the server asks for one."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from starlette.requests import HTTPConnection

from five_towers.match.refusals import Refused
from five_towers.server.accounts import access_queries
from five_towers.server.accounts.guest_names import guest_name
from five_towers.server.http import cookies
from five_towers.server.http.context import Server, answer, identify, is_always_open, services_of, token_of
from five_towers.server.http.schemas import Short
from five_towers.server.http.user_agents import device_of

router = APIRouter(prefix="/api", tags=["players"])


class Invitation(BaseModel):
    secret: Short


class Admitted(BaseModel):
    token: str


async def check_door(connection: HTTPConnection) -> None:
    """For every route and socket. It costs nothing unless the server is for the invited."""
    if (await services_of(connection)).door.mode == "invited" and not is_always_open(connection):
        player = await identify(connection)
        if not player or player.shut_out:
            raise Refused("needs_invitation")


@router.post("/invitation", status_code=201, response_model=Admitted)
async def accept_invitation(request: Request, server: Server, body: Invitation) -> Response:
    """Come in to a server that is for the invited. A caller who is nobody yet becomes a guest."""
    if player := await identify(request):
        await server.database.write(access_queries.admit, player.id, body.secret)
        token = token_of(request) or ""
    else:
        _, token = await server.database.write(
            access_queries.new_guest, guest_name(), device_of(request), body.secret
        )
    response = answer({"token": token}, 201)
    await cookies.remember(request, response, token)
    return response
