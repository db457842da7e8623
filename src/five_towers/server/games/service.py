"""Seeing and playing games. Each method that gives a view gives the caller's own, and raises Refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from five_towers.match import commands, permissions
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.match.views import Surroundings
from five_towers.rules.json_values import Json
from five_towers.server.feed.open_games import OpenGames
from five_towers.server.feed.service import Feeds
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games.new_games import NewGames
from five_towers.server.ladder.service import Ladders
from five_towers.server.live.background import Background
from five_towers.server.live.bus import Bus
from five_towers.server.live.events import EventHandlers
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.live.rooms import Watcher
from five_towers.server.live.searches import Searches
from five_towers.server.live.spectators import Spectators
from five_towers.server.player import Player
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.uptime import PlayTime
from five_towers.solo.updates import whole_view


class Games:
    def __init__(
        self,
        database: Database,
        time: PlayTime,
        live: LiveGames,
        events: EventHandlers,
        presence: Presence,
        searches: Searches,
        new_games: NewGames,
        open_games: OpenGames,
        feeds: Feeds,
        ladders: Ladders,
        bus: Bus,
        background: Background,
    ) -> None:
        self._database, self._time, self._live, self._events = database, time, live, events
        self._presence, self._searches, self._new_games = presence, searches, new_games
        self._open, self._feeds, self._background = open_games, feeds, background
        self._ladders, self._spectators = ladders, Spectators(live.rooms, bus)
        self.get, self.change, self.look = live.get, live.change, presence.look

    def surroundings(self, match: Match) -> Surroundings:
        attendance, watching = self._presence.attendance(match), self._spectators.counts[match.setup.id]
        return Surroundings(self._time.now(), attendance, self._searches.is_getting_ready(match), watching)

    async def unfinished(self, player_id: str) -> list[Json]:
        return [
            card for card in await self._open.cards(player_id) if card["status"] != "over" and card["yours"]
        ]

    async def open(self, game_id: str, player_id: str | None, seat: int | None, hidden: bool) -> Match:
        """For a player who is about to be shown it. Unless it is `hidden`, a face-down hand is turned up."""
        match = await self._live.get(game_id)
        permissions.check_own_seat(match, player_id, seat)
        if player_id and not hidden and match.yet_to_come(player_id):
            return (await self._live.change(game_id, commands.Come(player_id))).after
        return match

    def view(self, match: Match, player_id: str | None, seat: int | None = None) -> Json:
        return whole_view(match, player_id, seat, self.surroundings(match))

    async def join(self, player: Player, game_id: str, invite: str | None, value: str, hidden: bool) -> Json:
        match = await self._new_games.join(player, game_id, invite, value)
        self._spectators.recount(game_id)
        if match.started and (match.policy.ends_seeks or match.setup.previous or match.setup.is_challenge):
            await self._events.settle()
        if match.yet_to_come(player.id):
            match = await self.open(game_id, player.id, None, hidden)
        return self.view(match, player.id)

    async def command(self, game_id: str, command: commands.BySeat) -> Json:
        before, _, match = await self._live.change(game_id, command)
        if before.status == "waiting":
            await self._events.settle()  # A rematch that is called off is no longer on offer.
            self._feeds.refresh(command.player_id)  # They may have left their seat.
        return self.view(match, command.player_id, command.seat)

    async def claim(self, game_id: str, player_id: str, seat: int | None) -> Json:
        attendance = self._presence.attendance(await self._live.get(game_id))
        return await self.command(game_id, commands.Claim(player_id, seat, attendance))

    async def say(self, game_id: str, player_id: str, seat: int | None, message: str) -> Json:
        seated = [holder.player_id for holder in (await self._live.get(game_id)).holders if holder.player_id]
        blockers = await self._database.read(friend_queries.blockers_among, player_id, seated)
        return await self.command(game_id, commands.Say(player_id, seat, message, blockers))

    async def discard(self, game_id: str, player_id: str) -> None:
        match = await self._live.get(game_id)
        permissions.seat_of(match, player_id)
        if not match.policy.discard:
            raise Refused("cannot_discard_rated" if match.policy.binding else "cannot_discard")
        await self._ladders.erase_game(match, player_id)
        self._feeds.refresh(player_id)

    def turn_up(self, game_id: str, watcher: Watcher) -> None:
        """Soon, turn up the hand of a player who is looking. That shows the game to its watchers again."""

        async def work() -> None:
            try:
                await self.open(game_id, watcher.player_id, None, hidden=False)
            except Unavailable:
                watcher.dismiss(Refused("database_unavailable"))

        self._background.start(work())

    @contextmanager
    def watching(self, game_id: str, watcher: Watcher) -> Iterator[None]:
        """For as long as a socket is open, on a game that has just been read."""
        self._presence.enter(game_id, watcher)
        self._after_coming_or_going(game_id, watcher.player_id)
        try:
            with self._presence.visit(watcher.player_id):
                yield
        finally:
            self._presence.leave(game_id, watcher)
            self._after_coming_or_going(game_id, watcher.player_id)

    def _after_coming_or_going(self, game_id: str, player_id: str | None) -> None:
        self._spectators.recount(game_id)
        if match := self._live.rooms.open(game_id).match:
            self._feeds.came_or_went(match, player_id)
