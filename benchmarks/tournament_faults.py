"""Kill servers while they run tournaments, and check that no round is paired twice and no result is lost.

    .venv/dev/bin/python -m benchmarks.tournament_faults [--kills N]

docs/performance.md has the results.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from benchmarks.forked import ForkedServer
from five_towers.cpu import precompile
from five_towers.server.store.tables import tournaments
from tests.errands import count, look, waiting
from tests.postgres import Postgres
from tests.tournament_faults import Evenings

AT_ONCE = 3
"""Tournaments."""
LONGEST_LIFE = 6
"""In results."""
LONGEST_DELAY = 0.3
"""Seconds from a result to the kill. It covers handling that result, and pairing the round after it."""


def kill_often(name: str, address: str, nodes: int, folder: Path, kills: int) -> None:
    chooser, seen = random.Random(name), Counter[str]()
    with ExitStack() as running:
        servers = [running.enter_context(ForkedServer(folder, address)) for _ in range(nodes)]
        with Evenings(servers, AT_ONCE, name) as evenings:
            for _ in range(kills):
                evenings.wait_for(chooser.randint(1, LONGEST_LIFE))
                time.sleep(chooser.random() * LONGEST_DELAY)
                victim = chooser.choice(servers)
                victim.kill()
                due = look(
                    victim, lambda connection: count(connection, tournaments, tournaments.c.due_at <= 0)
                )
                seen.update({"with an event open": waiting(victim)[1] > 0, "with a tournament due": due > 0})
                victim.start()
            evenings.wait_for(10)
        totals = evenings.check()
    print(
        f"{name}: nothing paired twice or lost in {dict(totals)}, through {kills} kills: {dict(seen)}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Check that tournaments outlast kill -9.")
    parser.add_argument("--kills", type=int, default=60, help="on each database")
    kills = parser.parse_args().kills
    if precompile.is_due():  # Or every server would begin it again.
        precompile.warm_up()
    with tempfile.TemporaryDirectory() as name:
        kill_often("SQLite", f"sqlite:///{name}/games.sqlite", 1, Path(name), kills)
        with Postgres() as postgres:
            kill_often("PostgreSQL, two nodes", postgres.new_database(), 2, Path(name), kills)


if __name__ == "__main__":
    main()
