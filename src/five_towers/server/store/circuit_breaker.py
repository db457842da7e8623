"""The limits on waiting for the database.

Each statement has a limit of its own, but calls also queue: for the writer, for a reader's thread, and for
their game. The breaker keeps a queue from paying that limit once for each call in it.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import OperationalError

from five_towers.server.store.errors import Unavailable, cause

LOCK_SECONDS = 4
"""The longest wait for a lock, or to connect."""
STATEMENT_SECONDS = 5
ANSWER_SECONDS = 6
"""For a PostgreSQL that is frozen, and so enforces no limit itself."""

_LONG_SECONDS = LOCK_SECONDS / 2
_BLOWN_SECONDS = 1


class CircuitBreaker:
    """Once a call has waited long and failed, those that follow fail at once, for a moment."""

    def __init__(self) -> None:
        self._blown_until, self._why = 0.0, ""

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Raises Unavailable."""
        started = time.monotonic()
        if started < self._blown_until:
            raise Unavailable(self._why)
        try:
            yield
        except OperationalError as error:
            if (now := time.monotonic()) - started > _LONG_SECONDS:
                self._blown_until, self._why = now + _BLOWN_SECONDS, cause(error)
            raise
