"""Who is here. None of this is stored: after a restart, everyone's wait starts afresh.

Other nodes are told `in GAME PLAYER`, `out GAME PLAYER` and `seen PLAYER`. After `reset` they forget
this node's sockets, and are told of each again.
"""

from five_towers.server.live.nodes import LISTENING, LOST, Nodes
from five_towers.server.live.rooms import Room, Rooms, Showing, Watcher
from five_towers.server.match.commands import Attendance
from five_towers.server.match.refusals import Refused
from five_towers.server.match.state import Match
from five_towers.server.store.uptime import PlayTime

AROUND = 15_000
"""Milliseconds after a request in which a player without a socket still counts as waiting for a game."""


class Presence:
    def __init__(self, rooms: Rooms, time: PlayTime, nodes: Nodes, patience: int) -> None:
        """`patience` is how long a player may be away on their turn."""
        self._rooms, self._time, self._nodes, self._patience = rooms, time, nodes, patience
        self._started = time.now()
        """Nobody counts as having been away before this."""
        self._seen: dict[str, int] = {}
        self._remote: dict[tuple[str, str], set[str]] = {}
        """For a game and a player, the other nodes on which they have a socket."""
        nodes.on("in", lambda node, game_id, player_id: self._elsewhere(node, game_id, player_id, True))
        nodes.on("out", lambda node, game_id, player_id: self._elsewhere(node, game_id, player_id, False))
        nodes.on("seen", lambda _, player_id: self._note(player_id))
        nodes.on("revoked", lambda _, player_id: self._dismiss(player_id))
        nodes.on("reset", self._forget_node)
        nodes.on(LOST, self._forget_node)
        nodes.on("hello", lambda _: self._introduce())
        nodes.on(LISTENING, lambda _: self._start_afresh())

    def touch(self, player_id: str) -> None:
        """Note any sign of life: a request, an action, or a socket that opens or closes."""
        self._note(player_id)
        self._nodes.say("seen", player_id)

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
            self.touch(player_id)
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
            else max(self._started, self._seen.get(player_id or "", 0))
            for player_id, _, _ in match.holders
        ]
        return Attendance(away_since, self._patience)

    def around(self, match: Match, seat: int) -> bool:
        seen = max(match.clocks.since, self._seen.get(match.holders[seat - 1].player_id or "", 0))
        return self.attendance(match).away_since[seat - 1] is None or self._time.now() - seen < AROUND

    def forget_old(self) -> None:
        oldest = self._time.now() - max(AROUND, self._patience)
        self._seen = {player_id: at for player_id, at in self._seen.items() if at > oldest}

    def _note(self, player_id: str) -> None:
        self._seen[player_id] = self._time.now()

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
        self._note(player_id)
        if room and self._connections(room) != before:
            room.tell()

    def _forget_node(self, node: str) -> None:
        for game_id, player_id in [key for key, nodes in self._remote.items() if node in nodes]:
            self._elsewhere(node, game_id, player_id, present=False)

    def _start_afresh(self) -> None:
        self._started = self._time.now()
        self._introduce()

    def _introduce(self) -> None:
        self._nodes.say("reset")
        for game_id, room in self._rooms.items():
            for watcher in room.watchers:
                if watcher.player_id:
                    self._nodes.say("in", game_id, watcher.player_id)
