"""Who is here. None of this is stored: after a restart, everyone's wait starts afresh."""

from five_towers.server.play.hall import Hall, Room, Watcher
from five_towers.server.play.match import Match

AROUND = 15_000
"""Milliseconds after a request in which a player without a socket still counts as waiting for a game."""


class Presence:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._seen: dict[str, int] = {}
        self._started = hall.time.now()

    def touch(self, player_id: str) -> None:
        """Note any sign of life: a request, or a socket that opens or closes."""
        self._seen[player_id] = self._hall.time.now()

    def enter(self, game_id: str, watcher: Watcher) -> None:
        """Add a socket to a game that has just been read, and show it the game."""
        room = self._hall.room(game_id)
        news = self._is_news(room, watcher)
        room.watchers.append(watcher)
        if news:
            self._hall.tell(room)
        elif room.match:
            watcher.show(room.match)

    def leave(self, game_id: str, watcher: Watcher) -> None:
        room = self._hall.room(game_id)
        room.watchers.remove(watcher)
        if watcher.player_id:
            self.touch(watcher.player_id)
        if self._is_news(room, watcher):
            self._hall.tell(room)

    def _is_news(self, room: Room, watcher: Watcher) -> bool:
        """Whether this socket, which is not among the room's, is the only one of a seat."""
        seats = room.match.seats_of(watcher.player_id) if room.match else []
        return bool(room.match and seats and not self.connected(room.match, seats[0]))

    def connected(self, match: Match, seat: int) -> bool:
        room, player_id = self._hall.rooms.get(match.setup.id), match.holders[seat - 1].player_id
        return bool(room and player_id and player_id in [watcher.player_id for watcher in room.watchers])

    def around(self, match: Match, seat: int) -> bool:
        seen = self._seen.get(match.holders[seat - 1].player_id or "", 0)
        return self.connected(match, seat) or self._hall.time.now() - seen < AROUND

    def claim_wait(self, match: Match, seat: int) -> int | None:
        """Milliseconds until this seat may claim the win from the one to act. None if it cannot."""
        absent = match.to_act
        if not absent or match.setup.mode != "online" or (match.control and match.control.per_turn):
            return None
        player_id = match.holders[absent - 1].player_id
        if (
            match.level(absent)
            or player_id == match.holders[seat - 1].player_id
            or self.connected(match, absent)
        ):
            return None
        gone_since = max(match.since, self._started, self._seen.get(player_id or "", 0))
        return max(0, gone_since + self._patience() - self._hall.time.now())

    def forget_old(self) -> None:
        oldest = self._hall.time.now() - max(AROUND, self._patience())
        self._seen = {player_id: at for player_id, at in self._seen.items() if at > oldest}

    def _patience(self) -> int:
        return round(self._hall.settings.claim_seconds * 1000)
