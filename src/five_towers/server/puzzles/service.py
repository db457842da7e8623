"""Puzzles for a player, with their stored progress."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import date
from typing import Literal

from sqlalchemy import Connection

from five_towers.learning.collection import Theme, collection
from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.puzzles import queries
from five_towers.server.reviews.advice import Advice
from five_towers.server.store import players
from five_towers.server.store.database import Database
from five_towers.solo import advice
from five_towers.solo.puzzles import from_own_games, progress, tries
from five_towers.solo.puzzles.from_own_games import OwnPuzzle
from five_towers.solo.puzzles.progress import Progress
from five_towers.solo.puzzles.rating import Solver
from five_towers.solo.puzzles.tries import AnyPuzzle


class Puzzles:
    def __init__(self, database: Database, advice: Advice) -> None:
        self._database, self._advice = database, advice

    async def overview(self, player_id: str | None, today: date) -> Json:
        return progress.overview(await self._progress(player_id), today)

    async def next(
        self, player_id: str | None, theme: Theme | Literal["own"] | None, after: str | None
    ) -> str | None:
        found = await self._progress(player_id)
        if theme == "own":
            return progress.next_own(found, await self._own(player_id), after)
        return progress.next_puzzle(found, player_id, theme, after)

    async def from_own_games(self, player_id: str | None) -> list[Json]:
        found = await self._progress(player_id)
        return [progress.offer_of(own, found, player_id) for own in await self._own(player_id)]

    async def bring_in(self, player_id: str, solved: Sequence[str]) -> None:
        await self._change(player_id, None, lambda before: progress.after_bringing_in(before, solved))

    async def find(self, player_id: str | None, key: str) -> AnyPuzzle:
        """Raises Refused."""
        if mined := collection().get(key):
            return mined
        if player_id and (game_id := from_own_games.game_of(key)):
            for own in await self._database.read(queries.own_puzzles, player_id, [game_id]):
                if own.id == key:
                    return own
        raise Refused("unknown_puzzle")

    async def attempt(self, player_id: str | None, key: str, attempt: tries.Attempt, today: date) -> Json:
        """The first that ends is rated."""
        puzzle, verdict = await self.find(player_id, key), None
        if retry := tries.to_be_judged(puzzle, attempt):
            verdict = await self._advice.analyse(advice.judged_mending, retry.game, retry.at, attempt.actions)
        tried = await asyncio.to_thread(tries.tried, puzzle, attempt, verdict)
        if player_id and (how := progress.ending_of(tried, attempt.show)):
            found = await self._change(player_id, key, lambda was: progress.after_try(was, key, how, today))
        else:
            found = await self._progress(player_id, key)
        return progress.with_progress(tried, key, found, today)

    async def _own(self, player_id: str | None) -> list[OwnPuzzle]:
        return await self._database.read(queries.recent_own_puzzles, player_id) if player_id else []

    async def _progress(self, player_id: str | None, key: str | None = None) -> Progress:
        if not player_id:
            return Progress(Solver(), {})
        return await self._database.read(queries.progress, player_id, key)

    async def _change(
        self, player_id: str, key: str | None, step: Callable[[Progress], Progress]
    ) -> Progress:
        def work(connection: Connection) -> Progress:
            if not players.lock(connection, player_id):
                raise Refused("player_deleted")
            before = queries.progress(connection, player_id, key)
            if (after := step(before)) is not before:
                queries.keep(connection, player_id, after.solver, after.results)
            return after

        return await self._database.write(work)
