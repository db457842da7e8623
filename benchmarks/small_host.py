"""A server on a small machine: its memory, its idle writes, and its waits in a crowd (docs/performance.md).

    .venv/dev/bin/python -m benchmarks.small_host [PART ...]

Memory is the proportional set size of all its processes. Linux only, since it reads /proc.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from five_towers import Game
from five_towers.cpu import Cpu
from five_towers.records import Record
from five_towers.workers import cores
from scripts.environment import prepare
from tests.push_service import PushService
from tests.servers import Server, at_once, play_out
from tests.tournaments import Club

CROWD = 30
IDLE_SECONDS = 600
FIRST_DEAL = 7_000_000


@contextmanager
def served(cold: bool = False, limit: Sequence[str] = (), **settings: object) -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), **settings, **({"cache": folder} if cold else {}))
        server.command[:1] = [
            *limit,
            prepare("run"),
        ]  # Numba would load some of the test tools.
        with server:
            yield server


def processes(pid: int) -> list[int]:
    found = [pid]
    with suppress(OSError):
        for path in Path(f"/proc/{pid}/task").glob("*/children"):
            found += [each for child in path.read_text().split() for each in processes(int(child))]
    return found


def summed(server: Any, file: str, field: str) -> int:
    total = 0
    for pid in processes(server.process.pid):
        with suppress(OSError):
            total += sum(
                map(int, re.findall(rf"(?m)^{field}: +(\d+)", Path(f"/proc/{pid}/{file}").read_text()))
            )
    return total


def megabytes(server: Any) -> int:
    return summed(server, "smaps_rollup", "Pss") >> 10


@contextmanager
def peak(server: Any, label: str) -> Iterator[None]:
    seen, done = [], threading.Event()

    def watch() -> None:
        while not done.wait(0.1):
            seen.append(megabytes(server))

    threading.Thread(target=watch).start()
    try:
        yield
    finally:
        done.set()
    print(f"{label}: {max(seen)} MB at the peak")


def imported(client: Any, count: int) -> list[str]:
    games = [Game(seed=FIRST_DEAL + number) for number in range(count)]
    for game in games:
        while seat := game.state.to_act:
            game.play(Cpu("casual").choose(game.view(seat)))
    return list(client.post("/api/history", content="\n".join(str(Record(g)) for g in games)).json()["games"])


def review_waits(client: Any, game: str) -> tuple[float, float]:
    """Until there is something to read, and until it is whole."""
    started, first = time.monotonic(), None
    while not (answer := client.command(game, "review").json())["review"]:
        first = first or (answer["outline"] and time.monotonic() - started)
        time.sleep(0.25)
    return first or time.monotonic() - started, time.monotonic() - started


def hint_seconds(client: Any) -> float:
    game, started = client.create("local", position="1SF/2WS/1F/2S/- FWSM/FWS 1 9 0")["id"], time.monotonic()
    client.get(f"/api/games/{game}/hint").raise_for_status()
    return time.monotonic() - started


def memory() -> None:
    with PushService() as push, served(push_services=push.url) as server:
        with peak(server, "Every feature"):
            me = server.account("Host")
            device = push.subscribe(me)
            me.post("/api/me/push/test")
            device.next()
            games = imported(me, 200)
            play_out(me.create("cpu", level="master")["id"], [me])
            at_once(partial(hint_seconds, me), *(partial(review_waits, me, game) for game in games[:2]))
            me.post("/api/analysis", json={"position": "1F/2S/-/-/- FW/S 1 3 0"}).raise_for_status()
            club = Club(server, "Ada Bo Cy Di", rounds=1)
            club.organise("start")
            club.finish_round()
            for path in (f"/api/tournaments/{club.id}/results?format=xlsx", "/api/history/record"):
                me.get(path).raise_for_status()
        time.sleep(10)
        written = summed(server, "io", "write_bytes")
        time.sleep(IDLE_SECONDS + 10)
        rate = (summed(server, "io", "write_bytes") - written) * 3600 / (IDLE_SECONDS + 10) / 1e6
        print(f"After ten idle minutes: {megabytes(server)} MB. Written meanwhile: {rate:.2f} MB an hour")


def first_start() -> None:
    with served(cold=True) as server, peak(server, "A first start, which compiles"):
        play_out((me := server.player()).create("cpu", level="master")["id"], [me])


def crowd() -> None:
    for label, count in (("one process", 1), ("the default", 0)):
        with served(cpu_processes=count) as server:
            me = server.player()
            waits = at_once(*(partial(review_waits, me, game) for game in imported(me, CROWD)))
            first, whole = zip(*waits, strict=True)
            print(
                f"{CROWD} reviews at once on {label}: the last outline after {max(first):.1f} s, "
                f"the median review after {statistics.median(whole):.1f} s, the last after {max(whole):.1f} s"
            )


def busy() -> None:
    def waits(server: Any) -> tuple[float, float]:
        me = server.player()
        hint_seconds(me)
        return statistics.median(hint_seconds(me) for _ in range(5)), review_waits(me, imported(me, 1)[0])[1]

    with served() as server:
        alone = waits(server)
        others = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(cores())]
        try:
            beside = waits(server)
        finally:
            for other in others:
                other.kill()
    for label, quick, slow in zip(("A hint", "A review"), alone, beside, strict=True):
        print(f"{label}, with every core busy: {slow:.2f} s, {slow / quick:.1f} times as long")


def limited() -> None:
    for size, cold in ((512, False), (512, True), (400, False)):
        with served(cold, ["prlimit", f"--as={size << 20}"]) as server:
            me = server.player()
            game, started = me.create("local")["id"], time.monotonic()
            while (answer := me.get(f"/api/games/{game}/hint")).json().get("code") == "cpu_compiling":
                time.sleep(0.25)
            label = f"A hint in {size} MB of address space{', on a first start' * cold}"
            print(f"{label}: {answer.status_code} after {time.monotonic() - started:.1f} s")
            print(*(line for line in server.log.read_text().splitlines() if "ERROR" in line), sep="\n")


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part for part in (memory, first_start, crowd, busy, limited)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; all by default")
    os.environ.pop("FIVE_TOWERS_PLAY_OUTS", None)
    for name in parser.parse_args().parts or PARTS:
        PARTS[name]()
