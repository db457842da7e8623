"""Whether web push holds up moves, and how soon it is sent (docs/performance.md). All on loopback.

.venv/dev/bin/python -m benchmarks.notifications
"""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from tests.push_service import PushService
from tests.servers import Server

ROUNDS, GAMES = 20, 20
PAUSE_SECONDS = 0.02
"""Between moves, so that about 40 notifications a second are under way."""


def play_round(server: Server, service: PushService | None) -> tuple[list[float], list[float]]:
    """The seconds that each move took, and those from each move until the service had its notification."""
    moves: list[float] = []
    delays: list[float] = []
    games = [server.under_way(clock="3d") for _ in range(GAMES)]
    time.sleep(0.3)  # Until the events of setting them up are handled.
    devices = [service.subscribe(bo) if service else None for _, _, bo in games]
    steps = [ada.view(game)["step"] for game, ada, _ in games]
    for (game, ada, _), device, step in zip(games, devices, steps, strict=True):
        began = time.perf_counter()

        def answer(began: float = began) -> tuple[int, dict[str, Any]]:
            delays.append(time.perf_counter() - began)
            return 201, {}

        if device:
            device.answers = [answer]
        ada.command(game, "actions", action="skip", step=step).raise_for_status()
        moves.append(time.perf_counter() - began)
        time.sleep(PAUSE_SECONDS)
    for device in filter(None, devices):
        assert device.next()["kind"] == "your_turn"
    return moves, delays


def main() -> None:
    plain: list[float] = []
    pushed: list[float] = []
    delays: list[float] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        PushService() as service,
        Server(Path(folder), push_services=service.url) as server,
    ):
        print(f"The first notification, which starts the worker: {max(play_round(server, service)[1]):.1f} s")
        for _ in range(ROUNDS):
            plain += play_round(server, None)[0]
            moves, arrivals = play_round(server, service)
            pushed += moves
            delays += arrivals
    for name, at in (("median", 9), ("95th percentile", 18)):
        without, with_push = (quantiles(times, n=20)[at] for times in (plain, pushed))
        print(f"A move's {name}: {1000 * without:.1f} ms, and {with_push / without:.2f} times that with push")
    print(f"From a move to the push service, median of {len(delays)}: {median(delays):.2f} s")


if __name__ == "__main__":
    main()
