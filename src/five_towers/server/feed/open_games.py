"""What is open for a player: games to play or wait for, offers and challenges, and results not yet seen."""

import asyncio

from five_towers.match.challenges import challenged_id
from five_towers.match.deadlines import TimeToAct, time_to_act
from five_towers.match.state import Match
from five_towers.rules.json_values import Json
from five_towers.server.feed import queries
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.store import game_lists
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import PlayTime
from five_towers.solo.cards import card_of, urgency

UNSEEN_SHOWN = 20


class OpenGames:
    def __init__(self, database: Database, time: PlayTime, games: LiveGames, presence: Presence) -> None:
        self._database, self._time, self._games, self._presence = database, time, games, presence

    def time_to_act(self, match: Match) -> TimeToAct | None:
        return time_to_act(match, self._games.lifetimes, self._presence.attendance(match), self._time.now())

    async def cards(self, player_id: str) -> list[Json]:
        """All of them, the most urgent first."""
        unseen = await self._database.read(queries.unseen, player_id, UNSEEN_SHOWN)
        wanted, cards = [*await self._database.read(game_lists.unfinished, player_id), *unseen], {}
        for game_id in wanted:
            for match in await self._games.get_many([game_id]):
                if _is_for(match, player_id):
                    cards[game_id] = self._card(match, player_id, game_id in unseen)
                elif match.setup.previous:  # A seat is kept for them, and the offer is on the last game.
                    wanted.append(match.setup.previous)
            await asyncio.sleep(0)  # There may be hundreds, and moves must not wait for them.
        return sorted((card for card in cards.values() if card["open"]), key=urgency)

    async def is_paired(self, game_id: str) -> bool:
        return any(match.policy.paired for match in await self._games.get_many([game_id]))

    async def card(self, player_id: str, game_id: str) -> Json | None:
        """None unless they have a seat in it, or were challenged to it."""
        for match in await self._games.get_many([game_id]):
            if _is_for(match, player_id):
                unseen = match.status == "over" and await self._database.read(
                    queries.is_unseen, player_id, game_id
                )
                return self._card(match, player_id, unseen)
        return None

    def _card(self, match: Match, player_id: str, unseen: bool) -> Json:
        attendance = self._presence.attendance(match)
        return card_of(match, player_id, unseen, self._games.lifetimes, attendance, self._time.now())


def _is_for(match: Match, player_id: str) -> bool:
    return bool(match.seats_held_by(player_id)) or challenged_id(match) == player_id
