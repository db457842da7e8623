"""Accounts: a user name and a password for a player who began as a guest."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, BaseModel, Field, StrictBool

from five_towers.match.names import BadName
from five_towers.server.accounts.routes import TheAccounts, TheDevices
from five_towers.server.accounts.session_routes import (
    NewSession,
    Typed,
    answer_with_session,
    arrival_of,
    asker_of,
)
from five_towers.server.http import cookies
from five_towers.server.http.context import Account, Speaker, answer
from five_towers.server.usernames import clean_username

router = APIRouter(prefix="/api/account", tags=["accounts"])


MIN_PASSWORD = 8


def _long_enough(password: str) -> str:
    if len(password) < MIN_PASSWORD:
        raise BadName("password_too_short")
    return password


Username = Annotated[Typed, AfterValidator(clean_username)]
NewPassword = Annotated[Typed, Field(description="8 to 200 characters."), AfterValidator(_long_enough)]


class NewAccount(BaseModel):
    username: Username = Field(description="2 to 30 letters, digits, `_`, `-` or `.`, in any script.")
    password: NewPassword
    bot: StrictBool = Field(False, description="Whether a program plays it. This cannot be changed.")


class Password(BaseModel):
    password: Typed


class ChangePassword(Password):
    new_password: NewPassword


class Recover(BaseModel):
    username: Typed
    recovery_code: Typed
    new_password: NewPassword


class Recovery(BaseModel):
    username: str
    recovery_code: str = Field(description="It sets a new password, once.")


class Recovered(NewSession, Recovery):
    pass


@router.post("", status_code=201, response_model=Recovery)
async def create_account(
    request: Request, accounts: TheAccounts, caller: Speaker, body: NewAccount
) -> Response:
    """The calling guest gets an account, and keeps their token and every game. It may be repeated."""
    asker = asker_of(request, signed_in=True)
    hashed, code = await accounts.register(caller, body.username, body.password, body.bot, asker)
    response = answer({"username": body.username, "recovery_code": code}, 201)
    cookies.keep_pass(request, response, hashed)
    return response


@router.post("/password", status_code=204)
async def change_password(
    request: Request, accounts: TheAccounts, caller: Account, body: ChangePassword
) -> Response:
    """Every other device is signed out, and the private link ends."""
    asker, response = asker_of(request, signed_in=True), Response(status_code=204)
    hashed = await accounts.change_password(caller, body.password, body.new_password, asker)
    cookies.keep_pass(request, response, hashed)
    return response


@router.post("/recovery-code", status_code=201, response_model=Recovery)
async def new_recovery_code(
    request: Request, accounts: TheAccounts, caller: Account, body: Password
) -> Response:
    """It replaces the last."""
    code = await accounts.new_recovery_code(caller, body.password, asker_of(request, signed_in=True))
    return answer({"username": caller.name, "recovery_code": code}, 201)


@router.post("/recovery", status_code=201, response_model=Recovered)
async def recover(request: Request, accounts: TheAccounts, devices: TheDevices, body: Recover) -> Response:
    """Set a new password with the recovery code, and sign in. Every other device is signed out.

    A repeat with the same new password signs in, and gives the same next code.
    """
    arrival = await arrival_of(request, devices)
    session, code = await accounts.recover(
        body.username, body.recovery_code, body.new_password, asker_of(request), arrival
    )
    return await answer_with_session(request, devices, arrival, session, recovery_code=code)
