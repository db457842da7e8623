"""A player's feed: all that is open for them, and then each change. It shows public facts only.

Other nodes are told `feed GAME KIND SEAT PLAYER...` for an event, with a word for each seat, and
`refeed PLAYER` for a change that is in no game's log.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from sqlalchemy import Connection

from five_towers.match.events import GameEvent
from five_towers.match.policy import policy_of
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.server.feed import queries
from five_towers.server.feed.open_games import OpenGames
from five_towers.server.live.background import Background
from five_towers.server.live.bus import LISTENING, Bus
from five_towers.server.live.games import LiveGames
from five_towers.server.live.pacing import Pacer
from five_towers.server.live.presence import Presence
from five_towers.server.live.rooms import Reader
from five_towers.server.player import Player
from five_towers.server.store import game_lists, logs
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable

BACKLOG = 200
"""Changes kept for a client that is not reading. Then they give way to one `open` message."""
CALLS_A_SECOND, CALLS_AT_ONCE = 100, 32
"""Of players to a tournament's games. Each at once opens a socket or a page, and a round has hundreds."""
_NOBODY = "-"
_EVERYTHING = ("open", "")


class Subscription:
    __slots__ = ("but", "pending", "player_id", "reader", "telling")

    def __init__(self, player_id: str, reader: Reader, but: str | None = None) -> None:
        """`but` is a game whose turns the reader follows by other means, or is `all`."""
        self.player_id, self.reader, self.but = player_id, reader, but
        self.pending: list[tuple[str, str]] = []
        """The type and the game of each message that has yet to be made."""
        self.telling = False


class Feeds:
    def __init__(
        self,
        database: Database,
        games: LiveGames,
        open_games: OpenGames,
        presence: Presence,
        bus: Bus,
        background: Background,
    ) -> None:
        self._database, self._games, self._open, self._presence = database, games, open_games, presence
        self._bus, self._background = bus, background
        self._subscriptions: defaultdict[str, list[Subscription]] = defaultdict(list)
        self._calls = Pacer(CALLS_A_SECOND, CALLS_AT_ONCE)
        bus.on("feed", self._hear)
        bus.on("refeed", lambda player_id: self._start_over(player_id))
        bus.on("revoked", lambda player_id: self._dismiss(player_id))
        bus.on(LISTENING, lambda: self._start_over(*self._subscriptions))

    @contextmanager
    def reading(self, player: Player, reader: Reader, but: str | None) -> Iterator[None]:
        """For as long as a feed's socket is open."""
        subscription = Subscription(player.id, reader, but)
        self._subscriptions[player.id].append(subscription)
        self._queue(subscription, *_EVERYTHING)
        listed = self._presence.bots.one_more(player.id) if player.kind == "bot" else nullcontext()
        try:
            with self._presence.visit(player.id), listed:
                yield
        finally:
            subscription.pending.clear()
            self._subscriptions[player.id].remove(subscription)
            if not self._subscriptions[player.id]:
                del self._subscriptions[player.id]

    def refresh(self, player_id: str) -> None:
        """After a change to a player's games that causes no event, such as an import."""
        self._bus.say("refeed", player_id)

    async def renamed(self, player_id: str) -> None:
        """Their name is in their opponents' feeds too."""
        game_ids = await self._database.read(game_lists.unfinished, player_id)
        seated = await self._database.read(logs.players_of, game_ids)
        for other in {player_id}.union(*(filter(None, players) for players in seated.values())):
            self.refresh(other)

    def came_or_went(self, match: Match, player_id: str | None) -> None:
        """A player's socket at this game has opened or closed, which changes the time that they have."""
        if player_id and match.policy.claims and match.to_act in match.seats_of(player_id):
            self._bus.say("feed", match.setup.id, "presence", "0", player_id)

    async def mark_seen(self, player_id: str, game_id: str, version: int) -> None:
        version = min(version, (await self._games.get(game_id)).version)
        await self._database.write_briefly(queries.mark_seen, player_id, game_id, version)
        self._bus.say("feed", game_id, "seen", "0", player_id)

    def handle(self, connection: Connection, events: Sequence[GameEvent]) -> Callable[[], None]:
        """The handler of events: it keeps results and offers until they are seen, and tells open feeds."""
        notable = sorted(event for event in events if event.kind in ("ended", "offered", "unaccepted"))
        if notable:
            _keep_as_news(connection, notable)
        players = logs.players_of(connection, list({event.game_id for event in events}))
        lines = [
            ("feed", game_id, kind, str(seat or 0), *(player or _NOBODY for player in players[game_id]))
            for game_id, _, kind, seat in events
            if game_id in players
        ]
        return self._bus.say_with(connection, lines)

    def _hear(self, game_id: str, kind: str, seat: str, *players: str) -> None:
        for player_id in dict.fromkeys(players):
            for subscription in self._subscriptions.get(player_id, ()):
                if kind not in ("turn_passed", "presence") or subscription.but not in (game_id, "all"):
                    own = seat != "0" and players[int(seat) - 1] == player_id
                    self._queue(subscription, _type_of(kind, own), game_id)

    def _start_over(self, *player_ids: str) -> None:
        for player_id in player_ids:
            for subscription in self._subscriptions.get(player_id, ()):
                self._queue(subscription, *_EVERYTHING)

    def _dismiss(self, player_id: str) -> None:
        for subscription in self._subscriptions.get(player_id, ()):
            subscription.reader.dismiss(Refused("token_revoked"))

    def _queue(self, subscription: Subscription, kind: str, game_id: str) -> None:
        subscription.pending.append((kind, game_id))
        if len(subscription.pending) > BACKLOG:
            subscription.pending[:] = [_EVERYTHING]
        if not subscription.telling:
            subscription.telling = True
            self._background.start(self._tell(subscription))

    async def _tell(self, subscription: Subscription) -> None:
        """Each message is made from the game as it stands by then, so the last one is never out of date."""
        player_id, reader = subscription.player_id, subscription.reader
        try:
            while subscription.pending:
                kind, game_id = subscription.pending.pop(0)
                if kind == "started" and await self._open.is_paired(game_id):
                    await self._calls.wait()
                if not game_id:
                    reader.send({"type": kind, "games": await self._open.cards(player_id)})
                elif card := await self._open.card(player_id, game_id):
                    reader.send({"type": kind, "game": game_id, "summary": card})
                await reader.drained()
        except Unavailable:
            reader.dismiss(Refused("database_unavailable"))
        finally:
            subscription.telling = False


def _keep_as_news(connection: Connection, events: Sequence[GameEvent]) -> None:
    setups = logs.setups_of(connection, [event.game_id for event in events])
    kept = {setup.id for setup in setups if policy_of(setup).news or policy_of(setup).binding}
    for game_id, version, kind, by in events:
        if game_id in kept:
            queries.add(connection, game_id, version, but_seat=by, unplayed=kind == "unaccepted")


def _type_of(kind: str, own_seat: bool) -> str:
    if kind in ("started", "ended"):
        return kind
    if kind == "challenged" and own_seat:
        return "challenge"
    if kind == "turn_passed" and own_seat:
        return "your_turn"
    return "offer" if kind == "offered" and not own_seat else "update"
