"""What one game's start or end does to others. This is a handler of events.

A game on the clock ends its players' other seeks, and a rematch that starts or lapses settles its offer.
A challenge that is accepted ends any that crossed it.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from sqlalchemy import Connection

from five_towers.match.commands import Command, SettleRematch, Withdraw
from five_towers.match.events import GameEvent
from five_towers.match.log import Setup
from five_towers.match.policy import policy_of
from five_towers.server.games import queries
from five_towers.server.live.games import LiveGames
from five_towers.server.store import logs


class RelatedGames:
    def __init__(self, games: LiveGames) -> None:
        self._games = games

    def handle(self, connection: Connection, events: Sequence[GameEvent]) -> Callable[[], None]:
        game_ids = [event.game_id for event in events if event.kind in ("started", "ended")]
        started = {event.game_id for event in events if event.kind == "started"}
        setups = logs.setups_of(connection, game_ids) if game_ids else []
        commands = [found for setup in setups for found in _commands(connection, setup, setup.id in started)]
        return self._games.change_within(connection, dict(commands))


def _commands(connection: Connection, setup: Setup, started: bool) -> Iterator[tuple[str, Command]]:
    if setup.previous:
        yield setup.previous, SettleRematch(setup.id, started or queries.was_played(connection, setup.id))
    if started and setup.is_challenge:
        yield from ((game_id, Withdraw()) for game_id in _crossing(connection, setup))
    if started and policy_of(setup).ends_seeks:
        for player_id in filter(None, logs.players_of(connection, [setup.id])[setup.id]):
            for seek in queries.quick_games(connection, player_id, "waiting"):
                if seek.invite and not policy_of(seek).slow:
                    yield seek.id, Withdraw()


def _crossing(connection: Connection, setup: Setup) -> list[str]:
    """The challenges on the same terms that this one's opponent has sent to its maker."""
    seated = logs.players_of(connection, [setup.id])[setup.id]
    first_to_join = logs.tail(connection, setup.id, 0)[0].seat or 1
    received = queries.received(connection, seated[first_to_join - 1] or "")
    others = logs.setups_of(connection, [each.game_id for each in received if each.maker_id in seated])
    terms = attrgetter("clock", "variants", "rated")
    return [other.id for other in others if terms(other) == terms(setup)]
