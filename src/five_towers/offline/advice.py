"""Hints, counts, analysis and reviews. The search is loaded when it is first wanted."""

import asyncio
from collections.abc import Sequence

from five_towers.analysis import PLAY_OUTS
from five_towers.match import finished
from five_towers.match.commands import Assist
from five_towers.match.refusals import Refused
from five_towers.offline.device import Browser, Rows
from five_towers.offline.games import Games
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.solo import advice, hints, reviews
from five_towers.solo.history.saved import GAME, PLAYER, REVIEW


class Advice:
    def __init__(self, browser: Browser, rows: Rows, games: Games) -> None:
        self._browser, self._rows, self._games = browser, rows, games
        self._reviewing: dict[str, tuple[Json, asyncio.Task[None]]] = {}

    async def help(self, game_id: str, seat: int | None, hint: bool) -> Json:
        """A hint, or else the counter. The game is marked before the answer leaves."""
        view = hints.view_to_help(match := self._games.get(game_id), PLAYER, seat, on_own_turn=hint)
        await self._games.load_search()
        found = hints.in_words(advice.hint(PLAY_OUTS, view)) if hint else advice.counts(view)
        if not match.assisted:
            await self._games.change(game_id, Assist(PLAYER, seat))
        return found | {"step": match.step}

    async def best_lines(self, game: Game) -> Json:
        if not (seat := hints.seat_to_advise(game)):
            return {"seat": None, "lines": []}
        await self._games.load_search()
        return {
            "seat": seat,
            "lines": [*map(hints.in_words, advice.best_lines(PLAY_OUTS, game.view(seat))["lines"])],
        }

    async def try_again(self, game_id: str, at: int, actions: Sequence[str], played_out: bool) -> Json:
        retry = reviews.Retry(self._games.get(game_id), at, actions)
        await self._games.load_search()
        return retry.shown(advice.judged_try(PLAY_OUTS, retry.game, at, actions, played_out))

    async def knowledge(self, game_id: str, at: int, seat: int | None) -> Json:
        view = reviews.view_then(self._games.get(game_id), at, seat)
        await self._games.load_search()
        return advice.counts(view) | {"at": at}

    def review(self, game_id: str) -> Json:
        """The review if it is done, and otherwise how far it has got. Asking starts it."""
        game = finished.game_of(match := self._games.get(game_id))
        so_far: Json = {"progress": 0, "review": None, "outline": None, "compiling": False}
        if kept := self._rows.get(REVIEW + game_id):
            return so_far | {"progress": 1, "review": reviews.for_viewer(match, kept, PLAYER)}
        if game_id not in self._reviewing:
            self._reviewing[game_id] = so_far, asyncio.create_task(self._review(game_id, game, so_far))
        so_far, task = self._reviewing[game_id]
        if task.done():
            del self._reviewing[game_id]
            raise task.exception() or Refused("review_failed")
        return so_far

    async def _review(self, game_id: str, game: Game, so_far: Json) -> None:
        """Other requests are answered between its decisions."""
        so_far["compiling"] = True
        await self._games.load_search()
        from five_towers.analysis.review import choices_in, judge

        so_far.update(compiling=False, outline=advice.outline(game))
        decisions, places = [], choices_in(game)
        for at in places:
            await self._browser.rest()
            decisions.append(judge(game, at))
            so_far["progress"] = min(0.99, len(decisions) / len(places))
        if GAME + game_id in self._rows:
            await self._rows.save({REVIEW + game_id: advice.review_with(game, decisions)})
        del self._reviewing[game_id]
