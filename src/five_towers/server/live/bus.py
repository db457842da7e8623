"""Keeping several nodes in step, over the database's bus. With SQLite there are no others, and it is idle.

A line is a topic and some words, and is a hint that saves waiting: the database alone decides. Each part
of the server says and hears its own topics. This module has two:

    hello    everyone, say again what a newcomer must know
    alive    a node that stops saying this has lost its sockets
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.postgres import Bus

GATHER_SECONDS = 0.05
ALIVE_SECONDS = 1
DEAD_SECONDS = 5

LISTENING = "listening"
"""Heard each time that this node begins to listen, as anything may have been missed before."""
LOST = "lost"
"""Heard when another node has gone silent."""


class Nodes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared = bool(database.bus)
        """Whether other nodes may change the database."""
        self._listeners: defaultdict[str, list[Callable[..., object]]] = defaultdict(list)
        self._outbox: dict[str, None] = {}
        self._said = asyncio.Event()
        self._last_heard: dict[str, float] = {}

    def on(self, topic: str, listener: Callable[..., object]) -> None:
        """The listener gets the other node's name and the line's words. It must not wait."""
        self._listeners[topic].append(listener)

    def say(self, *words: str) -> None:
        """To every other node, a moment from now."""
        if self.shared:
            line = " ".join(words)
            self._outbox.pop(line, None)  # A line that is said again takes its later place.
            self._outbox[line] = None
            self._said.set()

    def say_to_all(self, topic: str, *words: str) -> None:
        """To this node's own listeners too."""
        self.say(topic, *words)
        self._tell("", topic, *words)

    def say_with(self, connection: Connection, lines: Sequence[Sequence[str]]) -> Callable[[], None]:
        """To other nodes if this transaction commits. Call the result then, for this node's listeners."""
        if self._database.bus:
            self._database.bus.send(connection, map(" ".join, lines))

        def tell() -> None:
            for words in lines:
                self._tell("", *words)

        return tell

    async def run(self) -> None:
        if bus := self._database.bus:
            await asyncio.gather(bus.listen(self._began, self._heard), self._speak(bus))

    async def _speak(self, bus: Bus) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._said.wait(), ALIVE_SECONDS)
            await asyncio.sleep(GATHER_SECONDS)
            self._said.clear()
            lines, self._outbox = self._outbox, {}
            try:
                await self._database.write(bus.send, ["alive", *lines])
            except Unavailable:
                self._outbox = lines | self._outbox
            for node, at in list(self._last_heard.items()):
                if time.monotonic() - at > DEAD_SECONDS:
                    del self._last_heard[node]
                    self._tell(node, LOST)

    def _began(self) -> None:
        self.say("hello")
        self._tell("", LISTENING)

    def _heard(self, node: str, words: list[str]) -> None:
        if node not in self._last_heard:
            self.say("hello")
        self._last_heard[node] = time.monotonic()
        self._tell(node, *words)

    def _tell(self, node: str, topic: str, *words: str) -> None:
        for listener in self._listeners.get(topic, ()):
            listener(node, *words)
