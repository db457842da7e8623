"""Making an account, signing in to it, and changing its password."""

import hmac
from typing import NamedTuple

from sqlalchemy import Connection

from five_towers.server.jobs.hashing import Hashing
from five_towers.server.live.games import LiveGames
from five_towers.server.live.nodes import Nodes
from five_towers.server.match.log import PlayerKind
from five_towers.server.match.refusals import Refused
from five_towers.server.match.usernames import key_of
from five_towers.server.players import recovery_codes
from five_towers.server.players.feed import Feeds
from five_towers.server.players.guessing import Asker, Guessing
from five_towers.server.store import devices, merging, passwords
from five_towers.server.store.accounts import Player
from five_towers.server.store.database import Database
from five_towers.server.store.passwords import Credentials
from five_towers.server.store.tokens import Device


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
        self, database: Database, hashing: Hashing, games: LiveGames, feeds: Feeds, nodes: Nodes
    ) -> None:
        self._database, self._hashing, self._games, self._feeds = database, hashing, games, feeds
        self._nodes, self._guessing = nodes, Guessing(database, hashing)

    async def register(self, guest: Player, username: str, password: str, bot: bool) -> tuple[str, str]:
        """The guest stays the same player. Returns the password's hash and the recovery code."""
        if guest.kind != "guest":
            raise Refused("has_account")
        await self._database.read(passwords.check_free, username)
        code, hashed = recovery_codes.new_code(), await self._hash(password, username)
        kind: PlayerKind = "bot" if bot else "account"
        await self._database.write(
            passwords.register, guest.id, username, kind, hashed, recovery_codes.hash_of(code)
        )
        await self._games.player_changed(guest.id)
        await self._feeds.renamed(guest.id)
        return hashed, code

    async def sign_in(self, username: str, password: str, asker: Asker, arrival: Arrival) -> Session:
        return await self._open(await self._guessing.check(username, password, asker), arrival, {})

    async def recover(self, username: str, code: str, password: str, arrival: Arrival) -> tuple[Session, str]:
        """Set a new password and sign in here alone. Returns the next recovery code too."""
        found = await self._database.read(passwords.credentials, username)
        if not (found and hmac.compare_digest(found.recovery, recovery_codes.hash_of(code))):
            raise Refused("wrong_recovery_code")
        code = recovery_codes.new_code()
        hashes = {"password": await self._hash(password, username), "recovery": recovery_codes.hash_of(code)}
        return await self._open(found, arrival, hashes), code

    async def change_password(self, player: Player, old: str, new: str, asker: Asker) -> str:
        """Every other device is signed out. Returns the new hash."""
        proved = await self._guessing.check(player.name, old, asker)
        hashed = await self._hash(new, player.name)
        await self._database.write(_replace, proved, {"password": hashed}, asker.token)
        self._nodes.say_to_all("revoked", player.id)
        return hashed

    async def new_recovery_code(self, player: Player, password: str, asker: Asker) -> str:
        proved, code = await self._guessing.check(player.name, password, asker), recovery_codes.new_code()
        await self._database.write(_replace, proved, {"recovery": recovery_codes.hash_of(code)})
        return code

    async def _hash(self, password: str, username: str) -> str:
        if key_of(password) == key_of(username):
            raise Refused("password_is_username")
        return await self._hashing.hash(password)

    async def _open(self, proved: Credentials, arrival: Arrival, hashes: dict[str, str]) -> Session:
        guest = arrival.player if arrival.player and arrival.player.kind == "guest" else None

        def work(connection: Connection) -> Session:
            if guest:  # With the commit, as the next request may ask another node for the guest's games.
                self._nodes.say_with(connection, [("renamed", guest.id)])
            return _open_session(connection, proved, arrival, hashes)

        session = await self._database.write(work)
        if hashes:
            self._nodes.say_to_all("revoked", proved.player.id)
        if guest:
            await self._games.player_changed(guest.id)
            self._nodes.say_to_all("revoked", guest.id)
            await self._feeds.renamed(proved.player.id)
        return session


def _replace(
    connection: Connection, proved: Credentials, hashes: dict[str, str], keep: str | None = None
) -> None:
    passwords.check_current(connection, proved)
    passwords.replace(connection, proved.player.id, **hashes)
    if "password" in hashes:
        devices.sign_out_others(connection, proved.player.id, keep)


def _open_session(
    connection: Connection, proved: Credentials, arrival: Arrival, hashes: dict[str, str]
) -> Session:
    account_id, old_id = proved.player.id, arrival.player.id if arrival.player else ""
    is_guest = merging.lock_both(connection, old_id, account_id)
    passwords.check_current(connection, proved)
    if hashes:
        _replace(connection, proved, hashes)
    games = merging.merge(connection, old_id, account_id) if is_guest else (0, 0)
    token = devices.sign_in(connection, account_id, arrival.device)
    return Session(proved.player, hashes.get("password", proved.password), token, *games)
