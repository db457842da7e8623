"""Puzzles for the player, with their stored progress."""

import asyncio
from collections.abc import Callable
from datetime import date

from five_towers.analysis import PLAY_OUTS
from five_towers.learning.collection import collection
from five_towers.match.refusals import Refused
from five_towers.offline.device import Rows
from five_towers.offline.games import Games
from five_towers.rules.json_values import Json
from five_towers.solo import advice
from five_towers.solo.history.saved import GAME, PLAYER, PUZZLES, REVIEW, progress_from
from five_towers.solo.puzzles import from_own_games, progress, tries
from five_towers.solo.puzzles.from_own_games import RECENT_GAMES, OwnPuzzle
from five_towers.solo.puzzles.progress import Progress


class Puzzles:
    def __init__(self, rows: Rows, games: Games) -> None:
        self._rows, self._games, self._lock = rows, games, asyncio.Lock()

    @property
    def progress(self) -> Progress:
        return progress_from(self._rows.get(PUZZLES))

    def own(self) -> list[OwnPuzzle]:
        return [own for setup, _ in self._games.newest_first()[:RECENT_GAMES] for own in self._in(setup.id)]

    async def attempt(self, key: str, attempt: tries.Attempt, today: date) -> Json:
        """The first that ends is rated."""
        own = (each for each in self._in(from_own_games.game_of(key) or "") if each.id == key)
        if not (puzzle := collection().get(key) or next(own, None)):
            raise Refused("unknown_puzzle")
        verdict = None
        if retry := tries.to_be_judged(puzzle, attempt):
            await self._games.load_search()
            verdict = advice.judged_mending(PLAY_OUTS, retry.game, retry.at, attempt.actions)
        tried, found = tries.tried(puzzle, attempt, verdict), self.progress
        if how := progress.ending_of(tried, attempt.show):
            found = await self.change(lambda before: progress.after_try(before, key, how, today))
        return progress.with_progress(tried, key, found, today)

    async def change(self, step: Callable[[Progress], Progress]) -> Progress:
        async with self._lock:
            if (after := step(before := self.progress)) is not before:
                await self._rows.save(
                    {PUZZLES: {"solver": after.solver, "results": before.results | after.results}}
                )
            return after

    def _in(self, game_id: str) -> list[OwnPuzzle]:
        if GAME + game_id not in self._rows:
            return []
        return from_own_games.puzzles_in(self._games.get(game_id), self._rows.get(REVIEW + game_id), PLAYER)
