"""Real servers for tests, and clients of them."""

import json
import os
import random
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import httpx
from sqlalchemy import create_engine, select, update
from websockets.sync.client import connect

from five_towers import Rules, State
from five_towers.match import changes
from five_towers.match.commands import Join
from five_towers.match.log import Holder
from five_towers.match.state import Match
from five_towers.server.http import schemas
from five_towers.server.store import appends
from five_towers.server.store import players as store_players
from five_towers.server.store.tables import installation, uptime
from five_towers.server.store.uptime import wall_time

ORPHAN = re.compile(
    r'Traceback.*\n  File "<string>".*\n  File .* in spawn_main\n(?: .*\n)*(?:EOF|FileNotFound)Error'
)
"""What a worker process prints if its server was killed while starting it."""


def eventually(check, seconds=20):
    """The first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


def at_once(*calls):
    """The results of calls that all start together."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def joined_game(holders, position=None, secret=None, now=0, **options):
    """The change that makes a game, with every player in it seated."""
    rules = State.from_position(position).rules if position else Rules(players=len(holders))
    terms = changes.Terms(options.pop("rules", rules), position=position, **options)
    game = changes.new_game(holders, terms, wall_time(), now)
    if secret:
        blank = Match.blank(game.after.setup._replace(secret=secret), tuple(holders))
        game = changes.Change(blank, [], blank)
    for holder in holders:
        if holder.player_id:
            game = game.then(Join(holder), now)
    return game


class Server:
    """A `five-towers serve` process on loopback."""

    def __init__(self, folder, database=None, **settings):
        self.database = database or f"sqlite:///{folder / 'games.sqlite'}"
        self.log = folder / f"server-{id(self)}.log"
        self.settings, self.port, self.process = settings, 0, None
        self.command = [sys.executable, "-m", "five_towers", "serve"]

    def start(self):
        variables = {f"FIVE_TOWERS_{name.upper()}": str(value) for name, value in self.settings.items()}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port), "--database", self.database],
                env=os.environ | variables,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        found = re.search(r":(\d+)", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self.start()

    def __exit__(self, *failure):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate()
        assert "Traceback" not in ORPHAN.sub("", self.log.read_text()), self.log.read_text()
        assert "SAWarning" not in self.log.read_text(), self.log.read_text()

    @cached_property
    def cookie(self):
        """The name of the one that holds a token."""
        return f"five_towers_{self.sql(lambda connection: connection.scalar(select(installation.c.id)))}"

    def visitor(self):
        return Client(self)

    def player(self, name=None):
        return Client(self, self.visitor().post("/api/players", json={"name": name}).json()["token"])

    def account(self, username, password="a long password", **more):
        client = self.player()
        made = client.post("/api/account", json={"username": username, "password": password, **more})
        client.recovery_code = made.raise_for_status().json()["recovery_code"]
        return client

    def pair(self, **options):
        """An online game that has started: its id, then seats 1 and 2."""
        one, two = self.player("Ada"), self.player("Bo")
        game = one.create("online", **options)
        two.command(game["id"], "join", invite=game["invite"])
        return game["id"], one, two

    def under_way(self, **options):
        """The same once each has had a turn, so that clocks run and absence loses. Seat 1 is to act."""
        game, one, two = self.pair(**options)
        one.act(game, "skip")
        two.act(game, "skip")
        return game, one, two

    def sql(self, work):
        engine = create_engine(self.database.replace("postgresql:", "postgresql+psycopg:"))
        try:
            with engine.begin() as connection:
                return work(connection)
        finally:
            engine.dispose()

    def skip_ahead(self, seconds):
        """Move play time on, for every game. It returns once the server has noticed."""
        earlier = update(uptime).values(downtime=uptime.c.downtime - round(seconds * 1000))
        beats = {self.sql(lambda connection: connection.scalar(earlier.returning(uptime.c.seen_at)))}

        def beaten_twice():
            beats.add(self.sql(lambda connection: connection.scalar(select(uptime.c.seen_at))))
            return len(beats) > 2

        eventually(beaten_twice)

    def plant(self, position, seats, secret=None, **options):
        """Store a game that starts from a position. Each seat is a Client or a level.

        It has no event for its start, which the server would find and announce at some later moment.
        """

        def work(connection):
            players = [
                store_players.find(connection, s.token) if isinstance(s, Client) else None for s in seats
            ]
            holders = [p.holder if p else Holder(level=s) for p, s in zip(players, seats, strict=True)]
            now = wall_time() - connection.scalar(select(uptime.c.downtime))
            game = joined_game(holders, position, secret, now, **options)
            appends.append(connection, [appends.Append.of(game, None)._replace(events=())])
            return game.after.setup.id

        return self.sql(work)


class Client:
    """A program that uses the API. It keeps no cookies, and checks every view against the schema."""

    _http = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_keepalive_connections=0))

    def __init__(self, server, token=None):
        self.server, self.token = server, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def request(self, method, path, headers=None, **more):
        request = httpx.Request(
            method, self.server.url + path, headers=self.headers | (headers or {}), **more
        )
        return self._http.send(request)

    def get(self, path, **more):
        return self.request("GET", path, **more)

    def post(self, path, **more):
        return self.request("POST", path, **more)

    def create(self, mode=None, **options):
        return self.post("/api/games", json={"mode": mode, **options}).raise_for_status().json()

    def view(self, game, seat=None):
        view = self.get(f"/api/games/{game}", params={"seat": seat} if seat else {}).raise_for_status().json()
        assert schemas.View.model_validate(view).model_dump(mode="json") == view
        return view

    def command(self, game, name, **body):
        return self.post(f"/api/games/{game}/{name}", json=body)

    def act(self, game, *actions):
        for action in actions:
            response = self.command(game, "actions", action=action, step=self.view(game)["step"])
            assert response.status_code == 200, response.text
        return response.json()

    def socket(self, game, query="", **more):
        return self.connect(f"/api/games/{game}/live{query}", **more)

    def feed(self, query=""):
        return self.connect(f"/api/me/live{query}", max_queue=None)

    def connect(self, path, **more):
        url = f"ws://127.0.0.1:{self.server.port}{path}"
        return connect(url, additional_headers=self.headers, proxy=None, **more)


def heard(socket, wanted=lambda message: True):
    """The next message that is wanted."""
    while not wanted(message := json.loads(socket.recv(timeout=20))):
        pass
    return message


def play_out(game, clients, seed=0):
    """Random actions by whichever of these clients is to act, to the end of the game."""
    chooser = random.Random(seed)
    while not (view := clients[0].view(game))["outcome"]:
        mover = next((c for c in clients if view["to_act"] in c.view(game)["yours"]), None)
        if mover and (legal := mover.view(game, view["to_act"])["legal"]):
            mover.act(game, chooser.choice(legal))
    return view


def seeking(client):
    """The clock of each player who waits for an unrated quick match."""
    return [seek["clock"] for seek in client.get("/api/lobby").json()["seeks"]]
