"""Signing in and out, and the list of a player's devices."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field

from five_towers.server.accounts.devices import Devices as DevicesService
from five_towers.server.accounts.login_throttle import Asker
from five_towers.server.accounts.routes import TheAccounts, TheDevices
from five_towers.server.accounts.service import Arrival, Session
from five_towers.server.http import cookies
from five_towers.server.http.context import Caller, answer, token_of
from five_towers.server.http.user_agents import device_of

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


async def arrival_of(request: Request, devices: DevicesService) -> Arrival:
    return Arrival(device_of(request), await devices.holder_of(token_of(request)))


async def answer_with_session(
    request: Request, devices: DevicesService, arrival: Arrival, session: Session, **more: str
) -> Response:
    player, password_hash, token, brought, left = session
    body = {"token": token, "username": player.name, "games_brought": brought, "games_left": left}
    response = answer(body | more, 201)
    await cookies.remember(request, response, token)
    cookies.keep_pass(request, response, password_hash)
    old = cookies.token_in(request)
    if old and old == token_of(request) and arrival.player and arrival.player.kind != "guest":
        # Its cookie has been replaced.
        await devices.sign_out(arrival.player, old)
    return response


@router.post("", status_code=201, response_model=NewSession)
async def sign_in(request: Request, accounts: TheAccounts, devices: TheDevices, body: SignIn) -> Response:
    """The token is in the answer and in a cookie. A guest who calls brings their games and puzzles along."""
    arrival = await arrival_of(request, devices)
    session = await accounts.sign_in(body.username, body.password, asker_of(request), arrival)
    return await answer_with_session(request, devices, arrival, session)


@router.get("", response_model=Devices)
async def list_devices(request: Request, devices: TheDevices, caller: Caller) -> Response:
    """This one first, then the last used."""
    return answer({"devices": await devices.listed(caller.id, token_of(request) or "")})


@router.delete("", status_code=204)
async def sign_out_others(request: Request, devices: TheDevices, caller: Caller) -> None:
    """Sign out every other device, and end the private link."""
    await devices.sign_out_others(caller.id, token_of(request) or "")


@router.delete("/current", status_code=204)
async def sign_out(request: Request, devices: TheDevices, caller: Caller) -> Response:
    """This token stops working."""
    token, response = token_of(request) or "", Response(status_code=204)
    await devices.sign_out(caller, token)
    cookies.forget(request, response, token)
    return response


@router.delete("/{device}", status_code=204)
async def sign_out_device(
    devices: TheDevices, caller: Caller, device: Annotated[str, Path(pattern="^[0-9a-f]{16}$")]
) -> None:
    """The private link ends too, or it would let that device back in."""
    await devices.sign_out_another(caller, device)
