"""Reviews of finished games. Each is made once, a decision at a time on every worker, and kept."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

import orjson

from five_towers.analysis.lines import choices_in
from five_towers.match import finished
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.json_values import Json
from five_towers.server.live.games import LiveGames
from five_towers.server.live.searches import Searches, SearchLane
from five_towers.server.live.worker_pool import Lane
from five_towers.server.reviews import judging, queries
from five_towers.server.reviews.fair_play import FairPlay
from five_towers.server.reviews.judging import Played
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unavailable
from five_towers.solo import explaining, reviews

MAX_REVIEWS = 100
"""That may wait."""
OUTLINE_PATIENCE, DEPTH_PATIENCE, IDLE_PATIENCE = 1, 5, 3600


@dataclass
class _Job:
    wanted: bool
    """Whether someone waits for it. The others are made in idle time."""
    task: asyncio.Task[None] = field(init=False)
    outline: Json | None = None
    progress: float = 0


class Reviews:
    def __init__(
        self, database: Database, games: LiveGames, searches: Searches, fair_play: FairPlay, play_outs: int
    ) -> None:
        self._database, self._games, self._searches = database, games, searches
        self._fair_play, self._play_outs = fair_play, play_outs
        self._outlines, self._depth, self._idle = map(
            searches.lane, (OUTLINE_PATIENCE, DEPTH_PATIENCE, IDLE_PATIENCE)
        )
        self._jobs: dict[str, _Job] = {}
        self._turn = asyncio.Lock()

    async def ask(self, player_id: str | None, game_id: str) -> Json:
        """The review if it is done, and otherwise how far it has got. Asking starts it."""
        match = await self._games.get(game_id)
        finished.check_over(match)
        await self._fair_play.check_game(player_id, match, match.states)
        if game_id not in self._jobs and (kept := await self._kept(match)):
            review = reviews.for_viewer(match, kept, player_id)
            return {"progress": 1, "review": review, "outline": None, "compiling": False, "ahead": 0}
        if (job := self._jobs.get(game_id)) and job.task.done():
            del self._jobs[game_id]
            raise Refused("review_failed")
        if not job or not job.wanted:
            if len(self._queue()) >= MAX_REVIEWS:
                raise Refused("too_many_reviews", limit=MAX_REVIEWS)
            if job:
                job.task.cancel()
            job = self._start(match, wanted=True)
        return {
            "progress": min(0.99, job.progress),
            "review": None,
            "outline": job.outline,
            "compiling": self._searches.compiling,
            "ahead": self._queue().index(game_id),
        }

    async def make_in_idle_time(self, game_id: str) -> None:
        """Returns once it is kept, or has failed."""
        match = await self._games.get(game_id)
        if not await self._kept(match):
            job = self._jobs.get(game_id) or self._start(match, wanted=False)
            await asyncio.wait([job.task])

    def close(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()

    def _queue(self) -> list[str]:
        return [game_id for game_id, job in self._jobs.items() if job.wanted and not job.task.done()]

    def _start(self, match: Match, wanted: bool) -> _Job:
        self._jobs.pop(match.setup.id, None)
        job = self._jobs[match.setup.id] = _Job(wanted)
        job.task = asyncio.create_task(self._review(match, job))
        return job

    async def _kept(self, match: Match) -> Json | None:
        if not (text := await self._database.read(queries.find, match.setup.id)):
            return None
        if not explaining.is_current(kept := orjson.loads(text)):
            kept = await Lane(self._searches.pool).run(judging.brought_up_to_date, _played(match), kept)
            with suppress(Unavailable):
                await self._database.write(queries.replace, match.setup.id, orjson.dumps(kept).decode())
        return dict(kept)

    async def _review(self, match: Match, job: _Job) -> None:
        """Every outline comes before any review's decisions, and those are judged in the order of asking."""
        played, places = _played(match), choices_in(finished.game_of(match))
        try:
            job.outline = await (self._outlines if job.wanted else self._idle).run(judging.outline, played)
            if job.wanted:
                async with self._turn:
                    decisions = await self._judge(
                        played, places, job, self._depth, len(self._searches.pool.workers)
                    )
            else:
                decisions = await self._judge(played, places, job, self._idle, 1)
            review = explaining.with_decisions(job.outline, decisions, finished.game_of(match))
            # Another server was quicker; or the next asking tries again.
            with suppress(Conflict, Unavailable):
                await self._database.write(queries.keep, match.setup.id, orjson.dumps(review).decode())
        except Refused:
            if job.wanted:  # The finished task then stays, so that the next to ask is told.
                return
        del self._jobs[match.setup.id]

    async def _judge(
        self, played: Played, places: list[int], job: _Job, lane: SearchLane, at_once: int
    ) -> list[Json]:
        left, found = iter(places), dict[int, Json]()

        async def work() -> None:
            for at in left:
                found[at] = await lane.run(judging.decision, self._play_outs, played, at)
                job.progress = len(found) / len(places)

        for failure in filter(
            None, await asyncio.gather(*(work() for _ in range(at_once)), return_exceptions=True)
        ):
            raise failure
        return [found[at] for at in places]


def _played(match: Match) -> Played:
    return " ".join(match.actions), match.rules, match.setup.position
