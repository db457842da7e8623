"""Analysis on request: the best lines in a position, and tries at a reviewed mistake.

It has a process of its own at a low priority, and a short queue, so it delays no move, hint or review.
"""

from collections.abc import Callable
from typing import ParamSpec

from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.server.live.searches import SearchPool

P = ParamSpec("P")

NICENESS = 15
MAX_WAITING = 16


class Analyses:
    def __init__(self, compiling: Callable[[], bool]) -> None:
        self._compiling, self._waiting = compiling, 0
        self.pool = SearchPool(1, NICENESS)

    async def run(self, work: Callable[P, Json], *args: P.args, **kwargs: P.kwargs) -> Json:
        """`work` is a function of jobs/analysis.py, and its input has been checked. Raises Refused."""
        if self._compiling():
            raise Refused("cpu_compiling")
        if self._waiting >= MAX_WAITING:
            raise Refused("too_many_analyses", limit=MAX_WAITING)
        self._waiting += 1
        try:
            return await self.pool.run(work, *args, **kwargs)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self.pool.close()
