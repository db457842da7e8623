"""Asking the CPU for advice. Hints, analysis and reviews each have a process, so none waits for another."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Concatenate, ParamSpec

import orjson

from five_towers import workers
from five_towers.match import finished
from five_towers.match.commands import Assist
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.variants import Rules
from five_towers.server.live.games import LiveGames
from five_towers.server.live.searches import Searches, SearchPool
from five_towers.server.reviews import queries
from five_towers.server.reviews.fair_play import FairPlay
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unavailable
from five_towers.solo import advice, hints, reviews

log = logging.getLogger(__name__)
P = ParamSpec("P")

HINT_NICENESS, ANALYSIS_NICENESS = 5, 15
MAX_ANALYSES, MAX_REVIEWS = 16, 100
"""That may wait."""


class Advice:
    """What someone waits for: hints, counts, the best lines in a position, and tries at a mistake."""

    def __init__(self, games: LiveGames, searches: Searches, fair_play: FairPlay, play_outs: int) -> None:
        self._games, self._searches, self._fair_play, self._play_outs = games, searches, fair_play, play_outs
        self.hints, self.analyses = SearchPool(HINT_NICENESS), SearchPool(ANALYSIS_NICENESS)
        self._waiting = 0

    async def hint(self, player_id: str, game_id: str, seat: int | None) -> Json:
        match = await self._games.get(game_id)
        view = hints.view_to_help(match, player_id, seat, on_own_turn=True)
        await self._fair_play.check_game(player_id, match, [match.state])
        self._check_ready()
        found = await self.hints.run(advice.hint, self._play_outs, view)
        return await self._as_help(hints.in_words(found), match, player_id, seat)

    async def counts(self, player_id: str, game_id: str, seat: int | None) -> Json:
        match = await self._games.get(game_id)
        view = hints.view_to_help(match, player_id, seat, on_own_turn=False)
        self._check_ready()
        return await self._as_help(await self.hints.run(advice.counts, view), match, player_id, seat)

    async def best_lines(self, player_id: str | None, game: Game) -> Json:
        if seat := hints.seat_to_advise(game):
            await self._fair_play.check(player_id, game.states)
            found = await self.analyse(advice.best_lines, game.view(seat))
            return {"seat": seat, "lines": [*map(hints.in_words, found["lines"])]}
        return {"seat": None, "lines": []}

    async def try_again(
        self, player_id: str | None, game_id: str, at: int, actions: Sequence[str], played_out: bool
    ) -> Json:
        match = await self._games.get(game_id)
        retry = reviews.Retry(match, at, actions)
        await self._fair_play.check_game(player_id, match, retry.other.states[at:])
        return retry.shown(await self.analyse(advice.judged_try, retry.game, at, actions, played_out))

    async def knowledge(self, game_id: str, at: int, seat: int | None) -> Json:
        view = reviews.view_then(await self._games.get(game_id), at, seat)
        return await self._in_turn(advice.counts, view) | {"at": at}

    async def analyse(
        self, work: Callable[Concatenate[int, P], Json], *args: P.args, **kwargs: P.kwargs
    ) -> Json:
        """`work` is a function of solo/advice.py, and its input has been checked."""
        return await self._in_turn(work, self._play_outs, *args, **kwargs)

    def close(self) -> None:
        self.hints.close()
        self.analyses.close()

    async def _in_turn(self, work: Callable[P, Json], *args: P.args, **kwargs: P.kwargs) -> Json:
        self._check_ready()
        if self._waiting >= MAX_ANALYSES:
            raise Refused("too_many_analyses", limit=MAX_ANALYSES)
        self._waiting += 1
        try:
            return await self.analyses.run(work, *args, **kwargs)
        finally:
            self._waiting -= 1

    def _check_ready(self) -> None:
        if self._searches.compiling:
            raise Refused("cpu_compiling")

    async def _as_help(self, found: Json, match: Match, player_id: str, seat: int | None) -> Json:
        """The game is marked before the answer leaves, so that no help goes unmarked."""
        if not match.assisted:
            await self._games.change(match.setup.id, Assist(player_id, seat))
        return found | {"step": match.step}


class Reviews:
    """Finished games are reviewed one at a time, and each review is kept."""

    def __init__(
        self, database: Database, games: LiveGames, searches: Searches, fair_play: FairPlay, play_outs: int
    ) -> None:
        self._database, self._games, self._searches = database, games, searches
        self._fair_play, self._play_outs = fair_play, play_outs
        self._pool = SearchPool(workers.LOWEST)
        self._pool.stuck_seconds = None  # It may have to wait long for an idle core.
        self._running: dict[str, asyncio.Task[None]] = {}
        self._outlines: dict[str, Json] = {}
        self._current: str | None = None
        self._turn = asyncio.Lock()

    async def ask(self, player_id: str | None, game_id: str) -> Json:
        """The review if it is done, and otherwise how far it has got. Asking starts it."""
        match = await self._games.get(game_id)
        finished.check_over(match)
        await self._fair_play.check_game(player_id, match, match.states)
        if game_id not in self._running:
            if kept := await self._database.read(queries.find, game_id):
                review = reviews.for_viewer(match, orjson.loads(kept), player_id)
                return {"progress": 1, "review": review, "outline": None, "compiling": False}
            if sum(not task.done() for task in self._running.values()) >= MAX_REVIEWS:
                raise Refused("too_many_reviews", limit=MAX_REVIEWS)
        if game_id not in self._running:
            self._running[game_id] = asyncio.create_task(self._review(game_id, match))
        elif self._running[game_id].done():
            del self._running[game_id]
            raise Refused("review_failed")
        done = float(self._pool.workers[0].note or 0) if game_id == self._current else 0
        outline = self._outlines.get(game_id)
        return {
            "progress": min(0.99, done),
            "review": None,
            "outline": outline,
            "compiling": self._searches.compiling,
        }

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        self._pool.close()

    async def _review(self, game_id: str, match: Match) -> None:
        game = " ".join(match.actions), match.rules, match.setup.position
        with suppress(Refused):  # The finished task then stays, so that the next to ask is told.
            self._outlines[game_id] = await self._pool.run(_outline, *game)  # Ahead of those that wait.
            async with self._turn:
                self._current = game_id
                text = await self._pool.run(_review_text, self._play_outs, *game)
            # Another server was quicker; or the next asking tries again.
            with suppress(Conflict, Unavailable):
                await self._database.write(queries.keep, game_id, text)
            del self._running[game_id]
        self._outlines.pop(game_id, None)


def _outline(history: str, rules: Rules, position: str | None) -> Json:
    """In the worker process."""
    return advice.outline(Game.replay(history.split(), rules, position))


def _review_text(play_outs: int, history: str, rules: Rules, position: str | None) -> str:
    """In the worker process."""
    game = Game.replay(history.split(), rules, position)
    return orjson.dumps(
        advice.review(play_outs, game, lambda done: workers.leave_note(f"{done:.2f}"))
    ).decode()
