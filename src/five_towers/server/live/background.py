"""Tasks that nobody waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from five_towers.match.refusals import Refused
from five_towers.server.store.errors import Unavailable

log = logging.getLogger(__name__)


class Background:
    """It keeps them alive, and ends them with the server."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        """A refusal or a database that is down ends the work quietly: upkeep comes back to what is left."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if (
            not task.cancelled()
            and (error := task.exception())
            and not isinstance(error, Refused | Unavailable)
        ):
            log.error("Work in the background failed", exc_info=error)
