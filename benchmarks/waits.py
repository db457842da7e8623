"""What people wait for, through each interface, beside the latest release (docs/performance.md).

    .venv/dev/bin/python -m benchmarks.waits [PART ...] [--rounds 3]

The two take turns, and each figure is the median of the rounds. Pages are loaded on a phone that is slowed
fourfold, at 1.6 Mbit/s and 150 ms. Linux only, since it reads /proc.
"""

import argparse
import statistics
import subprocess
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import latest_release, page_waits
from five_towers import Game, Rules
from five_towers.cpu import Cpu
from five_towers.records import Record

# Imported by name, so that mypy does not follow into the tests, which have no annotations.
servers = import_module("tests.servers")

Figures = Iterator[tuple[str, float]]
FIRST_DEAL = 9_000_000
PRELUDE = """import random, sys, time
from five_towers import Game
from five_towers.cpu import Cpu, hand_odds
from five_towers.records import read
def play(seed, choose):
    game = Game(seed=seed)
    while seat := game.state.to_act:
        game.play(choose(game.view(seat)))
size, chooser = int(sys.argv[1]), random.Random(0)
records = list(read(text := sys.stdin.read()))
views = [Game.replay(r.game.history[:20], r.game.state.rules).view(1) for r in records]
play(0, Cpu("expert", 0).choose)
"""
LIBRARY = {
    "random games": ("for n in range(size): play(n, lambda v: chooser.choice(v.legal_actions()))", (20, 500)),
    "games of casual": ("for n in range(size): play(n, Cpu('casual', n).choose)", (20,)),
    "reading records": ("list(read(text))", (20, 1000)),
    "writing records": ("list(map(str, records))", (1000,)),
    "hand_odds": ("for view in views: hand_odds(view, 2)", (20,)),
}
PLAIN_ROUTES = ("/api/lobby", "/api/history", "/api/leaderboard", "/api/training/puzzles/7", "/api/lessons")


class App(NamedTuple):
    python: list[str]
    server: Any
    round: int


@cache
def game_of(deal: int) -> Game:
    game = Game(Rules(swaps=None if deal % 3 else 1), FIRST_DEAL + deal)
    players = [Cpu(level, deal) for level in ("novice", "casual" if deal < 100 else "novice")]
    while seat := game.state.to_act:
        game.play(players[(seat + deal) % 2].choose(game.view(seat)))
    return game


def file_of(count: int, first: int = 0) -> str:
    return "\n".join(str(Record(game_of(first + n), {"Event": str(n)})) for n in range(count))


def timed(work: Callable[[], object], times: int = 1) -> float:
    """In milliseconds, for each."""
    start = time.perf_counter()
    for _ in range(times):
        work()
    return 1000 * (time.perf_counter() - start) / times


def work_of(server: Any) -> float:
    """The milliseconds of processor time that the server's own process has had."""
    return 10 * sum(map(float, Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]))


def library(app: App) -> Figures:
    for name, (code, sizes) in LIBRARY.items():
        for size in sizes:
            script = f"{PRELUDE}start = time.process_time()\n{code}\nprint(time.process_time() - start)"
            taken = subprocess.check_output(
                [*app.python, "-c", script, str(size)], input=file_of(size), text=True
            )
            yield f"{name}, {size}, ms each", 1000 * float(taken) / size


def commands(app: App) -> Figures:
    cases = {
        "--help": ("--help", ""),
        "replay of 1": ("replay - --json", file_of(1)),
        "replay of 2,000": ("replay - --json", file_of(2000)),
        "review of 1": ("review - --json", file_of(1, app.round)),
        "arena of 100": ("arena casual novice --games 100 --jobs 1", ""),
    }
    for name, (words, text) in cases.items():
        command = [*app.python, "-m", "five_towers", *words.split()]
        run = partial(subprocess.run, command, input=text, text=True, capture_output=True, check=True)
        yield f"{name}, ms", timed(run)


def routes(app: App) -> Figures:
    me, name = app.server.player(), f"Ada{app.round}"
    me.post("/api/history", content=file_of(40))
    for path in PLAIN_ROUTES:
        yield f"GET {path}, ms", timed(lambda path=path: me.get(path).raise_for_status(), 20)  # type: ignore[misc]
    yield "a new game, ms", timed(partial(me.create, "cpu", level="casual", seat=1), 20)
    yield "making an account, ms", timed(partial(app.server.account, name))


def files(app: App) -> Figures:
    app.server.player().post("/api/history", content=file_of(1))
    for count in (20, 2000):
        me, text = app.server.player(), file_of(count)
        for name, work in {
            "import": partial(me.post, "/api/history", content=text),
            "export": partial(me.get, "/api/history/record"),
            "import again": partial(me.post, "/api/history", content=text),
        }.items():
            yield f"{name} of {count}, ms a game", timed(lambda work=work: work().raise_for_status()) / count  # type: ignore[misc]


def review_of(me: Any, deal: int) -> tuple[float, float]:
    """Milliseconds until there is something to read, and until it is whole."""
    (game,) = me.post("/api/history", content=file_of(1, deal)).json()["games"]
    start, first = time.perf_counter(), 0.0
    while True:
        answer, taken = me.command(game, "review").json(), 1000 * (time.perf_counter() - start)
        first = first or (taken if answer["review"] or answer.get("outline") else 0)
        if answer["review"]:
            return first, taken
        time.sleep(0.04)


def advice(app: App) -> Figures:
    me, deals = app.server.player(), range(10 + 4 * app.round, 14 + 4 * app.round)
    if not app.round:
        yield "a server's first review, something to read, ms", review_of(me, 0)[0]
    first, whole = zip(*(review_of(me, deal) for deal in deals), strict=True)
    yield "a review, something to read, ms", statistics.mean(first)
    yield "a review, ms", statistics.mean(whole)
    positions = [text for deal in deals for state in game_of(deal).states if (text := state.position())]
    games = [me.create("local", position=position) for position in positions[::2]]
    hints = [partial(me.get, f"/api/games/{game['id']}/hint?seat={game['to_act']}") for game in games]
    analyses = [partial(me.post, "/api/analysis", json={"position": text}) for text in positions[::6]]
    for name, requests in (("a hint", hints), ("an analysis", analyses)):
        requests[0]().raise_for_status()
        yield f"{name}, ms", statistics.mean(map(timed, requests))


class Bystander(threading.Thread):
    """Two players in another game, who note how long each action takes."""

    def __init__(self, server: Any) -> None:
        super().__init__(daemon=True)
        self.server, self.waits, self.going = server, list[float](), True

    def run(self) -> None:
        while self.going:
            game, *players = self.server.pair()
            while self.going and not (view := players[0].get(f"/api/games/{game}").json())["outcome"]:
                skip = partial(
                    players[view["to_act"] - 1].command, game, "actions", action="skip", step=view["step"]
                )
                self.waits.append(timed(skip))
                time.sleep(0.02)


def tournament(app: App) -> Figures:
    for size in (128, 512):
        organiser, *players = (app.server.player(f"Player {n}") for n in range(size + 1))
        plan = {"name": "Open", "format": "swiss", "rounds": 5, "clock": "30+0"}
        path = "/api/tournaments/" + organiser.post("/api/tournaments", json=plan).json()["id"]
        before = work_of(app.server)
        sizes = [len(player.post(f"{path}/join").raise_for_status().content) for player in players]
        yield f"filling {size}, ms of work", work_of(app.server) - before
        yield f"the last of {size} joins, kB", sizes[-1] / 1000
        (bystander := Bystander(app.server)).start()
        for act, body in (("start", {}), ("end", {"now": True})):
            time.sleep(0.5)
            bystander.waits.clear()
            yield f"{act} of {size}, ms", timed(partial(organiser.post, f"{path}/{act}", json=body))
            time.sleep(1.5)
            yield f"{act} of {size}, another game's longest wait, ms", max(bystander.waits)
        bystander.going = False
        bystander.join()


def pages(app: App) -> Figures:
    yield from page_waits.figures(app.server, file_of(1))


def animation(app: App) -> Figures:
    yield from page_waits.frames(app.server, app.round)


PARTS = {it.__name__: it for it in (library, commands, routes, files, advice, tournament, pages, animation)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Time each feature beside the latest release.")
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--rounds", type=int, default=3)
    given, apps = parser.parse_args(), {}
    with ExitStack() as stack:
        for name, python in latest_release.pythons().items():
            subprocess.run([*python, "-m", "five_towers.cpu.precompile"], check=True, capture_output=True)
            server = servers.Server(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            server.command = [*python, "-m", "five_towers", "serve"]
            apps[name] = python, stack.enter_context(server)
        for part in given.parts:
            found = defaultdict[str, dict[str, list[float]]](lambda: defaultdict(list))
            for number in range(given.rounds):
                for name, app in apps.items():
                    for figure, value in PARTS[part](App(*app, number)):
                        found[figure][name].append(value)
            for figure, values in found.items():
                old, new = (statistics.median(values[name]) for name in apps)
                print(
                    f"{part}: {figure}: release {old:.4g}, now {new:.4g}, {new / (old or 1):.2f}x", flush=True
                )


if __name__ == "__main__":
    main()
