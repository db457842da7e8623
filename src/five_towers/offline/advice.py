"""Hints, counts, analysis and reviews. The search is loaded when it is first wanted."""

import asyncio
from collections.abc import Sequence
from itertools import islice

from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.lines import choices_in
from five_towers.match import finished
from five_towers.match.commands import Assist
from five_towers.match.log import Holder, Setup, Standing
from five_towers.match.refusals import Refused
from five_towers.offline.device import Browser, Rows
from five_towers.offline.games import Games
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.solo import advice, explaining, hints, insights, reviews
from five_towers.solo.history.saved import GAME, PLAYER, REVIEW

_NOT_BEGUN: Json = {"progress": 0, "review": None, "outline": None, "compiling": False, "ahead": 0}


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
        finished.check_over(match := self._games.get(game_id))
        if kept := self._rows.get(REVIEW + game_id):
            kept = (
                kept
                if explaining.is_current(kept)
                else explaining.brought_up_to_date(finished.game_of(match), kept)
            )
            return _NOT_BEGUN | {"progress": 1, "review": reviews.for_viewer(match, kept, PLAYER)}
        so_far, task = self._begun(game_id)
        if task.done():
            del self._reviewing[game_id]
            raise task.exception() or Refused("review_failed")
        return so_far

    def habits(self, next_level: str) -> Json:
        """Each asking has one more game reviewed, so that none is while the player is at the board."""
        played = (each for setup, row in self._games.newest_first() if (each := self._played(setup, row)))
        latest = list(islice(played, insights.LATEST))
        self._reviewing = {key: each for key, each in self._reviewing.items() if not each[1].done()}
        if not self._reviewing and (waiting := next((game for game in latest if not game.review), None)):
            self._begun(waiting.game_id)
        return insights.insights(latest[::-1], next_level)

    def _played(self, setup: Setup, row: Json) -> insights.Played | None:
        _, reason, results = Standing(*row["standing"])
        if setup.mode != "cpu" or setup.origin != "played" or len(results) > 2:
            return None
        seat, review = 2 if Holder(*row["log"][1][0]).level else 1, self._rows.get(REVIEW + setup.id, {})
        if not reason or (result := results[seat - 1]) not in ("won", "lost", "drawn"):
            return None
        return insights.Played(
            setup.id, seat, result, reason, review if explaining.is_current(review) else None
        )

    def _begun(self, game_id: str) -> tuple[Json, asyncio.Task[None]]:
        if game_id not in self._reviewing:
            so_far = dict(_NOT_BEGUN)
            self._reviewing[game_id] = so_far, asyncio.create_task(self._review(game_id, so_far))
        return self._reviewing[game_id]

    async def _review(self, game_id: str, so_far: Json) -> None:
        """Other requests are answered between its decisions."""
        game = finished.game_of(self._games.get(game_id))
        if old := self._rows.get(REVIEW + game_id):
            review = explaining.brought_up_to_date(game, old)
        else:
            so_far["compiling"] = True
            await self._games.load_search()
            so_far.update(compiling=False, outline=advice.outline(game))
            decisions, places = [], choices_in(game)
            for at in places:
                await self._browser.rest()
                decisions.append(advice.decision(PLAY_OUTS, game, at))
                so_far["progress"] = min(0.99, len(decisions) / len(places))
            review = explaining.with_decisions(so_far["outline"], decisions, game)
        if GAME + game_id in self._rows:
            await self._rows.save({REVIEW + game_id: review})
        del self._reviewing[game_id]
