"""Who is here. None of this is stored: after a restart, everyone's wait starts afresh."""

from five_towers.server.play.hall import Hall, Room, Watcher
from five_towers.server.play.match import Match

AROUND = 15_000
"""Milliseconds after a request in which a player without a socket still counts as waiting for a game."""


class Presence:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._seen: dict[str, int] = {}
        self._remote: dict[tuple[str, str], set[str]] = {}
        """For a game and a player, the other nodes on which they have a socket."""
        self.start_afresh()

    def start_afresh(self) -> None:
        """Nobody counts as having been away before now."""
        self._started = self._hall.time.now()

    def touch(self, player_id: str, announce: bool = True) -> None:
        """Note any sign of life: a request, an action, or a socket that opens or closes."""
        self._seen[player_id] = self._hall.time.now()
        if announce:
            self._hall.announce(f"seen {player_id}")

    def enter(self, game_id: str, watcher: Watcher) -> None:
        """Add a socket to a game that has just been read, and show it the game."""
        room = self._hall.room(game_id)
        before = self._connections(room)
        room.watchers.append(watcher)
        if watcher.player_id:
            self._hall.announce(f"in {game_id} {watcher.player_id}")
        if self._connections(room) != before:
            self._hall.tell(room)
        elif room.match:
            watcher.show(room.match)

    def leave(self, game_id: str, watcher: Watcher) -> None:
        room, player_id = self._hall.room(game_id), watcher.player_id
        before = self._connections(room)
        room.watchers.remove(watcher)
        if player_id:
            self.touch(player_id)
            if all(other.player_id != player_id for other in room.watchers):
                self._hall.announce(f"out {game_id} {player_id}")
        if self._connections(room) != before:
            self._hall.tell(room)

    def elsewhere(self, node: str, game_id: str, player_id: str, present: bool) -> None:
        """A player's first socket on another node has opened, or their last has closed."""
        room = self._hall.rooms.get(game_id)
        before = room and self._connections(room)
        nodes = self._remote.pop((game_id, player_id), set()) - {node} | ({node} if present else set())
        if nodes:
            self._remote[game_id, player_id] = nodes
        self.touch(player_id, announce=False)
        if room and self._connections(room) != before:
            self._hall.tell(room)

    def forget_node(self, node: str) -> None:
        for game_id, player_id in [key for key, nodes in self._remote.items() if node in nodes]:
            self.elsewhere(node, game_id, player_id, present=False)

    def lines(self) -> list[str]:
        """This node's sockets, for another that has just begun to listen."""
        rooms = self._hall.rooms.items()
        return [
            f"in {game_id} {w.player_id}" for game_id, room in rooms for w in room.watchers if w.player_id
        ]

    def connected(self, match: Match, seat: int) -> bool:
        game_id, player_id = match.setup.id, match.holders[seat - 1].player_id
        if player_id and (room := self._hall.rooms.get(game_id)):
            for watcher in room.watchers:
                if watcher.player_id == player_id:
                    return True
        return (game_id, player_id) in self._remote

    def around(self, match: Match, seat: int) -> bool:
        seen = max(match.since, self._seen.get(match.holders[seat - 1].player_id or "", 0))
        return self.connected(match, seat) or self._hall.time.now() - seen < AROUND

    def _connections(self, room: Room) -> list[bool]:
        match = room.match
        return [self.connected(match, seat) for seat in match.rules.seats] if match else []

    def claim_wait(self, match: Match, seat: int) -> int | None:
        """Milliseconds until this seat may claim the win from the one to act. None if it cannot."""
        absent = match.to_act
        if not absent or absent == seat or match.setup.mode != "online" or self.connected(match, absent):
            return None
        player_id, per_turn = match.holders[absent - 1].player_id, match.control and match.control.per_turn
        if per_turn or match.level(absent) or player_id == match.holders[seat - 1].player_id:
            return None
        gone_since = max(match.since, self._started, self._seen.get(player_id or "", 0))
        return max(0, gone_since + self._patience() - self._hall.time.now())

    def forget_old(self) -> None:
        oldest = self._hall.time.now() - max(AROUND, self._patience())
        self._seen = {player_id: at for player_id, at in self._seen.items() if at > oldest}

    def _patience(self) -> int:
        return round(self._hall.settings.claim_seconds * 1000)
