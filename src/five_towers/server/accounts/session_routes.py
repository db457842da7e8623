"""Signing in and out, and the list of a player's devices."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field

from five_towers.match.refusals import Refused
from five_towers.server.accounts import device_queries
from five_towers.server.accounts.login_throttle import Asker
from five_towers.server.accounts.service import Arrival, Session
from five_towers.server.http import cookies
from five_towers.server.http.context import Caller, Server, answer, token_of
from five_towers.server.http.user_agents import device_of
from five_towers.server.player import Player
from five_towers.server.services import Services
from five_towers.server.store import players

router = APIRouter(prefix="/api/sessions", tags=["accounts"])

Typed = Annotated[str, Field(max_length=200)]


class SignIn(BaseModel):
    username: Typed
    password: Typed


class NewSession(BaseModel):
    token: str
    username: str
    games_brought: int = Field(description="From the guest who called, if one did.")
    games_left: int = Field(description="That guest's games against this account. They stay the guest's.")


class SignedInDevice(BaseModel):
    id: str
    current: bool
    linked: bool = Field(description="Whether a private link signed it in.")
    browser: str | None
    system: str | None
    since: str | None
    last_used: str | None = Field(description="To within an hour.")


class Devices(BaseModel):
    devices: list[SignedInDevice]


def asker_of(request: Request, signed_in: bool = False) -> Asker:
    address = request.client.host if request.client else ""
    return Asker(address, cookies.passes_in(request), token_of(request) if signed_in else None)


async def arrival_of(request: Request, server: Services) -> Arrival:
    """A token that has lapsed is no fault here: it is why one signs in."""
    token = token_of(request)
    return Arrival(device_of(request), await server.database.read(players.find, token) if token else None)


async def answer_with_session(
    request: Request, server: Services, arrival: Arrival, session: Session, **more: str
) -> Response:
    player, password_hash, token, brought, left = session
    body = {"token": token, "username": player.name, "games_brought": brought, "games_left": left}
    response = answer(body | more, 201)
    await cookies.remember(request, response, token, replacing=arrival.player is not None)
    cookies.keep_pass(request, response, password_hash)
    old = cookies.token_in(request)
    if old and old == token_of(request) and arrival.player and arrival.player.kind != "guest":
        # Its cookie has been replaced.
        await _sign_out(server, arrival.player, device_queries.id_of(old), by_itself=True)
    return response


async def _sign_out(server: Services, player: Player, device_id: str, by_itself: bool) -> bool:
    found = await server.database.write(device_queries.sign_out, player, device_id, by_itself)
    server.nodes.say_to_all("revoked", player.id)
    return found


def _date(milliseconds: int | None) -> str | None:
    return datetime.fromtimestamp(milliseconds // 1000, UTC).isoformat() if milliseconds else None


@router.post("", status_code=201, response_model=NewSession)
async def sign_in(request: Request, server: Server, body: SignIn) -> Response:
    """The token is in the answer and in a cookie. A guest who calls brings their games and puzzles along."""
    arrival = await arrival_of(request, server)
    session = await server.accounts.sign_in(body.username, body.password, asker_of(request), arrival)
    return await answer_with_session(request, server, arrival, session)


@router.get("", response_model=Devices)
async def list_devices(request: Request, server: Server, caller: Caller) -> Response:
    """This one first, then the last used."""
    current = device_queries.id_of(token_of(request) or "")
    found = await server.database.read(device_queries.of_player, caller.id)
    listed = [
        {
            "id": device.id,
            "current": device.id == current,
            "linked": device.kind == "linked",
            "browser": device.browser,
            "system": device.system,
            "since": _date(device.created_at),
            "last_used": _date(device.seen_at),
        }
        for device in sorted(found, key=lambda device: device.id != current)
    ]
    return answer({"devices": listed})


@router.delete("", status_code=204)
async def sign_out_others(request: Request, server: Server, caller: Caller) -> None:
    """Sign out every other device, and end the private link."""
    await server.database.write(device_queries.sign_out_others, caller.id, token_of(request))
    server.nodes.say_to_all("revoked", caller.id)


@router.delete("/current", status_code=204)
async def sign_out(request: Request, server: Server, caller: Caller) -> Response:
    """This token stops working."""
    token, response = token_of(request) or "", Response(status_code=204)
    await _sign_out(server, caller, device_queries.id_of(token), by_itself=True)
    cookies.forget(request, response, token)
    return response


@router.delete("/{device}", status_code=204)
async def sign_out_device(
    server: Server, caller: Caller, device: Annotated[str, Path(pattern="^[0-9a-f]{16}$")]
) -> None:
    """The private link ends too, or it would let that device back in."""
    if not await _sign_out(server, caller, device, by_itself=False):
        raise Refused("no_such_device")
