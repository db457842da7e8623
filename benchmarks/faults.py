"""Kill the server, crash PostgreSQL and fill the disk under load, and check that nothing is lost.

    .venv/dev/bin/python -m benchmarks.faults

The full disk is a small tmpfs, so that part needs root on Linux. docs/performance.md has the results.
"""

import argparse
import itertools
import os
import random
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from benchmarks.forked import ForkedServer
from five_towers.cpu import precompile
from five_towers.server.live.events import GATHER_SECONDS
from five_towers.server.ratings import queries as rating_queries
from tests.errands import look, waiting
from tests.faults import Crowd
from tests.postgres import Postgres
from tests.servers import Server, eventually

PARTS = ("sqlite", "postgresql", "ratings", "crash", "disk")
PLAYERS = 8
ERRANDS = 2
RIVALS = 4
LONGEST_LIFE = 16
"""In acknowledged actions, so that a busy machine does as much between kills as an idle one."""
AIMED = 0.2
"""The share of kills that come early if an import or a deletion is part way through."""
PATIENT = 0.1
"""The share that wait until an import or a deletion has just been acknowledged."""
KILLS_ON_ONE_DATABASE = 100


def endure(name: str, servers: list[Any], rounds: int, fault: Callable[[Any], None]) -> None:
    chooser = random.Random(name)
    with ExitStack() as running:
        for server in servers:
            running.enter_context(server)
        with Crowd(servers, PLAYERS, name, rivals=2) as crowd:
            for _ in range(rounds):
                crowd.wait_for(chooser.randrange(20, 120))
                fault(crowd)
            crowd.wait_for(50)
        crowd.check()
    print(f"{name}: {rounds} rounds, {crowd.acknowledged} actions, none lost, repeated or redrawn")
    print(f"  meanwhile: {dict(crowd.refusals)}", flush=True)


def wait_to_kill(crowd: Any, chooser: random.Random) -> None:
    crowd.wait_for(1)

    def answered() -> int:
        return sum(errands.done["imports"] + errands.done["deletions"] for errands in crowd.errands)

    lot, before = chooser.random(), answered()
    aimed, patient = lot < AIMED, lot > 1 - PATIENT
    last = crowd.acknowledged + (2 * LONGEST_LIFE if aimed else chooser.randrange(LONGEST_LIFE))
    give_up = time.monotonic() + 120
    while (answered() == before if patient else crowd.acknowledged < last) and not crowd.faults:
        assert time.monotonic() < give_up, "play has stopped"
        in_flight = {errands.in_flight for errands in crowd.errands}
        if aimed and in_flight & {"imports", "deletions"} and waiting(crowd.servers[0])[0]:
            return
        time.sleep(0.005)


def kill_often(name: str, address: str, folder: Path, kills: int) -> Counter[str]:
    """On one database, which is then checked. Returns what happened."""
    chooser, seen = random.Random(name), Counter[str]()
    with ForkedServer(folder, address) as server:
        with Crowd([server], PLAYERS // 2, name, ERRANDS) as crowd:
            for _ in range(kills):
                wait_to_kill(crowd, chooser)
                crowd.retrying.clear()  # Clients that knock at a closed port would only slow its start.
                server.kill()
                jobs, events = waiting(server)
                seen.update({"kills": 1, "kills with a job open": jobs > 0, "with an event open": events > 0})
                server.start()
                crowd.retrying.set()
            crowd.wait_for(10)
        crowd.check()
    return sum((errands.done for errands in crowd.errands), seen + Counter(actions=crowd.acknowledged))


def kill_in_batches(name: str, new_database: Callable[[], str], folder: Path, kills: int) -> None:
    """Each line is the total so far, so a run that is stopped early still gives a figure."""
    total = Counter[str]()
    for done in range(0, kills, KILLS_ON_ONE_DATABASE):
        total += kill_often(
            f"{name} {done}", new_database(), folder, min(KILLS_ON_ONE_DATABASE, kills - done)
        )
        print(f"kill -9, {name}: nothing lost or half done in {dict(sorted(total.items()))}", flush=True)


def kill_while_rating(name: str, address: str, nodes: int, folder: Path, kills: int) -> None:
    """Three accounts end rated games against each other, on any node, while one node after another dies."""
    chooser, uncounted = random.Random(name), 0
    with ExitStack() as running:
        servers = [running.enter_context(ForkedServer(folder, address)) for _ in range(nodes)]
        with Crowd(servers, 0, name, rivals=RIVALS) as crowd:
            for _ in range(kills):
                wanted = len(crowd.rivals.ended) + chooser.randint(1, 5)
                eventually(lambda: crowd.faults or len(crowd.rivals.ended) >= wanted, seconds=60)  # noqa: B023
                time.sleep(chooser.random() * GATHER_SECONDS)  # So that some kills fall within a count.
                victim = chooser.choice(servers)
                victim.kill()
                uncounted += look(victim, lambda connection: bool(rating_queries.just_ended(connection)))
                victim.start()
        crowd.check()
    print(
        f"kill -9, {name}: {len(crowd.rivals.ended)} rated games, each counted exactly once, through "
        f"{kills} kills, {uncounted} of them with a game waiting to be counted",
        flush=True,
    )


def until_refused(crowd: Any) -> None:
    """Until players have been told that the database is unavailable."""

    def refusals() -> int:
        return sum(times for why, times in crowd.refusals.items() if "database" in why)

    before = refusals()
    eventually(lambda: refusals() > before + 20, seconds=120)


def full_disk(folder: Path) -> None:
    disk = folder / "disk"
    disk.mkdir()

    def fill(crowd: Any) -> None:
        with suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
            while filler.write(bytes(65536)):
                pass
        until_refused(crowd)
        (disk / "filler").unlink()

    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", disk], check=True)
    try:
        endure("full disk, SQLite", [Server(folder, f"sqlite:///{disk}/games.sqlite")], 3, fill)
    finally:
        subprocess.run(["umount", disk], check=True)


def crash_postgresql(folder: Path) -> None:
    with Postgres() as postgres:

        def crash(crowd: Any) -> None:
            postgres.stop()
            until_refused(crowd)
            postgres.start()

        address = postgres.new_database()
        endure("PostgreSQL crash, two nodes", [Server(folder, address) for _ in range(2)], 3, crash)


def main() -> None:
    parser = argparse.ArgumentParser(description="Check that faults lose nothing.")
    parser.add_argument(
        "--rounds", type=int, default=1000, help="of kill -9, on each database; a tenth for ratings"
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    options = parser.parse_args()
    if precompile.is_due():  # Or every server would begin it again.
        precompile.warm_up()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "sqlite" in options.only:
            files = (f"sqlite:///{folder}/{number}.sqlite" for number in itertools.count())
            kill_in_batches("SQLite", lambda: next(files), folder, options.rounds)
        if "postgresql" in options.only:
            with Postgres() as postgres:
                kill_in_batches("PostgreSQL", postgres.new_database, folder, options.rounds)
        if "ratings" in options.only:
            kills = max(1, options.rounds // 10)
            kill_while_rating("SQLite", f"sqlite:///{folder}/ratings.sqlite", 1, folder, kills)
            with Postgres() as postgres:
                kill_while_rating("PostgreSQL, two nodes", postgres.new_database(), 2, folder, kills)
        if "crash" in options.only:
            crash_postgresql(folder)
        if "disk" in options.only and os.geteuid() == 0:
            full_disk(folder)
        elif "disk" in options.only:
            print("full disk: not run, since mounting one needs root")


if __name__ == "__main__":
    main()
