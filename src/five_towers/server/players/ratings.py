"""Counting rated games, and reading ratings. skill.py has the sums.

`count_games` is a handler of events. One node at a time handles events, and each is deleted in the
transaction that counts its game, so a game is counted once, and never beside another of the same player.
"""

import asyncio
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from five_towers.server.live.events import EventHandlers
from five_towers.server.match import applying
from five_towers.server.match.events import GameEvent
from five_towers.server.match.rated import Pool, counts, pool_for
from five_towers.server.match.state import Match
from five_towers.server.players.skill import Skill, after_game
from five_towers.server.store import logs, ratings
from five_towers.server.store.database import Database
from five_towers.server.store.ratings import Change, Stored
from five_towers.server.store.uptime import PlayTime, wall_time

CATCH_UP_TRIES, CATCH_UP_SECONDS = 20, 0.05


class Rating(NamedTuple):
    """As players see it."""

    value: int
    provisional: bool
    deviation: int
    games: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @classmethod
    def of(cls, stored: Stored | None) -> "Rating":
        skill = _skill_of(stored, wall_time())
        results = (stored.games, stored.won, stored.drawn, stored.lost) if stored else ()
        return cls(skill.value, skill.provisional, round(skill.deviation), *results)


def ratings_of(connection: Connection, player_ids: Collection[str], pool: Pool) -> dict[str, Rating]:
    """Each player's as it stands. One who has played no rated game has the starting rating."""
    found = ratings.of_players(connection, player_ids)
    return {player_id: Rating.of(found.get((player_id, pool))) for player_id in player_ids}


def count_games(connection: Connection, events: Sequence[GameEvent]) -> Callable[[], None]:
    ended = [event.game_id for event in events if event.kind == "ended"]
    if game_ids := ratings.uncounted(connection, ended) if ended else []:
        seated = logs.players_of(connection, game_ids).values()
        ratings.hold(connection, {player_id for players in seated for player_id in players if player_id})
        for match in filter(counts, map(applying.load, logs.load_many(connection, game_ids))):
            _count(connection, match, wall_time())
    return lambda: None


def _count(connection: Connection, match: Match, now: int) -> None:
    """A player who was deleted has no rating any more, so their opponent has played a newcomer."""
    pool, ids = pool_for(match.setup.variants), [holder.player_id or "" for holder in match.holders]
    found = ratings.of_players(connection, ids)
    stored = [found.get((player_id, pool)) for player_id in ids]
    before = [holder.level or _skill_of(old, now) for holder, old in zip(match.holders, stored, strict=True)]
    results = [match.result(seat) for seat in match.rules.seats]
    for place, skill in enumerate(after_game(pool, before, results)):
        if not (kind := match.holders[place].kind):  # The CPU, or someone who was deleted.
            continue
        was, result = Rating.of(stored[place]), results[place]
        rating = Stored(
            ids[place],
            pool,
            *skill,
            won=was.won + (result == "won"),
            drawn=was.drawn + (result == "drawn"),
            lost=was.lost + (result == "lost"),
            bot=int(kind == "bot"),
            at=now,
            settled_until=0 if skill.provisional else now + skill.settled_for(),
        )
        change = Change(
            ids[place],
            pool,
            rating.games,
            match.setup.id,
            seat=place + 1,
            at=now,
            value=skill.value,
            change=skill.value - was.value,
            provisional=int(skill.provisional),
        )
        ratings.save(connection, rating, change)


def _skill_of(stored: Stored | None, now: int) -> Skill:
    return Skill(stored.mean, stored.deviation).after_absence(now - stored.at) if stored else Skill()


class Ratings:
    def __init__(self, database: Database, time: PlayTime, events: EventHandlers) -> None:
        self._database, self._time, self._events = database, time, events

    async def catch_up(self, player_ids: Collection[str] | None = None) -> None:
        """Wait, for a second at most, until these players' finished games are counted. None is everyone."""
        for tried in range(CATCH_UP_TRIES if player_ids else 1):
            if not await self._database.read(ratings.is_behind, self._time.now(), player_ids):
                return
            await asyncio.sleep(CATCH_UP_SECONDS if tried else 0)  # Another node is handling events.
            await self._events.settle()
