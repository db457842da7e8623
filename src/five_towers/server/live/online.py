"""Who is online: everyone with any socket open, on any node.

Other nodes are told `on KEY` and `off KEY`, where a key is a player or one visitor's socket.
"""

import secrets
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, islice

from five_towers.server.live.bus import LISTENING, LOST, Nodes


class Online:
    def __init__(self, nodes: Nodes, prefix: str = "") -> None:
        """A second list, of only some sockets, has a `prefix` for its topics."""
        self._nodes, self._prefix = nodes, prefix
        self._here = Counter[str]()
        self._elsewhere: defaultdict[str, set[str]] = defaultdict(set)
        self.on_change: Callable[[], None] = lambda: None
        nodes.on(f"{prefix}on", lambda node, key: self._elsewhere[node].add(key))
        nodes.on(f"{prefix}off", lambda node, key: self._elsewhere[node].discard(key))
        for topic in (f"{prefix}offline", LOST):
            nodes.on(topic, lambda node: self._elsewhere.pop(node, None))
        for topic in ("hello", LISTENING):
            nodes.on(topic, lambda _: self._introduce())

    def __contains__(self, player_id: str | None) -> bool:
        return player_id in self._here or any(player_id in keys for keys in self._elsewhere.values())

    def everyone(self) -> set[str]:
        return set(self._here).union(*self._elsewhere.values())

    def count(self) -> int:
        return len(self.everyone())

    def some(self, limit: int) -> list[str]:
        """Keys, of which a player's is their id."""
        return list(islice(chain(self._here, *self._elsewhere.values()), limit))

    @contextmanager
    def visit(self, player_id: str | None) -> Iterator[None]:
        """For as long as a socket is open."""
        key = player_id or secrets.token_hex(6)
        self._here[key] += 1
        if self._here[key] == 1:
            self._changed("on", key)
        try:
            yield
        finally:
            self._here[key] -= 1
            if not self._here[key]:
                del self._here[key]
                self._changed("off", key)

    def _changed(self, way: str, key: str) -> None:
        self._nodes.say(self._prefix + way, key)
        self.on_change()

    def _introduce(self) -> None:
        self._nodes.say(f"{self._prefix}offline")
        for key in self._here:
            self._nodes.say(f"{self._prefix}on", key)
