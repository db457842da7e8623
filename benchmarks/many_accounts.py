"""Whether requests slow down as accounts pile up: 100,000 against 10,000 (docs/performance.md).

.venv/dev/bin/python -m benchmarks.many_accounts [--postgresql]
"""

import argparse
import http.client
import random
import secrets
import string
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from sqlalchemy import Connection, insert, text

from benchmarks.scale import real_game, timed
from five_towers.match.clocks import DAY
from five_towers.server.player import Player
from five_towers.server.ratings.model import Change, Stored
from five_towers.server.ratings.skill import Skill
from five_towers.server.store import tables, tokens
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import wall_time
from tests.postgres import Postgres
from tests.servers import Server

SIZES = (10_000, 100_000)
ASKED = 100
"""How many accounts are looked at. Each has ten public games, and the others have one between two."""
ROUTES = {
    "a profile": "/api/players/{}",
    "its graph": "/api/players/{}/graph",
    "its games": "/api/players/{}/games",
    "the leaderboard": "/api/leaderboard",
    "a search for a name": "/api/players?q={}",
    "a search for one letter": "/api/players?q={:.1}",
}


def rating_for(player: Player, games: int) -> Stored:
    """Half are provisional, and some of the rest have been away for long enough to become so."""
    skill = Skill(random.gauss(1450, 150), random.uniform(45, 155))
    at = wall_time() - random.randrange(365) * DAY
    until = 0 if skill.provisional else at + skill.settled_for()
    return Stored(player.id, "standard", *skill, games, 0, 0, int(player.kind == "bot"), at, until)


def fill(connection: Connection, size: int) -> list[tuple[str, str]]:
    """Returns the names of the accounts to look at, each with another's token."""
    names = ("".join(random.choices(string.ascii_lowercase, k=5)) + str(number) for number in range(size))
    people = [Player(secrets.token_hex(12), name, "account") for name in names]
    rows = [player._asdict() | {"name_key": player.name, "created_at": 0} for player in people]
    connection.execute(insert(tables.players), rows)

    asked, model = people[:ASKED], real_game(people[:2], finish=True)
    status, reason, results = model.after.standing()
    pairs = [(player, random.choice(people[ASKED:])) for player in asked for _ in range(10)]
    pairs += zip(people[ASKED::2], people[ASKED + 1 :: 2], strict=True)
    played = dict.fromkeys((player.id for player in people), 0)
    games, seats, entries, changes = [], [], [], []
    for at, pair in enumerate(pairs):
        game = model.after.setup._replace(id=secrets.token_urlsafe(12), created_at=at, rated=1)
        games.append(game._asdict() | {"status": status, "reason": reason})
        if at < 10 * ASKED:  # No other game's log is ever read.
            entries += [entry._asdict() | {"game_id": game.id, "at": at} for entry in model.entries]
        for seat, (player, result) in enumerate(zip(pair, results, strict=True), 1):
            played[player.id] += 1
            place = {"game_id": game.id, "seat": seat, "created_at": at}
            seats.append(place | {"player_id": player.id, "result": result})
            changes.append(Change(player.id, "standard", played[player.id], game.id, seat, at, 1450, 0, 1))
    for table, found in ((tables.games, games), (tables.seats, seats), (tables.entries, entries)):
        connection.execute(insert(table), found)
    connection.execute(insert(tables.rating_changes), [change._asdict() for change in changes])
    connection.execute(insert(tables.ratings), [rating_for(p, played[p.id])._asdict() for p in people])
    if connection.dialect.name == "postgresql":  # As autovacuum would have by now.
        connection.execute(text("ANALYZE"))
    return [
        (player.name, tokens.issue(connection, asked[place - 1].id, "device"))
        for place, player in enumerate(asked)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Time requests against the number of accounts.")
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        postgres = running.enter_context(Postgres()) if options.postgresql else None
        sites = []
        for size in SIZES:
            address = postgres.new_database() if postgres else f"sqlite:///{folder}/{size}.sqlite"
            with (
                closing(Database(address, long_work=True)) as database,
                database.engine.execution_options(writing=True).begin() as connection,
            ):
                asked = fill(connection, size)
            sites.append((running.enter_context(Server(folder, address, backups=0)).port, asked))
        for name, path in ROUTES.items():
            # The two servers take turns, and each account is asked for once.
            links = [(http.client.HTTPConnection("127.0.0.1", port), asked) for port, asked in sites]
            turns = [
                [timed(link, path.format(asked[n][0]), asked[n][1]) for link, asked in links]
                for n in range(ASKED)
            ]
            small, large = map(median, zip(*turns, strict=True))
            print(
                f"{name}: {1000 * small:.1f} ms, then {1000 * large:.1f} ms: {large / small:.2f}x", flush=True
            )


if __name__ == "__main__":
    main()
