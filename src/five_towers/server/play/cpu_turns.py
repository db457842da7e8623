"""Playing the CPU's seats."""

import asyncio
from contextlib import suppress

from five_towers.rules.actions import Action
from five_towers.server.play.errors import Refused
from five_towers.server.play.hall import Hall
from five_towers.server.play.match import Match
from five_towers.server.play.thinkers import Thinkers
from five_towers.server.store.errors import Unavailable


class CpuTurns:
    def __init__(self, hall: Hall, thinkers: Thinkers) -> None:
        self._hall, self._thinkers = hall, thinkers
        self._playing: dict[str, asyncio.Task[None]] = {}

    def notice(self, match: Match) -> None:
        """Start playing if it is the CPU's turn in this game."""
        game_id = match.setup.id
        if match.to_act:
            for holder in match.holders:
                self._thinkers.expect(holder.level)
            if match.level(match.to_act) and game_id not in self._playing:
                self._playing[game_id] = asyncio.create_task(self._play(match))

    def close(self) -> None:
        for task in self._playing.values():
            task.cancel()

    async def _play(self, match: Match) -> None:
        try:
            # If the database fails, the game stays due, and the caretaker brings it back here.
            with suppress(Refused, Unavailable):
                while match.to_act and (level := match.level(match.to_act)):
                    match = await self._act(
                        match, await self._thinkers.choose(level, match.view(match.to_act))
                    )
        finally:
            del self._playing[match.setup.id]

    async def _act(self, seen: Match, action: Action) -> Match:
        return await self._hall.change(
            seen.setup.id, lambda m: m.play(action) if m.step == seen.step else None
        )
