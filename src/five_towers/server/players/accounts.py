"""Making an account."""

from five_towers.server.jobs.hashing import Hashing
from five_towers.server.live.games import LiveGames
from five_towers.server.match.log import PlayerKind
from five_towers.server.match.refusals import Refused
from five_towers.server.players import recovery_codes
from five_towers.server.players.feed import Feeds
from five_towers.server.store import passwords
from five_towers.server.store.accounts import Player
from five_towers.server.store.database import Database


class Accounts:
    def __init__(self, database: Database, hashing: Hashing, games: LiveGames, feeds: Feeds) -> None:
        self._database, self._hashing, self._games, self._feeds = database, hashing, games, feeds

    async def register(self, guest: Player, username: str, password: str, bot: bool) -> str:
        """The guest stays the same player. Returns the recovery code."""
        if guest.kind != "guest":
            raise Refused("has_account")
        await self._database.read(passwords.check_free, username)
        code, hashed = recovery_codes.new_code(), await self._hashing.hash(password)
        kind: PlayerKind = "bot" if bot else "account"
        await self._database.write(
            passwords.register, guest.id, username, kind, hashed, recovery_codes.hash_of(code)
        )
        await self._games.player_changed(guest.id)
        await self._feeds.renamed(guest.id)
        return code
