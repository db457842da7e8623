"""Asking the CPU for advice while someone waits."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from five_towers.match.commands import Assist
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.server.live.games import LiveGames
from five_towers.server.live.searches import Searches
from five_towers.server.reviews.fair_play import FairPlay
from five_towers.solo import advice, hints, reviews

P = ParamSpec("P")

ANALYSIS_PATIENCE = 1
MAX_ANALYSES = 16
"""That may wait."""


class Advice:
    """What someone waits for: hints, counts, the best lines in a position, and tries at a mistake."""

    def __init__(self, games: LiveGames, searches: Searches, fair_play: FairPlay, play_outs: int) -> None:
        self._games, self._searches, self._fair_play, self._play_outs = games, searches, fair_play, play_outs
        self.hints, self.analyses = searches.lane(0), searches.lane(ANALYSIS_PATIENCE)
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
