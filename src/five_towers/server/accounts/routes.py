"""Identity without sign-up."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from five_towers.match.log import PlayerKind
from five_towers.match.names import shown_name
from five_towers.server.accounts.access_routes import TheAccess
from five_towers.server.accounts.data_export import DataExports
from five_towers.server.accounts.deletion import Deletions
from five_towers.server.accounts.devices import Devices
from five_towers.server.accounts.guest_names import is_chosen
from five_towers.server.accounts.service import Accounts
from five_towers.server.http import cookies
from five_towers.server.http.context import (
    Caller,
    Speaker,
    TheSite,
    Visitor,
    answer,
    provided,
    token_of,
)
from five_towers.server.http.pages import page
from five_towers.server.http.schemas import Name, Short
from five_towers.server.http.user_agents import device_of
from five_towers.server.player import Player, Role

router = APIRouter(prefix="/api", tags=["players"])
pages = APIRouter(include_in_schema=False)

TheAccounts = Annotated[Accounts, provided(Accounts)]
TheDevices = Annotated[Devices, provided(Devices)]
TheDataExports = Annotated[DataExports, provided(DataExports)]
TheDeletions = Annotated[Deletions, provided(Deletions)]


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
    response = answer({"token": token, "name": player.shown_name}, 201)
    await cookies.remember(request, response, token)
    return response


@router.post("/players", status_code=201, response_model=SignedIn)
async def create_player(request: Request, access: TheAccess, body: NewPlayer | None = None) -> Response:
    """Become a guest. The token is in the answer and in a cookie."""
    return await _signed_in(request, *await access.new_guest(body.name if body else None, device_of(request)))


@router.get("/me", response_model=Me)
async def me(request: Request, devices: TheDevices, caller: Caller) -> Response:
    response = answer(
        {
            "name": caller.shown_name,
            "named": is_chosen(caller.name) and bool(shown_name(caller.name)),
            "kind": caller.kind,
            "role": caller.role,
            "shut_out": bool(caller.shut_out),
            "has_link": await devices.has_link(caller.id),
        }
    )
    await cookies.renew(request, response)
    return response


@router.patch("/me", status_code=204)
async def rename(accounts: TheAccounts, caller: Speaker, body: Rename) -> None:
    """For a guest. An account goes by its user name."""
    await accounts.rename(caller, body.name)


@router.get("/me/export", response_class=Response, responses={200: {"content": {"application/zip": {}}}})
async def export_my_data(exports: TheDataExports, caller: Caller) -> Response:
    """A zip file: every finished game in `games.ftg`, and all else in `data.json`."""
    parts = exports.zip_of(caller.id)
    headers = {"content-disposition": 'attachment; filename="five-towers.zip"'}
    return StreamingResponse(parts, media_type="application/zip", headers=headers)


@router.delete("/me", status_code=204)
async def delete_my_data(request: Request, deletions: TheDeletions, caller: Caller) -> Response:
    """Resign live games, erase solo ones, become anonymous in the rest, and revoke every token."""
    await deletions.delete(caller.id)
    response = Response(status_code=204)
    cookies.forget(request, response, token_of(request))
    return response


@router.post("/me/link", status_code=201, response_model=Link)
async def make_link(devices: TheDevices, caller: Caller) -> Response:
    """Make the secret of a private link, which signs another device in. It replaces any earlier one."""
    return answer({"secret": await devices.new_link(caller.id)}, 201)


@router.delete("/me/link", status_code=204)
async def revoke_link(request: Request, devices: TheDevices, caller: Caller) -> None:
    """End the private link, and sign out every other device that used it."""
    await devices.revoke_link(caller.id, token_of(request) or "")


@router.post("/devices/owner", response_model=LinkOwner)
async def link_owner(devices: TheDevices, visitor: Visitor, body: FollowLink) -> Response:
    """Whose private link this is. Nothing changes."""
    owner = await devices.link_owner(body.secret)
    return answer({"name": owner.shown_name, "kind": owner.kind, "yours": owner == visitor})


@router.post("/devices", status_code=201, response_model=SignedIn)
async def follow_link(request: Request, devices: TheDevices, body: FollowLink) -> Response:
    """Sign this device in with the secret of a private link."""
    found = await devices.follow_link(body.secret, device_of(request), cookies.token_in(request))
    return await _signed_in(request, *found)


class ChosenLanguage(BaseModel):
    language: Annotated[str, Field(max_length=35, description="Such as `de`. Empty follows each browser.")]


@router.post("/language", status_code=204)
async def choose_language(
    request: Request, accounts: TheAccounts, visitor: Visitor, body: ChosenLanguage
) -> Response:
    """For pages: a player's on every device, and a visitor's in this browser."""
    response = Response(status_code=204)
    cookies.keep_language(
        request, response, await accounts.choose_language(visitor.id if visitor else None, body.language)
    )
    return response


@pages.get("/me")
async def me_page(request: Request, deletions: TheDeletions, site: TheSite) -> Response:
    return await page(request, "me", **deletions.backups_kept(site.settings.backups))
