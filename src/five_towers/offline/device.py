"""What the browser supplies, and the rows that it keeps."""

import json
import time
from collections.abc import Awaitable, Mapping
from typing import Any, Protocol


class Browser(Protocol):
    """worker/engine/python.js makes it."""

    build: str

    def save(self, rows: str) -> Awaitable[None]:
        """A JSON object, in which null erases a row. All are stored or none, and it never raises."""

    def load(self, pack: str) -> Awaitable[bool]:
        """Whether that part of the engine could be fetched."""

    def rest(self) -> Awaitable[None]:
        """Let whatever waits go first."""

    def send(self, socket: str, message: str) -> None: ...


class Rows(dict[str, Any]):
    """All that is stored, in memory. The worker is the only writer, however many tabs are open."""

    def __init__(self, browser: Browser, stored: str) -> None:
        super().__init__(json.loads(stored))
        self._browser = browser

    async def save(self, changed: Mapping[str, Any]) -> None:
        """Nobody sees a change until it is stored."""
        await self._browser.save(text := json.dumps(changed))
        for key, row in json.loads(text).items():
            if row is None:
                self.pop(key, None)
            else:
                self[key] = row


def now() -> int:
    return time.time_ns() // 1_000_000
