"""Playing again. An offer is the next game, made at once, with a seat kept for each player."""

import json
from contextlib import suppress

from five_towers.match import permissions, summaries
from five_towers.match.changes import Terms
from five_towers.match.commands import SetRematch, Withdraw
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games.new_games import NewGames
from five_towers.server.live.games import LiveGames
from five_towers.server.player import Player
from five_towers.server.store.database import Database


class Rematches:
    def __init__(self, database: Database, games: LiveGames, new_games: NewGames) -> None:
        self._database, self._games, self._new_games = database, games, new_games

    async def offer(self, player: Player, game_id: str) -> Match:
        """The game after this one, with the seats of `_seating`. Offers that cross get the same game."""
        match = await self._games.get(game_id)
        permissions.seat_of(match, player.id)
        if match.policy.paired:
            raise Refused("no_rematch_in_tournament")
        if not match.outcome:
            raise Refused("rematch_too_soon")
        offered = match.offers.rematch.id if match.offers.rematch else None
        for following in await self._games.get_many([offered] if offered else []):
            if not following.outcome:
                return following
        if not all(holder.name or holder.level for holder in match.holders):
            raise Refused("player_deleted")
        seated = [holder.player_id for holder in match.holders if holder.player_id]
        await self._database.read(friend_queries.check_not_blocked, player.id, seated)
        names, score = _names_given(match), match.score()
        seating = _seating(match, names)
        terms = Terms(
            match.rules,
            match.setup.clock,
            match.setup.listing,
            tags=summaries.name_tags([names[place] for place in seating]),
            previous=game_id,
            score=[score[place] for place in seating],
            rated=match.policy.rated,
        )
        new = self._new_games.prepare(player, [match.holders[place] for place in seating], terms)
        command = SetRematch(player.id, None, new.after.setup.id, replaces=offered)
        change = await self._games.change(game_id, command, self._new_games.limit_of(player), new)
        return (
            await self._games.get(new.after.setup.id) if change.entries else await self.offer(player, game_id)
        )

    async def decline(self, player: Player, game_id: str) -> None:
        """Turn down an offer, or withdraw one's own. A rematch that has begun goes on."""
        match = await self._games.get(game_id)
        permissions.seat_of(match, player.id)
        if not (offered := match.offers.rematch):
            return
        with suppress(Refused):  # It may have been discarded.
            if (await self._games.change(offered.id, Withdraw())).after.started:
                return
        await self._games.change(game_id, SetRematch(player.id, None, None, replaces=offered.id))


def _names_given(match: Match) -> list[str | None]:
    """By people who share a device, for each seat."""
    given = json.loads(match.setup.tags) if match.setup.tags and match.setup.origin != "imported" else {}
    return [given.get(f"Player{seat}") for seat in match.rules.seats]


def _seating(match: Match, names: list[str | None]) -> list[int]:
    """For each seat of the next game, its player's place in this one.

    Seats move on by one, unless that would mix up people who are told apart only by their seats' emblems.
    """
    places = list(range(len(names)))
    nameless = sum(
        not name and len(match.seats_held_by(holder.player_id)) > 1
        for name, holder in zip(names, match.holders, strict=True)
    )
    return places if nameless > 1 else places[1:] + places[:1]
