"""Spreading out work that would otherwise all come in one instant, and hold up every game's moves."""

import asyncio
import time


class Pacer:
    """Lets `burst` units through at once, and beyond that `rate` a second, in the order that they ask."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._booked_until = float("-inf")

    def book(self, units: float, now: float) -> float:
        """The seconds to wait."""
        self._booked_until = max(self._booked_until, now - self._burst / self._rate) + units / self._rate
        return max(0, self._booked_until - now)

    async def wait(self, units: float = 1) -> None:
        await asyncio.sleep(self.book(units, time.monotonic()))
