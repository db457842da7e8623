"""How one part of the server hears of a change in another, on this node or on any.

A line is a topic and some words. Between nodes it is a hint that saves waiting: the database alone decides.
With SQLite there are no other nodes. What must never be missed is a stored event: see events.py.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from sqlalchemy import Connection

from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.postgres import Channel

GATHER_SECONDS = 0.05
ALIVE_SECONDS = 1
DEAD_SECONDS = 5

HELLO = "hello"
"""Another node asks everyone to say again what a newcomer must know."""
LISTENING = "listening"
"""Heard each time that this node begins to listen, as anything may have been missed before."""
LOST = "lost"
"""Another node has gone silent, and so has lost its sockets."""

Listener = Callable[..., object]
"""It gets the line's words, and must not wait."""


class Bus:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared = bool(database.channel)
        """Whether other nodes may change the database."""
        self._listeners: defaultdict[str, list[Listener]] = defaultdict(list)
        self._by_node: defaultdict[str, list[Listener]] = defaultdict(list)
        self._outbox: dict[str, None] = {}
        self._said = asyncio.Event()
        self._last_heard: dict[str, float] = {}

    def on(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].append(listener)

    def on_other_node(self, topic: str, listener: Listener) -> None:
        """The listener gets that node's name first."""
        self._by_node[topic].append(listener)

    @contextmanager
    def listening(self, topic: str, listener: Listener) -> Iterator[None]:
        self.on(topic, listener)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)

    def is_heard(self, topic: str) -> bool:
        return bool(self._listeners.get(topic))

    def say(self, topic: str, *words: str) -> None:
        """To this node at once, and to the others a moment from now."""
        self.say_to_others(topic, *words)
        self.say_here(topic, *words)

    def say_here(self, topic: str, *values: object) -> None:
        for listener in self._listeners.get(topic, ()):
            listener(*values)

    def say_to_others(self, *words: str) -> None:
        if self.shared:
            line = " ".join(words)
            self._outbox.pop(line, None)  # A line that is said again takes its later place.
            self._outbox[line] = None
            self._said.set()

    def say_with(self, connection: Connection, lines: Sequence[Sequence[str]]) -> Callable[[], None]:
        """To other nodes if this transaction commits. Call the result then, for this node's listeners."""
        if self._database.channel:
            self._database.channel.send(connection, map(" ".join, lines))

        def tell() -> None:
            for words in lines:
                self.say_here(*words)

        return tell

    async def run(self) -> None:
        if channel := self._database.channel:
            await asyncio.gather(channel.listen(self._began, self._heard), self._speak(channel))

    async def _speak(self, channel: Channel) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._said.wait(), ALIVE_SECONDS)
            await asyncio.sleep(GATHER_SECONDS)
            self._said.clear()
            lines, self._outbox = self._outbox, {}
            try:
                await self._database.write(channel.send, ["alive", *lines])
            except Unavailable:
                self._outbox = lines | self._outbox
            for node, at in list(self._last_heard.items()):
                if time.monotonic() - at > DEAD_SECONDS:
                    del self._last_heard[node]
                    self._tell(node, LOST)

    def _began(self) -> None:
        self.say_to_others(HELLO)
        self.say_here(LISTENING)

    def _heard(self, node: str, words: list[str]) -> None:
        if node not in self._last_heard:
            self.say_to_others(HELLO)
        self._last_heard[node] = time.monotonic()
        self._tell(node, *words)

    def _tell(self, node: str, topic: str, *words: str) -> None:
        for listener in self._by_node.get(topic, ()):
            listener(node, *words)
        self.say_here(topic, *words)
