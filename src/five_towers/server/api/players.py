"""Identity without sign-up."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from five_towers.server.api import cookies
from five_towers.server.api.context import Caller, Server, answer, token_of
from five_towers.server.api.schemas import Name, Short
from five_towers.server.match.log import PlayerKind
from five_towers.server.match.names import shown_name
from five_towers.server.match.refusals import Refused
from five_towers.server.players.guests import guest_name, is_chosen
from five_towers.server.store import accounts
from five_towers.server.store.accounts import Player, Role

router = APIRouter(prefix="/api", tags=["players"])


class NewPlayer(BaseModel):
    name: Name | None = None


class Rename(BaseModel):
    name: Name


class FollowLink(BaseModel):
    secret: Short


class Me(BaseModel):
    name: str
    named: bool = Field(description="Whether they have chosen that name.")
    has_link: bool
    kind: PlayerKind
    role: Role


class SignedIn(BaseModel):
    token: str
    name: str


class Link(BaseModel):
    secret: str


async def _signed_in(request: Request, player: Player, token: str) -> Response:
    response = answer({"token": token, "name": shown_name(player.name) or "Anonymous"}, 201)
    await cookies.remember(request, response, token)
    return response


@router.post("/players", status_code=201, response_model=SignedIn)
async def create_player(request: Request, server: Server, body: NewPlayer | None = None) -> Response:
    """Become a guest. The token is in the answer and in a cookie."""
    name = (body and body.name) or guest_name()
    return await _signed_in(request, *await server.database.write(accounts.create, name))


@router.get("/me", response_model=Me)
async def me(request: Request, server: Server, caller: Caller) -> Response:
    response = answer(
        {
            "name": shown_name(caller.name) or "Anonymous",
            "named": is_chosen(caller.name) and bool(shown_name(caller.name)),
            "kind": caller.kind,
            "role": caller.role,
            "has_link": await server.database.read(accounts.has_link, caller.id),
        }
    )
    await cookies.renew(request, response)
    return response


@router.patch("/me", status_code=204)
async def rename(server: Server, caller: Caller, body: Rename) -> None:
    """For a guest. An account goes by its user name."""
    if caller.kind != "guest":
        raise Refused("name_is_username")
    await server.database.write(accounts.rename, caller.id, body.name)
    await server.games.player_changed(caller.id)
    await server.feeds.renamed(caller.id)


@router.delete("/me", status_code=204)
async def delete_my_data(request: Request, server: Server, caller: Caller) -> Response:
    """Resign live games, erase solo ones, become anonymous in the rest, and revoke every token."""
    await server.deletions.delete(caller.id)
    response = Response(status_code=204)
    cookies.forget(request, response, token_of(request))
    return response


@router.post("/me/link", status_code=201, response_model=Link)
async def make_link(server: Server, caller: Caller) -> Response:
    """Make the secret of a private link, which signs another device in. It replaces any earlier one."""
    return answer({"secret": await server.database.write(accounts.new_link, caller.id)}, 201)


@router.delete("/me/link", status_code=204)
async def revoke_link(request: Request, server: Server, caller: Caller) -> None:
    """End the private link, and sign out every other device that used it."""
    await server.database.write(accounts.revoke_link, caller.id, token_of(request) or "")
    server.nodes.say_to_all("revoked", caller.id)


@router.post("/devices", status_code=201, response_model=SignedIn)
async def follow_link(request: Request, server: Server, body: FollowLink) -> Response:
    """Sign this device in with the secret of a private link."""
    if not (found := await server.database.write(accounts.follow_link, body.secret)):
        raise Refused("link_revoked")
    return await _signed_in(request, *found)
