"""Imports, rematches and deletions that go on while a server is killed. None may be left half done."""

import secrets
from collections import Counter

import httpx
from sqlalchemy import func, select, text

from five_towers.server.store import players as store_players
from five_towers.server.store import sqlite
from five_towers.server.store.database import file_of
from five_towers.server.store.tables import events, games, jobs, players, seats
from tests.servers import eventually

IMPORTED = 45
"""Three of the parts that an import is stored in."""
LIVE_GAMES = 5

LEFT_OVER = {
    "seats of a deleted player": "seats WHERE player_id NOT IN (SELECT id FROM players)",
    "tokens of a deleted player": "tokens WHERE player_id NOT IN (SELECT id FROM players)",
    "seats of no game": "seats WHERE game_id NOT IN (SELECT id FROM games)",
    "entries of no game": "entries WHERE game_id NOT IN (SELECT id FROM games)",
    "games without a log": "games WHERE id NOT IN (SELECT game_id FROM entries)",
    "offers of no game": """entries WHERE kind = 'rematch' AND text != ''
        AND text NOT IN (SELECT id FROM games)""",
    "rematches never offered": """games WHERE mode = 'online' AND invite IS NULL AND tournament IS NULL
        AND id NOT IN (SELECT text FROM entries WHERE kind = 'rematch')""",
    "results that no event told of": """seats JOIN games ON id = game_id WHERE mode = 'online'
        AND result IN ('won', 'lost', 'drawn') AND player_id IS NOT NULL AND news IS NULL""",
}


def look(server, query):
    """Without writing, so that after a kill it is the server that recovers the database."""
    if not (path := file_of(server.database)):
        return server.sql(query)
    with sqlite.reading(path) as connection:
        return query(connection)


def count(connection, table, *conditions):
    return connection.scalar(select(func.count()).select_from(table).where(*conditions))


def waiting(server):
    """How many stored jobs and events there are."""
    return look(server, lambda connection: (count(connection, jobs), count(connection, events)))


def left_over(server):
    found = look(server, lambda c: {what: count(c, text(rows)) for what, rows in LEFT_OVER.items()})
    return {what: rows for what, rows in found.items() if rows}


def in_files(server, name):
    """Which of a SQLite database's files hold this text."""
    path = file_of(server.database)
    files = [path, sqlite.beside(path, "-wal")] if path else []
    return [file.name for file in files if file.exists() and name.encode() in file.read_bytes()]


def record_file(name, games, unfinished=0):
    start = f'[Player1 "{name}"]\n'
    over = '[Result "2"]\n[Termination "resignation"]\n'
    return "".join(f"{start}{over * (n >= unfinished)}\n0. +FWS +SSM\n1. F@a0 stop\n\n" for n in range(games))


class Errands:
    """For one of a crowd's threads: a player's whole life, again and again, against a single server."""

    def __init__(self, crowd):
        self.crowd, self.server, self.done = crowd, crowd.servers[0], Counter()
        self.in_flight = None
        self.gone = []
        """The ids of players whose deletion has been seen to be complete."""

    def __call__(self, chooser):
        friend = self._ask(chooser, None, "POST", "/players")["token"]
        while True:
            name, token = self._new_player(chooser)
            imported = self._import(chooser, token, name)
            shared = [self._game(chooser, friend, token) for _ in range(LIVE_GAMES)]
            shared += [self._rematch(chooser, friend, token, game) for game in shared[:2]]
            self._delete(chooser, token, name, shared, imported)

    def _ask(self, chooser, token, method, path, **body):
        return self.crowd.http(chooser, token, method, path, **body)[1]

    def _once(self, chooser, kind, token, method, path, **more):
        """Its answer, or None if it was cut off. Either way, a server is up when this returns."""

        def send(client):
            try:
                response = client.request(method, f"/api{path}", **more)
            except httpx.ConnectError:
                raise
            except httpx.TransportError:
                return 200, None
            assert response.is_success or response.status_code == 503, response.text
            return 200, response if response.is_success else None

        self.in_flight = kind
        response = self.crowd.insist(chooser, token, send)[1]
        self.in_flight = None
        self.done[kind if response else f"{kind} cut off"] += 1
        if not response:
            self._ask(chooser, None, "GET", "/address")
        return response

    def _new_player(self, chooser):
        while True:
            name = f"Leaver {secrets.token_hex(6)}"
            if made := self._once(chooser, "players", None, "POST", "/players", json={"name": name}):
                return name, made.json()["token"]

    def _import(self, chooser, token, name):
        file = record_file(name, IMPORTED, unfinished=2)
        answered = self._once(chooser, "imports", token, "POST", "/history", content=file)
        stored = look(self.server, lambda c: count(c, games, games.c.tags.contains(name)))
        assert stored == IMPORTED or not (stored or answered), f"an import left {stored} games"
        return stored

    def _game(self, chooser, maker, joiner):
        made = self._ask(chooser, maker, "POST", "/games", mode="online")
        self._ask(chooser, joiner, "POST", f"/games/{made['id']}/join", invite=made["invite"])
        return made["id"]

    def _rematch(self, chooser, friend, token, game):
        self._ask(chooser, token, "POST", f"/games/{game}/resign")
        offered = self._once(chooser, "rematches", friend, "POST", f"/games/{game}/rematch")
        following = self._ask(chooser, token, "POST", f"/games/{game}/rematch")["id"]
        assert not offered or offered.json()["id"] == following, "an offer was lost"
        if chooser.random() < 0.5:
            self._ask(chooser, token, "POST", f"/games/{following}/join")
        return following

    def _delete(self, chooser, token, name, shared, imported):
        player = look(self.server, lambda connection: store_players.find(connection, token))

        def theirs(connection):
            return (
                count(connection, players, players.c.id == player.id),
                count(connection, seats, seats.c.player_id == player.id),
                count(connection, games, games.c.tags.contains(name)),
                count(connection, games, games.c.id.in_(shared), games.c.status != "over"),
            )

        before = after = look(self.server, theirs)
        assert before[2] == imported, "an import changed after it was looked at"
        while any(after):
            answered = self._once(chooser, "deletions", token, "DELETE", "/me")
            after = look(self.server, theirs)
            assert not any(after) or (after == before and not answered), f"a deletion left {after}"
        assert look(self.server, lambda c: count(c, games, games.c.id.in_(shared))) == len(shared)
        eventually(lambda: not in_files(self.server, name), seconds=60)
        self.gone.append(player.id)

    def check(self):
        assert not look(self.server, lambda c: count(c, players, players.c.id.in_(self.gone)))


def check_nothing_is_left(server):
    """Once play has stopped and the server is up."""
    eventually(lambda: waiting(server) == (0, 0), seconds=60)
    assert left_over(server) == {}
