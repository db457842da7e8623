"""Counts that add up over all nodes, such as how many sockets each player has open. None is stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from five_towers.server.live.bus import HELLO, LISTENING, LOST, Bus

_HERE = ""


class SharedCounts:
    """Other nodes are told `NAME KEY COUNT`, and with `NAME` alone to forget this node's counts.

    This node's listeners hear `changed` with the key, and the totals before and after.
    """

    def __init__(self, bus: Bus, name: str) -> None:
        self._bus, self._name, self.changed = bus, name, f"{name}_changed"
        self._counts: dict[str, dict[str, int]] = {}
        """By key, which has no space in it, and then by node. None is nought."""
        bus.on_other_node(name, self._hear)
        bus.on_other_node(LOST, self._hear)
        for topic in (HELLO, LISTENING):
            bus.on(topic, self._introduce)

    def __getitem__(self, key: str) -> int:
        return sum(self._counts.get(key, {}).values())

    def __contains__(self, key: object) -> bool:
        return key in self._counts

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def set(self, key: str, count: int) -> None:
        """This node's part."""
        if count != self._here(key):
            self._bus.say_to_others(self._name, key, str(count))
            self._set(_HERE, key, count)

    def add(self, key: str, more: int) -> None:
        self.set(key, self._here(key) + more)

    @contextmanager
    def one_more(self, key: str) -> Iterator[None]:
        self.add(key, 1)
        try:
            yield
        finally:
            self.add(key, -1)

    def _here(self, key: str) -> int:
        return self._counts.get(key, {}).get(_HERE, 0)

    def _hear(self, node: str, key: str = "", count: str = "0") -> None:
        for each in [key] if key else [each for each, counts in self._counts.items() if node in counts]:
            self._set(node, each, int(count))

    def _set(self, node: str, key: str, count: int) -> None:
        before = self[key]
        if counts := {name: n for name, n in (self._counts.pop(key, {}) | {node: count}).items() if n}:
            self._counts[key] = counts
        if self[key] != before:
            self._bus.say_here(self.changed, key, before, self[key])

    def _introduce(self) -> None:
        self._bus.say_to_others(self._name)
        for key in filter(self._here, self._counts):
            self._bus.say_to_others(self._name, key, str(self._here(key)))
