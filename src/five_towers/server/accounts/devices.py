"""A player's devices, and the private link that signs another in."""

from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.accounts import access_queries, device_queries
from five_towers.server.live.bus import Bus
from five_towers.server.player import Device, Player
from five_towers.server.store import players
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import instant


class Devices:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database, self._bus = database, bus

    async def holder_of(self, token: str | None) -> Player | None:
        """A token that has lapsed is no fault here: it is why one signs in."""
        return await self._database.read(players.find, token) if token else None

    async def listed(self, player_id: str, token: str) -> list[Json]:
        """The one with this token first, then the last used."""
        current, found = (
            device_queries.id_of(token),
            await self._database.read(device_queries.of_player, player_id),
        )
        return [
            {
                "id": device.id,
                "current": device.id == current,
                "linked": device.kind == "linked",
                "browser": device.browser,
                "system": device.system,
                "since": instant(device.created_at),
                "last_used": instant(device.seen_at),
            }
            for device in sorted(found, key=lambda device: device.id != current)
        ]

    async def sign_out(self, player: Player, token: str) -> None:
        await self._database.write(
            device_queries.sign_out, player, device_queries.id_of(token), by_itself=True
        )
        self._bus.say("revoked", player.id)

    async def sign_out_another(self, player: Player, device_id: str) -> None:
        if not await self._database.write(device_queries.sign_out, player, device_id, by_itself=False):
            raise Refused("no_such_device")
        self._bus.say("revoked", player.id)

    async def sign_out_others(self, player_id: str, token: str) -> None:
        await self._database.write(device_queries.sign_out_others, player_id, token)
        self._bus.say("revoked", player_id)

    async def has_link(self, player_id: str) -> bool:
        return await self._database.read(device_queries.has_link, player_id)

    async def new_link(self, player_id: str) -> str:
        return await self._database.write(device_queries.new_link, player_id)

    async def revoke_link(self, player_id: str, token: str) -> None:
        await self._database.write(device_queries.revoke_link, player_id, token)
        self._bus.say("revoked", player_id)

    async def link_owner(self, secret: str) -> Player:
        if not (owner := await self._database.read(players.find, secret, link=True)):
            raise Refused("link_revoked")
        return owner

    async def follow_link(self, secret: str, device: Device, held: str | None) -> tuple[Player, str]:
        """The link's player, and a token of theirs. `held` is the one that this browser has now."""
        owner, until_now = await self.link_owner(secret), await self.holder_of(held)
        if held and owner == until_now:
            return owner, held  # One from the link would make this browser one that revoking it signs out.
        if not (found := await self._database.write(device_queries.follow_link, secret, device)):
            raise Refused("link_revoked")
        if until_now and owner.shut_out:
            await self._database.write(access_queries.stay_in, until_now.id, owner.id)
        return found
