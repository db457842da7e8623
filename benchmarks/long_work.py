"""Whether long work holds up moves or hints (docs/performance.md). Run it on a quiet machine.

.venv/dev/bin/python -m benchmarks.long_work [--postgresql]
"""

import argparse
import json
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from five_towers import Game, Rules
from five_towers.cpu import precompile
from five_towers.records import Record
from tests.postgres import Postgres
from tests.servers import Client, Server, eventually, heard

GAMES_IN_A_FILE, FILES = 2000, 3
QUIET_SECONDS = 15
Sample = tuple[float, float]
"""When a request began, and when it was answered."""


def random_game(seed: int, rules: Rules | None = None) -> Game:
    game, chooser = Game(rules, seed=seed), random.Random(seed)
    while not game.state.outcome:
        game.play(chooser.choice(game.state.legal_actions()))
    return game


def moves(server: Server) -> Iterator[Sample]:
    """Online games over the socket, from sending an action until the opponent sees it."""
    while True:
        game, *players = server.pair()
        with ExitStack() as stack:
            sockets = [stack.enter_context(player.socket(game, "?patches=1")) for player in players]
            views = [heard(socket) for socket in sockets]
            while seat := views[0]["to_act"]:
                step, began = views[seat - 1]["step"], time.perf_counter()
                action = random.choice(views[seat - 1]["legal"])
                sockets[seat - 1].send(json.dumps({"actions": [action], "step": step}))
                views = [heard(socket, lambda view, step=step: view["step"] > step) for socket in sockets]
                yield began, time.perf_counter()
                time.sleep(0.01)


def hints(server: Server) -> Iterator[Sample]:
    player = server.player()
    game = server.plant("1SS/2S/1W/-/- FWS/WSS 1 5 0", [player, "novice"])
    while True:
        began = time.perf_counter()
        player.get(f"/api/games/{game}/hint").raise_for_status()
        yield began, time.perf_counter()
        time.sleep(0.2)


def analyse(client: Client, game: Game) -> None:
    """As the analysis board does at each step, without a pause."""
    first = next(at for at, state in enumerate(game.states) if state.position())
    body = {"position": game.states[first].position(), "actions": game.history[first:-1]}
    until = time.monotonic() + QUIET_SECONDS
    while time.monotonic() < until:
        for path in ("/api/analysis/board", "/api/analysis"):
            client.post(path, json=body).raise_for_status()


def sign_in(server: Server) -> None:
    """Eight devices at once, without a pause."""
    until = time.monotonic() + QUIET_SECONDS

    def repeat(number: int) -> None:
        body = {"username": f"Player{number}", "password": "a long password"}
        server.player().post("/api/account", json=body).raise_for_status()
        device = server.visitor()
        while time.monotonic() < until:
            device.post("/api/sessions", json=body).raise_for_status()

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(repeat, range(8)))


def long_work(owner: Client, reviewer: Client) -> dict[str, Callable[[], object]]:
    starts = range(0, FILES * GAMES_IN_A_FILE, GAMES_IN_A_FILE)
    files = ["\n".join(str(Record(random_game(s + n))) for n in range(GAMES_IN_A_FILE)) for s in starts]
    longest = max((random_game(seed, Rules(swaps=1)) for seed in range(50)), key=lambda game: game.state.turn)
    (reviewed,) = reviewer.post("/api/history", content=str(Record(longest))).json()["games"]
    patient = {"timeout": {"read": None}}
    total = f"{FILES * GAMES_IN_A_FILE:,}"
    return {
        f"{FILES} imports of {GAMES_IN_A_FILE:,} games": lambda: [
            owner.post("/api/history", content=text, extensions=patient).raise_for_status() for text in files
        ],
        f"an export of {total} games": lambda: owner.get("/api/history/record").raise_for_status(),
        f"deleting a player with {total} games": lambda: owner.request(
            "DELETE", "/api/me", extensions=patient
        ).raise_for_status(),
        "eight people signing in, over and over": lambda: sign_in(owner.server),
        "the analysis of a long line, over and over": lambda: analyse(reviewer, longest),
        f"the review of a game of {longest.state.turn} turns": lambda: eventually(
            lambda: reviewer.command(reviewed, "review").json()["review"], 300
        ),
    }


def measure(server: Server) -> None:
    work = {"nothing": lambda: time.sleep(QUIET_SECONDS)} | long_work(server.player(), server.player())
    samples: dict[str, list[Sample]] = {"move": [], "hint": []}
    spans: dict[str, Sample] = {}

    def probe(kind: str, requests: Iterator[Sample]) -> None:
        while len(spans) < len(work):
            samples[kind].append(next(requests))

    with ThreadPoolExecutor() as threads:
        probes = [threads.submit(probe, "move", moves(server)), threads.submit(probe, "hint", hints(server))]
        try:
            eventually(lambda: len(samples["hint"]) > 3, 120)
            for name, run in work.items():
                began = time.perf_counter()
                run()
                spans[name] = began, time.perf_counter()
        finally:
            work.clear()
        for finished in probes:
            finished.result()

    def slowest(kind: str, name: str) -> float:
        first, last = spans[name]
        return max(ended - began for began, ended in samples[kind] if began < last and ended > first)

    for name, (began, ended) in spans.items():
        figures = [
            f"slowest {kind} {1000 * slowest(kind, name):.0f} ms "
            f"({slowest(kind, name) / slowest(kind, 'nothing'):.1f}x)"
            for kind in samples
        ]
        print(f"Beside {name}, for {ended - began:.0f} s: {', '.join(figures)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    precompile.warm_up()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = None
        if parser.parse_args().postgresql:
            database = stack.enter_context(Postgres()).new_database()
        measure(stack.enter_context(Server(folder, database, max_requests=1_000_000)))


if __name__ == "__main__":
    main()
