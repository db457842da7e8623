"""Making an account, signing in to it, and changing its password.

An answer may be lost, so each request can be repeated. A repeat gives the same recovery code.
"""

import asyncio
from typing import NamedTuple

from sqlalchemy import Connection

from five_towers.match.log import PlayerKind
from five_towers.match.refusals import Refused
from five_towers.server.accounts import access_queries, device_queries, merging, queries, recovery_codes
from five_towers.server.accounts.hashing import Hashing
from five_towers.server.accounts.login_throttle import Asker, LoginThrottle
from five_towers.server.accounts.queries import Credentials
from five_towers.server.accounts.reserved_names import in_every_language
from five_towers.server.feed.service import Feeds
from five_towers.server.live.bus import Bus
from five_towers.server.live.games import LiveGames
from five_towers.server.player import Device, Player
from five_towers.server.store import players
from five_towers.server.store.database import Database
from five_towers.server.usernames import check_unreserved, key_of
from five_towers.words.languages import Languages


class Arrival(NamedTuple):
    """A device that is signing in."""

    device: Device
    player: Player | None
    """Who it has been until now."""


class Session(NamedTuple):
    player: Player
    password_hash: str
    token: str
    games_brought: int
    games_left: int


class Accounts:
    def __init__(
        self,
        database: Database,
        hashing: Hashing,
        games: LiveGames,
        feeds: Feeds,
        bus: Bus,
        languages: Languages,
    ) -> None:
        self._database, self._hashing, self._games, self._feeds = database, hashing, games, feeds
        self._bus, self._throttle = bus, LoginThrottle(database, hashing)
        self._languages = languages

    async def reserved_names(self) -> frozenset[str]:
        return await asyncio.to_thread(in_every_language, self._languages)

    async def rename(self, player: Player, name: str) -> None:
        if player.kind != "guest":
            raise Refused("name_is_username")
        await self._database.write(players.rename, player.id, name)
        await self.renamed(player.id)

    async def renamed(self, player_id: str) -> None:
        """Show a player's new name in their games, and in the feeds that list them."""
        await self._games.player_changed(player_id)
        await self._feeds.renamed(player_id)

    async def choose_language(self, player_id: str | None, wish: str) -> str:
        """Returns its code, which is empty to follow each browser."""
        code = wish and self._languages.best_for(wish)
        if code is None:
            raise Refused("no_such_language", languages=self._languages.codes)
        if player_id:
            await self._database.write(players.set_language, player_id, code)
        return code

    async def register(
        self, caller: Player, username: str, password: str, bot: bool, asker: Asker
    ) -> tuple[str, str]:
        """The guest stays the same player. Returns the password's hash and the recovery code."""
        check_unreserved(username, await self.reserved_names())
        kind: PlayerKind = "bot" if bot else "account"
        token = asker.token or ""
        try:
            hashed = await self._register(caller, username, password, kind, token)
        except Refused:
            done = await self._done_already(username, token, password, asker)
            if not done or done.player.kind != kind:
                raise
            hashed = done.password
        return hashed, recovery_codes.code_from(token, hashed)

    async def sign_in(self, username: str, password: str, asker: Asker, arrival: Arrival) -> Session:
        return await self._open(await self._throttle.check(username, password, asker), arrival, {})

    async def recover(
        self, username: str, code: str, password: str, asker: Asker, arrival: Arrival
    ) -> tuple[Session, str]:
        """Set a new password and sign in here alone. Returns the next recovery code too."""
        try:
            session = await self._recover(username, code, password, arrival)
        except Refused:
            if not (done := await self._done_already(username, code, password, asker)):
                raise
            session = await self._open(done, arrival, {})
        return session, recovery_codes.code_from(code, session.password_hash)

    async def change_password(self, player: Player, old: str, new: str, asker: Asker) -> str:
        """Every other device is signed out. Returns the new hash. A repeat finds the new password set."""
        proved = await self._throttle.check(player.name, old, asker, or_else=new)
        hashed = await self._hash(new, player.name)
        await self._database.write(_replace, proved, {"password": hashed}, asker.token)
        self._bus.say("revoked", player.id)
        return hashed

    async def new_recovery_code(self, player: Player, password: str, asker: Asker) -> str:
        proved, code = await self._throttle.check(player.name, password, asker), recovery_codes.new_code()
        await self._database.write(_replace, proved, {"recovery": recovery_codes.hash_of(code)})
        return code

    async def _register(
        self, guest: Player, username: str, password: str, kind: PlayerKind, token: str
    ) -> str:
        if guest.kind != "guest":
            raise Refused("has_account")
        await self._database.read(queries.check_free, username)
        hashes = await self._hashes(password, username, token)
        await self._database.write(
            queries.register, guest.id, username, kind, hashes["password"], hashes["recovery"]
        )
        await self.renamed(guest.id)
        return hashes["password"]

    async def _recover(self, username: str, code: str, password: str, arrival: Arrival) -> Session:
        found = await self._database.read(queries.credentials, username)
        if not (found and recovery_codes.matches(found.recovery, code)):
            raise Refused("wrong_recovery_code")
        return await self._open(found, arrival, await self._hashes(password, username, code))

    async def _done_already(
        self, username: str, secret: str, password: str, asker: Asker
    ) -> Credentials | None:
        """The account, if this token or code has set this very password, and neither has changed since."""
        found = await self._database.read(queries.credentials, username)
        if found and recovery_codes.matches(found.recovery, recovery_codes.code_from(secret, found.password)):
            try:
                return await self._throttle.check(username, password, asker)
            except Refused as refusal:
                if refusal.code != "wrong_password":
                    raise
        return None

    async def _hashes(self, password: str, username: str, secret: str) -> dict[str, str]:
        """Of a new password, and of the recovery code that comes with it."""
        hashed = await self._hash(password, username)
        code = recovery_codes.code_from(secret, hashed)
        return {"password": hashed, "recovery": recovery_codes.hash_of(code)}

    async def _hash(self, password: str, username: str) -> str:
        if key_of(password) == key_of(username):
            raise Refused("password_is_username")
        return await self._hashing.hash(password)

    async def _open(self, proved: Credentials, arrival: Arrival, hashes: dict[str, str]) -> Session:
        guest = arrival.player if arrival.player and arrival.player.kind == "guest" else None

        def work(connection: Connection) -> Session:
            if guest:  # With the commit, as the next request may ask another node for the guest's games.
                self._bus.say_with(connection, [("renamed", guest.id)])
            return _open_session(connection, proved, arrival, hashes)

        session = await self._database.write(work)
        if hashes:
            self._bus.say("revoked", proved.player.id)
        if guest:
            await self._games.player_changed(guest.id)
            self._bus.say("revoked", guest.id)
            await self._feeds.renamed(proved.player.id)
        return session


def _replace(
    connection: Connection, proved: Credentials, hashes: dict[str, str], keep: str | None = None
) -> None:
    queries.check_current(connection, proved)
    queries.replace(connection, proved.player.id, **hashes)
    if "password" in hashes:
        device_queries.sign_out_others(connection, proved.player.id, keep)


def _open_session(
    connection: Connection, proved: Credentials, arrival: Arrival, hashes: dict[str, str]
) -> Session:
    account_id, old_id = proved.player.id, arrival.player.id if arrival.player else ""
    is_guest = merging.lock_both(connection, old_id, account_id)
    queries.check_current(connection, proved)
    if hashes:
        _replace(connection, proved, hashes)
    access_queries.stay_in(connection, old_id, account_id)
    games = merging.merge(connection, old_id, account_id) if is_guest else (0, 0)
    token = device_queries.sign_in(connection, account_id, arrival.device)
    return Session(proved.player, hashes.get("password", proved.password), token, *games)
