"""Keeping several nodes in step, over the database's bus.

The lines are hints that save waiting: the database alone decides. `game ID VERSION` is sent by the writer
with each change. The rest are sent from here, a moment after they are said.

    erased GAME, renamed PLAYER, revoked PLAYER    something changed that is in no game's log
    in GAME PLAYER, out GAME PLAYER, seen PLAYER   presence
    reset                                          forget this node's sockets; all of them follow
    hello                                          everyone, say again who is with you
    alive                                          a node that stops saying this has lost its sockets
"""

import asyncio
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from five_towers.server.play.errors import Refused
from five_towers.server.play.hall import Hall
from five_towers.server.play.presence import Presence
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.postgres import Bus

GATHER_SECONDS = 0.05
ALIVE_SECONDS = 1
DEAD_SECONDS = 5


class Cluster:
    def __init__(self, bus: Bus, hall: Hall, presence: Presence) -> None:
        self._bus, self._hall, self._presence = bus, hall, presence
        self._outbox: dict[str, None] = {}
        self._said = asyncio.Event()
        self._nodes: dict[str, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        hall.announce = self._say

    async def run(self) -> None:
        await asyncio.gather(self._bus.listen(self._began, self._heard), self._speak())

    def _say(self, line: str) -> None:
        self._outbox.pop(line, None)  # A line that is said again takes its later place.
        self._outbox[line] = None
        self._said.set()

    async def _speak(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._said.wait(), ALIVE_SECONDS)
            await asyncio.sleep(GATHER_SECONDS)
            self._said.clear()
            lines, self._outbox = self._outbox, {}
            try:
                await self._hall.database.write(self._bus.send, ["alive", *lines])
            except Unavailable:
                self._outbox = lines | self._outbox
            for node in [node for node, at in self._nodes.items() if time.monotonic() - at > DEAD_SECONDS]:
                del self._nodes[node]
                self._presence.forget_node(node)

    def _began(self) -> None:
        """Listening has begun, so reading every open game again now leaves no gap."""
        self._presence.start_afresh()
        self._say("hello")
        self._introduce()
        for game_id, room in self._hall.rooms.items():
            room.stale = True
            if room.watchers:
                self._start(self._hall.reload(game_id))

    def _introduce(self) -> None:
        for line in ("reset", *self._presence.lines()):
            self._say(line)

    def _heard(self, node: str, words: list[str]) -> None:
        if node not in self._nodes:
            self._say("hello")
        self._nodes[node] = time.monotonic()
        hall, presence = self._hall, self._presence
        match words:
            case ["game", game_id, version] if game_id in hall.rooms:
                self._start(hall.catch_up(game_id, int(version)))
            case ["erased", game_id]:
                self._start(hall.reload(game_id))
            case ["renamed", player_id]:
                self._start(hall.reload_games_of(player_id, announce=False))
            case ["revoked", player_id]:
                hall.dismiss(player_id, announce=False)
            case [("in" | "out") as way, game_id, player_id]:
                presence.elsewhere(node, game_id, player_id, way == "in")
            case ["seen", player_id]:
                presence.touch(player_id, announce=False)
            case ["reset"]:
                presence.forget_node(node)
            case ["hello"]:
                self._introduce()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def quietly() -> None:
            with suppress(Refused, Unavailable):  # The game is left stale, and the caretaker reads it later.
                await work

        task = asyncio.create_task(quietly())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
