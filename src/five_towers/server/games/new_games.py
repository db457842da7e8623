"""Making games, and joining them."""

import hmac
from collections.abc import Sequence

from five_towers.match import changes
from five_towers.match.changes import Change, Terms
from five_towers.match.commands import Join
from five_towers.match.log import Holder
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.state import State
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games.queries import OneQuickGame
from five_towers.server.live.games import LiveGames
from five_towers.server.live.open_limit import OpenLimit
from five_towers.server.live.presence import Presence
from five_towers.server.player import Player
from five_towers.server.reviews.fair_play import FairPlay
from five_towers.server.store.appends import Condition
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import PlayTime, wall_time
from five_towers.solo import seating


def may_meet(player: Player, seek: Match) -> bool:
    """A quick match pairs people with people, and bots with bots."""
    return is_of_a_bot(seek) == (player.kind == "bot")


def is_of_a_bot(seek: Match) -> bool:
    return any(holder.kind == "bot" for holder in seek.holders)


class NewGames:
    def __init__(
        self,
        database: Database,
        games: LiveGames,
        time: PlayTime,
        presence: Presence,
        fair_play: FairPlay,
        max_open_games: int,
    ) -> None:
        self._database, self._games, self._time, self._presence = database, games, time, presence
        self._fair_play, self._max_open_games = fair_play, max_open_games

    def prepare(self, maker: Player, holders: Sequence[Holder], terms: Terms) -> Change:
        """A game with its maker seated, which is not stored yet."""
        now = self._time.now()
        return changes.new_game(holders, terms, wall_time(), now).then(Join(maker.holder), now)

    def limit_of(self, player: Player) -> OpenLimit:
        return OpenLimit(player.id, self._max_open_games)

    async def start(self, maker: Player, holders: Sequence[Holder], terms: Terms) -> Match:
        if terms.position and not (terms.given or terms.rated) and any(holder.level for holder in holders):
            await self._fair_play.check(maker.id, [State.from_position(terms.position)])
        return await self._games.add(self.prepare(maker, holders, terms), self.limit_of(maker))

    async def join(self, player: Player, game_id: str, invite: str | None, value: str) -> Match:
        match = await self._games.get(game_id)
        reserved = any(holder.player_id == player.id for holder in match.holders)
        is_seek = match.setup.listing == "quick" and match.status == "waiting" and not reserved
        if is_seek and not self._presence.is_open(match):
            raise Refused("seek_left")
        if is_seek and not may_meet(player, match):
            raise Refused("player_unavailable")
        if match.policy.listed and match.status == "waiting" and not reserved:
            check_asked(player, match, invite)
            seated = [holder.player_id for holder in match.holders if holder.player_id]
            await self._database.read(friend_queries.check_not_blocked, player.id, seated)
        # A seat that is kept counts among the player's open games already, unless it is a challenge's.
        conditions: list[Condition] = (
            [self.limit_of(player)] if not reserved or match.setup.is_challenge else []
        )
        if match.policy.exclusive:
            conditions.append(OneQuickGame({player.id, *filter(None, (h.player_id for h in match.holders))}))
        return (await self._games.change(game_id, Join(player.holder, invite, value), *conditions)).after

    async def play_on(self, player: Player, game_id: str, at: int, level: str, seat: int | None) -> Match:
        match = await self._games.get(game_id)
        holders, terms = seating.playing_on(player.holder, match, at, level, seat)
        await self._fair_play.check_game(player.id, match, [match.states[at]])
        return await self.start(player, holders, terms)


def check_asked(player: Player, match: Match, invite: str | None) -> None:
    """Someone who posts a game in the lobby expects a person. A bot needs its invite. Raises Refused."""
    if player.kind == "bot" and any(holder.kind in ("guest", "account") for holder in match.holders):
        given, wanted = (invite or "").encode(errors="replace"), (match.setup.invite or "-").encode()
        if not hmac.compare_digest(given, wanted):
            raise Refused("listed_for_people")
