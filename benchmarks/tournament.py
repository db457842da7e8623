"""A whole Swiss of 256 bots, beside other games (docs/performance.md). Run it on a quiet machine.

.venv/dev/bin/python -m benchmarks.tournament [--bots N] [--think SECONDS] [--arena] [--postgresql]
"""

import argparse
import asyncio
import itertools
import multiprocessing
import os
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import aiohttp
from sqlalchemy import Connection

from benchmarks.tournament_bots import Heard, play
from five_towers.bots.client import Client, new_session
from five_towers.cpu import precompile
from five_towers.server.accounts import queries as account_queries
from five_towers.server.store import players
from tests.postgres import Postgres
from tests.servers import Server
from tests.tournaments import Club, check_against_the_games

OTHER_GAMES, OTHER_PACE = 50, 0.5
"""Games outside the tournament, and the mean seconds between the actions of each."""
QUIET_SECONDS = 20
"""Before the tournament, and again after it."""
Sample = tuple[float, float]
"""When an action was sent, and how long it took to reach the opponent."""


async def other_games(session: aiohttp.ClientSession, root: str, samples: list[Sample]) -> None:
    """One random game after another, over sockets with patches, as browsers play."""
    visitor = Client(session, root)
    tokens = [(await visitor.once("POST", "/players", {}))["token"] for _ in range(2)]
    maker, joiner = map(visitor.signed, tokens)
    while True:
        game = await maker.once("POST", "/games", {"mode": "online"})
        await joiner.once("POST", f"/games/{game['id']}/join", {"invite": game["invite"]})
        url = f"{root}/api/games/{game['id']}/live?patches=1"
        one, two = (session.ws_connect(url, headers={"Authorization": f"Bearer {each}"}) for each in tokens)
        async with one as first, two as second:
            sockets = (first, second)
            views = [await after_step(socket, -1) for socket in sockets]
            while seat := views[0]["to_act"]:
                await asyncio.sleep(random.uniform(0, 2 * OTHER_PACE))
                own, other, step = seat - 1, 2 - seat, views[0]["step"]
                move, began = {"action": random.choice(views[own]["legal"]), "step": step}, time.monotonic()
                await sockets[own].send_json(move)
                views[other] = await after_step(sockets[other], step)
                samples.append((began, time.monotonic() - began))
                views[own] = await after_step(sockets[own], step)


async def after_step(socket: aiohttp.ClientWebSocketResponse[Any], step: int) -> dict[str, Any]:
    while (message := dict(await socket.receive_json())).get("step", -1) <= step:
        assert message["type"] != "error", message
    return message


def percentile_99(samples: Sequence[Sample]) -> float:
    return 1000 * statistics.quantiles([taken for _, taken in samples], n=100)[-1]


def report_rounds(view: dict[str, Any], heard: Heard, began: float) -> None:
    """A round is one write, so all of it is stored by the time that any bot hears of it."""
    waits = []
    for _, group in itertools.groupby(view["games"], lambda game: game["round"]):
        games = [game["id"] for game in group]
        told = [at for game in games for at in heard.started[game]]
        waits.append((min(told) - began, max(told) - began))
        began = max(min(heard.ended[game]) for game in games)
    for name, seconds in zip(("the first bot has", "every bot has"), zip(*waits, strict=True), strict=True):
        each = ", ".join(f"{wait:.2f}" for wait in seconds)
        print(f"Seconds from the start, or from a round's last result, until {name} its game: {each}")


def report_arena(view: dict[str, Any], heard: Heard) -> None:
    free_since, waits = dict[int, float](), []
    for game in view["games"]:
        for entrant in game["players"]:
            if entrant in free_since:
                waits.append(max(heard.started[game["id"]]) - free_since[entrant])
            free_since[entrant] = min(heard.ended[game["id"]])
    median = statistics.median(waits)
    print(f"Seconds from a result to the next game: median {median:.2f}, most {max(waits):.2f}")


async def measure(club: Club, tokens: list[str], think: float) -> None:
    loop, samples, root = asyncio.get_running_loop(), list[Sample](), club.server.url
    # The bots stand for programs on other machines, so they take only the time that is left over.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), os.nice, (19,)) as process:
        async with new_session() as session, asyncio.TaskGroup() as tasks:
            others = [tasks.create_task(other_games(session, root, samples)) for _ in range(OTHER_GAMES)]
            await asyncio.sleep(3)
            samples.clear()
            await asyncio.sleep(QUIET_SECONDS)
            entering = time.monotonic()
            bots = loop.run_in_executor(process, play, root, club.id, tokens, think)
            organiser = Client(session, root, club.organiser.token)
            while (await organiser.once("GET", f"/tournaments/{club.id}"))["entrants"] < len(tokens):
                await asyncio.sleep(1)
            await asyncio.sleep(2)
            began = time.monotonic()
            await organiser.once("POST", f"/tournaments/{club.id}/start")
            heard = await bots
            ended = time.monotonic()
            await asyncio.sleep(QUIET_SECONDS)
            for task in others:
                task.cancel()
    view = club.view()
    check_against_the_games(club.organiser, view)
    assert {game["reason"] for game in view["games"]}.isdisjoint({"abandonment", "timeout", "resignation"})
    print(
        f"{len(tokens)} bots played {len(view['games'])} games in {ended - began:.0f} s, "
        f"at {heard.actions / (ended - began):.0f} actions a second. The standings equal the games."
    )
    if view["format"] == "swiss":
        report_rounds(view, heard, began)
    else:
        report_arena(view, heard)
    quiet = [sample for sample in samples if not entering <= sample[0] <= ended]
    busy = [sample for sample in samples if began <= sample[0] <= ended]
    beside, alone = percentile_99(busy), percentile_99(quiet)
    print(
        f"Other games' 99th percentile: {beside:.1f} ms of {len(busy)} actions, against "
        f"{alone:.1f} ms of {len(quiet)} quiet ones: {beside / alone:.1f}x. "
        f"The slowest took {1000 * max(taken for _, taken in busy):.0f} ms."
    )
    slowest = max(taken for at, taken in samples if entering <= at < began)
    print(f"Before the start, while all the bots entered at once, the slowest took {1000 * slowest:.0f} ms.")


def new_bot(connection: Connection, number: int) -> str:
    """Its token. It has no password, since hashing hundreds would take longer than the tournament."""
    player, token = players.create(connection, "Bot")
    account_queries.register(connection, player.id, f"Bot-{number}", "bot", "", "")
    return token


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--think", type=float, default=1, help="a bot's mean seconds for an action")
    parser.add_argument("--arena", action="store_true", help="of one minute, in place of the Swiss")
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    if precompile.is_due():
        precompile.warm_up()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(Postgres()).new_database() if options.postgresql else None
        server = stack.enter_context(Server(folder, database, max_requests=1_000_000))
        tokens = server.sql(lambda connection: [new_bot(connection, n) for n in range(options.bots)])
        club = Club(server, format="arena" if options.arena else "swiss", rounds=options.rounds, minutes=1)
        asyncio.run(measure(club, tokens, options.think))


if __name__ == "__main__":
    main()
