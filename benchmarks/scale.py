"""Whether requests slow down as games pile up: 100,000 stored against 10,000 (docs/performance.md).

.venv/dev/bin/python -m benchmarks.scale [--postgresql]
"""

import argparse
import http.client
import random
import secrets
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from sqlalchemy import Connection, insert, text

from five_towers.cpu import Cpu
from five_towers.match.changes import Change
from five_towers.match.commands import CpuAct
from five_towers.server.player import Player
from five_towers.server.store import players as store_players
from five_towers.server.store import tables
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import wall_time
from tests.postgres import Postgres
from tests.servers import Server, joined_game

SIZES = (10_000, 100_000)
PLAYERS = 200
"""The same at both sizes, so each player's own history is ten times as long too."""


def real_game(pair: list[Player], finish: bool) -> Change:
    game: Change = joined_game([player.holder for player in pair], now=wall_time(), listing="public")
    while finish and (match := game.after).to_act:
        action = Cpu("novice", None).choose(match.view(match.to_act))
        game = game.then(CpuAct(action, match.step), wall_time())
    return game


def fill(connection: Connection, size: int) -> tuple[list[str], list[str]]:
    """Copies of real games, one in a hundred still being played. Returns their ids, and the tokens."""
    people = [store_players.create(connection, f"Player {number}") for number in range(PLAYERS)]
    players = [player for player, _ in people]
    models = [real_game(players[:2], finish=number > 0) for number in range(100)]
    ids = [secrets.token_urlsafe(12) for _ in range(size)]
    for first in range(0, size, len(models)):
        games, seats, entries = [], [], []
        for number, model in enumerate(models, first):
            status, reason, results = model.after.standing()
            place = {"game_id": ids[number], "created_at": number}
            games.append(
                model.after.setup._asdict()
                | {"id": ids[number], "created_at": number, "status": status, "reason": reason}
            )
            pair = enumerate(random.sample(players, 2), 1)
            seats += [
                place | {"seat": n, "player_id": player.id, "result": results[n - 1]} for n, player in pair
            ]
            entries += [entry._asdict() | {"game_id": ids[number], "at": number} for entry in model.entries]
        for table, rows in ((tables.games, games), (tables.seats, seats), (tables.entries, entries)):
            connection.execute(insert(table), rows)
    if connection.dialect.name == "postgresql":  # As autovacuum would have by now.
        connection.execute(text("ANALYZE"))
    return ids, [token for _, token in people]


def timed(link: http.client.HTTPConnection, path: str, token: str) -> float:
    start = time.perf_counter()
    link.request("GET", path, headers={"Authorization": f"Bearer {token}"})
    response = link.getresponse()
    assert response.status == 200
    response.read()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description="Time requests against the number of games stored.")
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        postgres = running.enter_context(Postgres()) if options.postgresql else None
        sites = []
        for size in SIZES:
            address = postgres.new_database() if postgres else f"sqlite:///{folder}/{size}.sqlite"
            with (
                closing(Database(address)) as database,
                database.engine.execution_options(writing=True).begin() as link,
            ):
                ids, tokens = fill(link, size)
            port = running.enter_context(Server(folder, address)).port
            sites.append((port, random.sample(ids, PLAYERS), tokens))
        for name, path in (
            ("opening a game", "/api/games/{}"),
            ("history", "/api/history"),
            ("lobby", "/api/lobby"),
        ):
            # The two servers take turns, and each game and history is asked for once, so none is cached.
            links = [http.client.HTTPConnection("127.0.0.1", port) for port, _, _ in sites]
            turns = [
                [
                    timed(link, path.format(ids[n]), tokens[n])
                    for link, (_, ids, tokens) in zip(links, sites, strict=True)
                ]
                for n in range(PLAYERS)
            ]
            small, large = map(median, zip(*turns, strict=True))
            print(
                f"{name}: {1000 * small:.1f} ms, then {1000 * large:.1f} ms: {large / small:.2f}x", flush=True
            )


if __name__ == "__main__":
    main()
