"""Who is at which game. Only a game's socket, or a request about it, counts as being there.

None of this is stored: after a restart, everyone's wait starts afresh. Other nodes are told `in`, `out`
or `seen`, with a game and a player. After `reset` they forget this node's sockets, and hear of each again.
"""

from typing import NamedTuple

from five_towers.match.commands import Attendance
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.server.live.bus import LISTENING, LOST, Nodes
from five_towers.server.live.online import Online
from five_towers.server.live.rooms import Room, Rooms, Showing, Watcher
from five_towers.server.store.uptime import PlayTime

AROUND = 15_000
"""Milliseconds after a request in which a player without a socket still counts as waiting for a game."""
REMEMBERED = 60_000
"""Longer than any wait for the maker of a game."""


class Sighting(NamedTuple):
    at: int
    leaving: bool
    """Whether it was of a socket that closed."""


class Presence:
    def __init__(self, rooms: Rooms, time: PlayTime, nodes: Nodes, online: Online, patience: int) -> None:
        """`patience` is how long a player may be away on their turn."""
        self._rooms, self._time, self._nodes, self._online, self._patience = (
            rooms,
            time,
            nodes,
            online,
            patience,
        )
        self._started = Sighting(time.now(), False)
        """Nobody counts as having been away before this."""
        self._seen: dict[tuple[str, str | None], Sighting] = {}
        """By game and player."""
        self._remote: dict[tuple[str, str], set[str]] = {}
        """For a game and a player, the other nodes on which they have a socket."""
        nodes.on("in", lambda node, game_id, player_id: self._elsewhere(node, game_id, player_id, True))
        nodes.on("out", lambda node, game_id, player_id: self._elsewhere(node, game_id, player_id, False))
        nodes.on("seen", lambda _, game_id, player_id: self._note(game_id, player_id))
        nodes.on("revoked", lambda _, player_id: self._dismiss(player_id))
        nodes.on("reset", self._forget_node)
        nodes.on(LOST, self._forget_node)
        nodes.on("hello", lambda _: self._introduce())
        nodes.on(LISTENING, lambda _: self._start_afresh())

    def touch(self, game_id: str, player_id: str) -> None:
        """Note a request about a game."""
        self._nodes.say_to_all("seen", game_id, player_id)

    def enter(self, game_id: str, watcher: Watcher) -> None:
        """Add a socket to a game that has just been read, and show it the game."""
        room = self._rooms.open(game_id)
        before = self._connections(room)
        room.watchers.append(watcher)
        if watcher.player_id:
            self._nodes.say("in", game_id, watcher.player_id)
        if self._connections(room) != before:
            room.tell()
        elif room.match:
            watcher.show(Showing(room.match))

    def leave(self, game_id: str, watcher: Watcher) -> None:
        room, player_id = self._rooms.open(game_id), watcher.player_id
        before = self._connections(room)
        room.watchers.remove(watcher)
        if player_id:
            self._note(game_id, player_id, leaving=True)
            if all(other.player_id != player_id for other in room.watchers):
                self._nodes.say("out", game_id, player_id)
        if self._connections(room) != before:
            room.tell()

    def attendance(self, match: Match) -> Attendance:
        game_id = match.setup.id
        room = self._rooms.get(game_id)
        here = [watcher.player_id for watcher in room.watchers] if room else []
        away_since = [
            None
            if player_id and (player_id in here or (game_id, player_id) in self._remote)
            else max(self._started.at, self._seen.get((game_id, player_id), self._started).at)
            for player_id, *_ in match.holders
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
            if self._seen.get((match.setup.id, match.host_id), self._started).leaving:
                return False
        elif match.host_id in self._online:
            return True
        return self.host_away_for(match) < AROUND

    def forget_old(self) -> None:
        oldest = self._time.now() - max(REMEMBERED, self._patience)
        self._seen = {key: sighting for key, sighting in self._seen.items() if sighting.at > oldest}

    def _note(self, game_id: str, player_id: str, leaving: bool = False) -> None:
        self._seen[game_id, player_id] = Sighting(self._time.now(), leaving)

    def _connections(self, room: Room) -> list[bool]:
        return [since is None for since in self.attendance(room.match).away_since] if room.match else []

    def _dismiss(self, player_id: str) -> None:
        """Close a player's sockets, so that each must show a token again."""
        for room in self._rooms.values():
            for watcher in room.watchers:
                if watcher.player_id == player_id:
                    watcher.dismiss(Refused("token_revoked"))

    def _elsewhere(self, node: str, game_id: str, player_id: str, present: bool) -> None:
        """A player's first socket on another node has opened, or their last has closed."""
        room = self._rooms.get(game_id)
        before = room and self._connections(room)
        nodes = self._remote.pop((game_id, player_id), set()) - {node} | ({node} if present else set())
        if nodes:
            self._remote[game_id, player_id] = nodes
        self._note(game_id, player_id, leaving=not present)
        if room and self._connections(room) != before:
            room.tell()

    def _forget_node(self, node: str) -> None:
        for game_id, player_id in [key for key, nodes in self._remote.items() if node in nodes]:
            self._elsewhere(node, game_id, player_id, present=False)

    def _start_afresh(self) -> None:
        self._started = Sighting(self._time.now(), False)
        self._introduce()

    def _introduce(self) -> None:
        self._nodes.say("reset")
        for game_id, room in self._rooms.items():
            for watcher in room.watchers:
                if watcher.player_id:
                    self._nodes.say("in", game_id, watcher.player_id)
