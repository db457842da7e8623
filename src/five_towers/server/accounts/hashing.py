"""Hashing passwords, a few at a time and at a low priority, so that no move waits for it."""

import asyncio
import os
import sys
import threading
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from five_towers.match.refusals import Refused

T = TypeVar("T")

THREADS = 2
MAX_WAITING = 200
NICENESS = 15

_ARGON2ID = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
"""OWASP's figures. It lets go of the GIL, so a thread is enough."""


class Hashing:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "hashing", _give_way)
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._run(lambda: _ARGON2ID.hash(_encoded(password)))

    async def matches(self, stored: str, password: str) -> bool:
        try:
            return await self._run(lambda: _ARGON2ID.verify(stored, _encoded(password)))
        except (VerificationError, InvalidHashError):  # A password that was reset has no hash.
            return False

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise Refused("server_full")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._waiting -= 1


def _encoded(password: str) -> bytes:
    """Keyboards compose accents in different ways."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


def _give_way() -> None:
    if sys.platform == "linux":  # Elsewhere a priority belongs to the whole process.
        thread = threading.get_native_id()
        os.setpriority(os.PRIO_PROCESS, thread, max(NICENESS, os.getpriority(os.PRIO_PROCESS, thread)))
