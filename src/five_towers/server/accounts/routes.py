"""Identity without sign-up."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from five_towers.match.log import PlayerKind
from five_towers.match.names import shown_name
from five_towers.match.refusals import Refused
from five_towers.server.accounts import access_queries, device_queries
from five_towers.server.accounts.data_export import export_all
from five_towers.server.accounts.guest_names import guest_name, is_chosen
from five_towers.server.http import cookies
from five_towers.server.http.context import Caller, Server, Speaker, Visitor, answer, token_of
from five_towers.server.http.schemas import Name, Short
from five_towers.server.http.user_agents import device_of
from five_towers.server.player import Player, Role
from five_towers.server.store import players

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
    shut_out: bool = Field(description="Whether they have yet to open the server's invitation.")


class SignedIn(BaseModel):
    token: str
    name: str


class LinkOwner(BaseModel):
    name: str
    kind: PlayerKind
    yours: bool = Field(description="Whether the caller is that player already.")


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
    return await _signed_in(
        request, *await server.database.write(access_queries.new_guest, name, device_of(request))
    )


@router.get("/me", response_model=Me)
async def me(request: Request, server: Server, caller: Caller) -> Response:
    response = answer(
        {
            "name": shown_name(caller.name) or "Anonymous",
            "named": is_chosen(caller.name) and bool(shown_name(caller.name)),
            "kind": caller.kind,
            "role": caller.role,
            "shut_out": bool(caller.shut_out),
            "has_link": await server.database.read(device_queries.has_link, caller.id),
        }
    )
    await cookies.renew(request, response)
    return response


@router.patch("/me", status_code=204)
async def rename(server: Server, caller: Speaker, body: Rename) -> None:
    """For a guest. An account goes by its user name."""
    if caller.kind != "guest":
        raise Refused("name_is_username")
    await server.database.write(players.rename, caller.id, body.name)
    await server.games.player_changed(caller.id)
    await server.feeds.renamed(caller.id)


@router.get("/me/export", response_class=Response, responses={200: {"content": {"application/zip": {}}}})
async def export_my_data(server: Server, caller: Caller) -> Response:
    """A zip file: every finished game in `games.ftg`, and all else in `data.json`."""
    parts = export_all(server.database, server.transfers, server.open_games, caller.id)
    headers = {"content-disposition": 'attachment; filename="five-towers.zip"'}
    return StreamingResponse(parts, media_type="application/zip", headers=headers)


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
    return answer({"secret": await server.database.write(device_queries.new_link, caller.id)}, 201)


@router.delete("/me/link", status_code=204)
async def revoke_link(request: Request, server: Server, caller: Caller) -> None:
    """End the private link, and sign out every other device that used it."""
    await server.database.write(device_queries.revoke_link, caller.id, token_of(request) or "")
    server.nodes.say_to_all("revoked", caller.id)


@router.post("/devices/owner", response_model=LinkOwner)
async def link_owner(server: Server, visitor: Visitor, body: FollowLink) -> Response:
    """Whose private link this is. Nothing changes."""
    if not (owner := await server.database.read(players.find, body.secret, link=True)):
        raise Refused("link_revoked")
    return answer(
        {"name": shown_name(owner.name) or "Anonymous", "kind": owner.kind, "yours": owner == visitor}
    )


@router.post("/devices", status_code=201, response_model=SignedIn)
async def follow_link(request: Request, server: Server, body: FollowLink) -> Response:
    """Sign this device in with the secret of a private link."""
    owner, held = await server.database.read(players.find, body.secret, link=True), cookies.token_in(request)
    until_now = await server.database.read(players.find, held) if held else None
    if owner and held and owner == until_now:
        # A token from the link would make this browser one of those that revoking it signs out.
        return await _signed_in(request, owner, held)
    if not (
        found := await server.database.write(device_queries.follow_link, body.secret, device_of(request))
    ):
        raise Refused("link_revoked")
    if until_now and found[0].shut_out:
        await server.database.write(access_queries.stay_in, until_now.id, found[0].id)
    return await _signed_in(request, *found)
