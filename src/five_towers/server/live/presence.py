"""Who is online, who is at which game, and who has it in sight, on any node.

Only a game's socket, or a request about it, counts as being at it. None of this is stored: after a restart,
everyone's wait starts afresh.
"""

import secrets
from contextlib import AbstractContextManager
from typing import NamedTuple

from five_towers.match.commands import Attendance
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.server.live.bus import LISTENING, Bus
from five_towers.server.live.rooms import Rooms, Showing, Watcher
from five_towers.server.live.shared_counts import SharedCounts
from five_towers.server.store.uptime import PlayTime

AROUND = 15_000
"""Milliseconds after a request in which a player without a socket still counts as waiting for a game."""
REMEMBERED = 60_000
"""Longer than any wait for the maker of a game."""


class Sighting(NamedTuple):
    at: int
    leaving: bool
    """Whether it was of a socket that closed."""


def _at(game_id: str, player_id: str | None) -> str:
    return f"{game_id}/{player_id}"


class Presence:
    def __init__(self, rooms: Rooms, time: PlayTime, bus: Bus, patience: int) -> None:
        """`patience` is how long a player may be away on their turn."""
        self._rooms, self._time, self._bus, self._patience = rooms, time, bus, patience
        self.online = SharedCounts(bus, "online")
        """Everyone with any socket open: a player by id, and each socket of a visitor."""
        self.bots = SharedCounts(bus, "bots")
        """Those whose feed is open, and who would therefore hear a challenge."""
        self._sockets, self._in_sight = SharedCounts(bus, "at_game"), SharedCounts(bus, "in_sight")
        self._seen: dict[str, Sighting] = {}
        self._start_afresh()
        bus.on(self._sockets.changed, self._came_or_went)
        bus.on("seen", self._note)
        bus.on("revoked", self._dismiss)
        bus.on(LISTENING, self._start_afresh)

    def visit(self, player_id: str | None) -> AbstractContextManager[None]:
        """For as long as a socket is open."""
        return self.online.one_more(player_id or secrets.token_hex(6))

    def touch(self, game_id: str, player_id: str) -> None:
        """Note a request about a game."""
        self._bus.say("seen", _at(game_id, player_id))

    def enter(self, game_id: str, watcher: Watcher) -> None:
        """Add a socket to a game that has just been read, and show it the game."""
        room = self._rooms.open(game_id)
        if watcher.player_id:
            self._sockets.add(_at(game_id, watcher.player_id), 1)
        room.watchers.append(watcher)
        if room.match:
            watcher.show(Showing(room.match))

    def leave(self, game_id: str, watcher: Watcher) -> None:
        self._rooms.open(game_id).watchers.remove(watcher)
        if watcher.player_id:
            self._sockets.add(_at(game_id, watcher.player_id), -1)

    def look(self, game_id: str, player_id: str, visible: bool) -> None:
        """One socket more, or one fewer, has the game in sight."""
        self._in_sight.add(_at(game_id, player_id), 1 if visible else -1)

    def is_looking(self, game_id: str, player_id: str) -> bool:
        return _at(game_id, player_id) in self._in_sight

    def attendance(self, match: Match) -> Attendance:
        places = (_at(match.setup.id, holder.player_id) for holder in match.holders)
        away_since = [
            None if at in self._sockets else max(self._started.at, self._seen.get(at, self._started).at)
            for at in places
        ]
        return Attendance(away_since, self._patience)

    def host_away_for(self, match: Match) -> int:
        """How long the maker of a waiting game has not been at it."""
        away_since = self.attendance(match).away_since[match.joined[0] - 1]
        return 0 if away_since is None else self._time.now() - max(away_since, match.clocks.since)

    def is_open(self, match: Match) -> bool:
        """Whether a public game that waits should be offered, as its maker would hear of its start.

        A seek needs its maker at it. A challenge's maker may be on any page. A slow game needs neither.
        """
        if match.policy.slow or self.attendance(match).away_since[match.joined[0] - 1] is None:
            return True
        if match.setup.listing == "quick":
            if self._seen.get(_at(match.setup.id, match.host_id), self._started).leaving:
                return False
        elif match.host_id in self.online:
            return True
        return self.host_away_for(match) < AROUND

    def forget_old(self) -> None:
        oldest = self._time.now() - max(REMEMBERED, self._patience)
        self._seen = {key: sighting for key, sighting in self._seen.items() if sighting.at > oldest}

    def _note(self, at: str, leaving: bool = False) -> None:
        self._seen[at] = Sighting(self._time.now(), leaving)

    def _came_or_went(self, at: str, before: int, after: int) -> None:
        if before and after:
            return
        self._note(at, leaving=not after)
        game_id, player_id = at.split("/")
        room = self._rooms.get(game_id)
        if room and room.match and any(holder.player_id == player_id for holder in room.match.holders):
            room.tell()

    def _dismiss(self, player_id: str) -> None:
        """Close a player's sockets, so that each must show a token again."""
        for room in self._rooms.values():
            for watcher in room.watchers:
                if watcher.player_id == player_id:
                    watcher.dismiss(Refused("token_revoked"))

    def _start_afresh(self) -> None:
        self._started = Sighting(self._time.now(), False)
        """Nobody counts as having been away before this."""
