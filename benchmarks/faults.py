"""Kill the server, crash PostgreSQL and fill the disk under load, and check that nothing is lost.

    .venv/dev/bin/python -m benchmarks.faults

The full disk is a small tmpfs, so that part needs root on Linux. docs/hosting.md has the results.
"""

import argparse
import os
import random
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from tests.faults import Crowd
from tests.postgres import Postgres
from tests.servers import Server, eventually

PLAYERS = 8


def endure(name: str, servers: list[Any], rounds: int, fault: Callable[[Any], None]) -> None:
    chooser = random.Random(name)
    with ExitStack() as running:
        for server in servers:
            running.enter_context(server)
        with Crowd(servers, PLAYERS, name) as crowd:
            for _ in range(rounds):
                crowd.wait_for(chooser.randrange(20, 120))
                fault(crowd)
            crowd.wait_for(50)
        crowd.check()
    print(f"{name}: {rounds} rounds, {crowd.acknowledged} actions, none lost, repeated or redrawn")
    print(f"  meanwhile: {dict(crowd.refusals)}", flush=True)


def kill(crowd: Any) -> None:
    crowd.servers[0].kill()
    crowd.servers[0].start()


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


def main() -> None:
    parser = argparse.ArgumentParser(description="Check that faults lose nothing.")
    parser.add_argument("--rounds", type=int, default=50, help="of kill -9, on each database")
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as name, Postgres() as postgres:
        folder, address = Path(name), postgres.new_database()

        def crash(crowd: Any) -> None:
            postgres.stop()
            until_refused(crowd)
            postgres.start()

        endure("kill -9, SQLite", [Server(folder)], rounds, kill)
        endure("kill -9, PostgreSQL", [Server(folder, address)], rounds, kill)
        endure("PostgreSQL crash, two nodes", [Server(folder, address) for _ in range(2)], 3, crash)
        if os.geteuid() == 0:
            full_disk(folder)
        else:
            print("full disk: not run, since mounting one needs root")


if __name__ == "__main__":
    main()
