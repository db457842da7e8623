"""Finding the server, and getting a bot's account on it. A program never plays as a person or a guest."""

import asyncio
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import PurePath

import aiohttp

from five_towers.arena.entrants import without_arguments
from five_towers.bots.client import Client, Tell, pauses
from five_towers.bots.credentials import Credentials, Login
from five_towers.bots.errors import CannotPlay, Refusal, Unreachable
from five_towers.rules.json_values import Json

NAME_LENGTH = 24
"""It leaves room for a number within the 30 characters of a user name."""


async def find_server(session: aiohttp.ClientSession, roots: list[str], patient: bool, tell: Tell) -> Client:
    """With `patient` it waits for a server that is down, and otherwise only for one that is busy."""
    for tries, pause in enumerate(pauses()):
        try:
            for root in roots:
                if await (client := Client(session, root)).is_the_app():
                    return client
            break
        except Unreachable as error:
            if not (patient or error.wait):
                raise CannotPlay(f"Cannot reach {roots[-1]}: {error}.") from None
            if not tries:
                tell(f"Waiting for {roots[-1]}: {error}.")
            await asyncio.sleep(pause + error.wait)
    raise CannotPlay(f"There is no Five Towers server at {roots[0]}.")


def has_played_on(roots: list[str]) -> bool:
    return any(Credentials(root).read() for root in roots)


class SignIn:
    """Each way gives the signed client and the bot's user name, or raises CannotPlay."""

    def __init__(
        self, client: Client, entrant: str, name: str | None, invitation: str | None, tell: Tell
    ) -> None:
        self._client, self._name, self._tell = client, name, tell
        self._invitation = {"secret": invitation} if invitation else None
        self._bot = entrant.replace(".py:", ":")
        self._credentials = Credentials(client.root)

    async def with_token(self, token: str, held: ExitStack) -> tuple[Client, str]:
        me, kept = await self._owner(token), self._kept()
        if kept and me and me["kind"] == "guest":
            await self._come_back(kept, token)
        if kept and kept.guest_token == token:
            return await self.with_own_account(held)
        if not me:
            raise CannotPlay("The server does not know this token. It may have been revoked.")
        if me["kind"] == "guest":
            login = Login(me["name"], secrets.token_urlsafe(24), token, bots=[] if kept else [self._bot])
            await self._register(login, me["name"] if me["named"] else None)
            return self._client.signed(token), login.username
        if me["kind"] != "bot":
            raise CannotPlay(
                f"This token is of {me['name']}, a person's account, and a bot cannot play as a person. "
                "Leave the token out, and the bot gets an account of its own."
            )
        if self._name and _folded(self._name) != _folded(me["name"]):
            raise CannotPlay(
                f"This token is of {me['name']}, and an account keeps its name. Leave out --name."
            )
        return self._client.signed(token), me["name"]

    async def with_own_account(self, held: ExitStack) -> tuple[Client, str]:
        """No other command of this user's can play as it until `held` is closed."""
        login = self._kept()
        me = login and (await self._owner(login.token) or await self._by_password(login, self._client))
        if not login:
            login = Login("", secrets.token_urlsafe(24), "", bots=[self._bot])
        if not me:
            way_in = "/invitation" if self._invitation else "/players"
            login.token = (await self._client.request("POST", way_in, self._invitation or {}))["token"]
            me = await self._owner(login.token)
        if not me or me["kind"] == "guest":
            await self._register_own(login)
        elif me["kind"] == "bot":
            login.username = me["name"]  # An administrator may have changed it.
        else:
            raise CannotPlay(f"{me['name']} is a person's account. Give the bot another --name.")
        held.enter_context(self._credentials.using(login))
        login.bots = sorted({*login.bots, self._bot})
        self._credentials.keep(login)
        return self._client.signed(login.token), login.username

    def _kept(self) -> Login | None:
        """The account of this name, or else the one that this bot last played as."""
        logins = self._credentials.read()[::-1]
        if self._name:
            return next((each for each in logins if _folded(each.username) == _folded(self._name)), None)
        return next((each for each in logins if self._bot in each.bots), None)

    async def _come_back(self, login: Login, guest_token: str) -> None:
        """If the account is shut out, an invited guest lets it in by signing in to it."""
        own = await self._owner(login.token) or await self._by_password(login, self._client)
        if own and own["shut_out"] and await self._by_password(login, self._client.signed(guest_token)):
            login.guest_token = guest_token
        self._credentials.keep(login)

    async def _owner(self, token: str) -> Json | None:
        """One who is shut out is let in on the way, if there is an invitation."""
        try:
            me = await self._client.signed(token).request("GET", "/me")
        except Refusal as refusal:
            if refusal.status == 401:
                return None
            raise
        if me["shut_out"] and self._invitation:
            await self._client.signed(token).request("POST", "/invitation", self._invitation)
        return me

    async def _by_password(self, login: Login, client: Client) -> Json | None:
        """None if the account has gone, as with a new database at the same address."""
        body = {"username": login.username, "password": login.password}
        try:
            login.token = (await client.request("POST", "/sessions", body))["token"]
        except Refusal as refusal:
            if refusal.status != 401:
                raise
            self._tell(f"The server no longer knows {login.username} by its password.")
            return None
        return await self._owner(login.token)

    async def _register_own(self, login: Login) -> None:
        if login.username:  # The old account stays on file, in case its database comes back.
            login.password = secrets.token_urlsafe(24)
        try:
            await self._register(login, login.username)
        except CannotPlay:
            with suppress(Refusal, Unreachable):
                await self._client.signed(login.token).once("DELETE", "/me")
            raise

    async def _register(self, login: Login, former_name: str | None) -> None:
        """Make the token's guest a bot. The password is kept first, so that no kill can lose an account."""
        client = self._client.signed(login.token)
        for login.username in [self._name] if self._name else _names_for(former_name, self._bot):
            self._credentials.keep(login)
            body = {"username": login.username, "password": login.password, "bot": True}
            try:
                made = await client.request("POST", "/account", body)
            except Refusal as refusal:
                if refusal.code == "has_account":  # Another command with this token was quicker.
                    break
                self._credentials.forget(login)
                if refusal.status not in (409, 422):
                    raise CannotPlay(f"The server makes no account for the bot: {refusal}") from None
                why = str(refusal)
            else:
                login.username, login.recovery_code = made["username"], made["recovery_code"]
                self._credentials.keep(login)
                break
        else:
            raise CannotPlay(f"The bot cannot be called {login.username[:40]}. {why} Give it another --name.")
        self._tell(f"Made the bot account {login.username}. Its password is in {self._credentials.path}")


def _names_for(former_name: str | None, bot: str) -> Iterator[str]:
    """The class, file or level, and then that with a number: a club may all run one example."""
    bot = without_arguments(bot)
    own = bot.rpartition(":")[2] if ":" in bot else PurePath(bot).name.removesuffix(".py").capitalize()
    stem = re.sub(r"[^\w.]+", "-", own).strip("_.-")[:NAME_LENGTH]
    yield from dict.fromkeys(filter(None, ["-".join((former_name or "").split()), stem]))
    yield from (f"{stem}-{number}" for number in range(2, 10))
    yield from (f"{name}-{1000 + secrets.randbelow(9000)}" for name in (stem, stem, stem, "Bot"))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()
