"""Accounts: a user name and a password for a player who began as a guest."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import AfterValidator, BaseModel, Field, StrictBool

from five_towers.server.api.context import Caller, Server, answer
from five_towers.server.match.usernames import clean_username

router = APIRouter(prefix="/api/account", tags=["accounts"])

Username = Annotated[str, Field(max_length=200), AfterValidator(clean_username)]


class NewAccount(BaseModel):
    username: Username = Field(description="2 to 30 letters, digits, `_`, `-` or `.`, in any script.")
    password: str = Field(min_length=8, max_length=200)
    bot: StrictBool = Field(False, description="Whether a program plays it. This cannot be changed.")


class Recovery(BaseModel):
    username: str
    recovery_code: str = Field(description="Shown this once. It sets a new password.")


@router.post("", status_code=201, response_model=Recovery)
async def create_account(server: Server, caller: Caller, body: NewAccount) -> Response:
    """The calling guest gets an account, and keeps their token and every game."""
    code = await server.accounts.register(caller, body.username, body.password, body.bot)
    return answer({"username": body.username, "recovery_code": code}, 201)
