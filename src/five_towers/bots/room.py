"""How many games a bot has room for, and the processes in which it thinks about them."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from five_towers.arena.runner import BotProcess, Forfeit
from five_towers.rules.actions import Action
from five_towers.rules.view import View


class Opponent(NamedTuple):
    name: str | None
    kind: str | None


class Room:
    """A game is active while it may keep a process. The others take their turns one after another."""

    def __init__(self, entrant: str, limit: int, move_seconds: float) -> None:
        self._entrant, self.limit, self.move_seconds = entrant, limit, move_seconds
        self.active: set[str] = set()
        self.opponents: dict[str, frozenset[Opponent]] = {}
        """Of each game that is being played, active or not."""
        self.share = ceil(limit / 4)
        """The places that one opponent may have."""
        self.aside = asyncio.Lock()
        """Held for one turn of a game that is not active."""
        self.on_free: Callable[[], None] = lambda: None
        self._spare: BotProcess | None = None
        """A module may take seconds to import, so one process is kept between games."""

    @property
    def full(self) -> bool:
        return len(self.active) >= self.limit

    def has_place_for(self, opponents: frozenset[Opponent]) -> bool:
        """Anyone can be any number of guests, so together they leave a quarter of the places to accounts.

        Games that wake from idling can take an opponent past their share. Those keep nobody else out.
        """
        games = Counter(self.opponents.get(game_id, frozenset()) for game_id in self.active)
        taken = {others: min(count, self.share) for others, count in games.items()}
        of_guests = sum(count for others, count in taken.items() if _has_guest(others))
        return (
            games[opponents] < self.share
            and sum(taken.values()) < self.limit
            and not (_has_guest(opponents) and of_guests >= self.limit - self.limit // 4)
        )

    async def load(self) -> None:
        """Raises Forfeit if the bot cannot be imported."""
        self._spare = BotProcess(self._entrant)
        await asyncio.to_thread(self._spare.load)

    def free(self, game_id: str) -> None:
        self.active.discard(game_id)
        self.on_free()

    async def begin(self) -> BotProcess:
        """A process with a new instance of the bot. Raises Forfeit."""
        spare, self._spare = self._spare, None
        if spare:
            try:
                return await self._begin(spare)
            except Forfeit as forfeit:
                if not forfeit.died:  # Otherwise it may have died while it was spare, in no game.
                    raise
        return await self._begin(BotProcess(self._entrant))

    async def choose(self, process: BotProcess, view: View, seconds: float) -> Action:
        """Raises Forfeit."""
        try:
            return await asyncio.to_thread(process.choose, view, seconds)
        except asyncio.CancelledError:
            process.close()
            raise

    def give_back(self, process: BotProcess) -> None:
        if self._spare or process.closed:
            process.close()
        else:
            self._spare = process

    def close(self) -> None:
        if self._spare:
            self._spare.close()

    async def _begin(self, process: BotProcess) -> BotProcess:
        try:
            await asyncio.to_thread(process.begin, secrets.randbits(32), self.move_seconds)
        except asyncio.CancelledError:
            process.close()
            raise
        return process


def _has_guest(opponents: frozenset[Opponent]) -> bool:
    return any(opponent.kind == "guest" for opponent in opponents)
