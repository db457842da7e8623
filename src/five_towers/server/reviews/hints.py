"""Hints and the stone counter. They have a process of their own, so they never queue behind longer work."""

from collections.abc import Callable

from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.rules.view import View
from five_towers.server.live.searches import SearchPool
from five_towers.solo import advice

NICENESS = 5


class Hints:
    def __init__(self, compiling: Callable[[], bool]) -> None:
        self._compiling = compiling
        self.pool = SearchPool(1, NICENESS)

    async def hint(self, view: View) -> Json:
        return await self._run(advice.hint, view)

    async def counts(self, view: View) -> Json:
        return await self._run(advice.counts, view)

    def close(self) -> None:
        self.pool.close()

    async def _run(self, work: Callable[[View], Json], view: View) -> Json:
        if self._compiling():
            raise Refused("cpu_compiling")
        return await self.pool.run(work, view)
