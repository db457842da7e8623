"""How many people watch each game. Other nodes are told `watching GAME COUNT`."""

import asyncio

from five_towers.server.live.bus import LISTENING, LOST, Nodes
from five_towers.server.live.rooms import Rooms

GATHER_SECONDS = 0.5
"""Arrivals are told together, or a crowd would cost the square of its size."""


class Spectators:
    def __init__(self, rooms: Rooms, nodes: Nodes) -> None:
        self._rooms, self._nodes = rooms, nodes
        self._counts: dict[str, dict[str, int]] = {}
        """For each game that has any, the number on each node. This one's name is empty."""
        self._untold: set[str] = set()
        nodes.on("watching", lambda node, game_id, count: self._set(node, game_id, int(count)))
        nodes.on(LOST, self._forget_node)
        for topic in ("hello", LISTENING):
            nodes.on(topic, lambda _: self._introduce())

    def count(self, game_id: str) -> int:
        return sum(self._counts.get(game_id, {}).values())

    def recount(self, game_id: str) -> None:
        """After a socket has opened or closed, or a seat has changed hands."""
        room = self._rooms.get(game_id)
        if not room or not (match := room.match):
            return
        watching = {watcher.player_id or watcher for watcher in room.watchers}
        count = len(watching - {holder.player_id for holder in match.holders})
        if count != self._counts.get(game_id, {}).get("", 0):
            self._nodes.say_to_all("watching", game_id, str(count))

    def _set(self, node: str, game_id: str, count: int) -> None:
        counts = self._counts.pop(game_id, {}) | {node: count}
        if any(counts.values()):
            self._counts[game_id] = counts
        if game_id not in self._untold:
            self._untold.add(game_id)
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self._tell, game_id)

    def _tell(self, game_id: str) -> None:
        self._untold.remove(game_id)
        if room := self._rooms.get(game_id):
            for watcher in room.watchers:
                watcher.count_spectators(self.count(game_id))

    def _forget_node(self, node: str) -> None:
        for game_id in [game_id for game_id, counts in self._counts.items() if counts.get(node)]:
            self._set(node, game_id, 0)

    def _introduce(self) -> None:
        for game_id, counts in self._counts.items():
            self._nodes.say("watching", game_id, str(counts.get("", 0)))
