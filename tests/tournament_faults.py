"""Tournaments that are played while servers fail, and the check that nothing was paired twice or lost."""

import time
from collections import Counter
from itertools import count

from sqlalchemy import func, select

from five_towers import records
from five_towers.records import proof
from five_towers.server.store.tables import games
from tests.errands import check_nothing_is_left
from tests.faults import Crowd
from tests.servers import Client, eventually
from tests.tournaments import check_against_the_games

PLAYERS, ROUNDS, ARENA_GAMES = 7, 4, 12


class Evenings(Crowd):
    """Each thread runs one tournament after another, a Swiss and an arena by turns, on any of the servers."""

    def __init__(self, servers, threads, seed):
        super().__init__(servers, threads, seed)
        self.seen = {}
        """For each tournament, every pairing that was ever shown, by game."""
        self.results = {}
        """For each game, the result that its last request was answered with."""
        self.finished, self._numbers = [], count()

    def _play(self, chooser):
        while True:
            self._one_tournament(chooser, "arena" if next(self._numbers) % 2 else "swiss")

    def _one_tournament(self, chooser, kind):
        def ask(token, method, path, **body):
            return self.http(chooser, token, method, path, **body)[1]

        organiser, *players = (
            ask(None, "POST", "/players", name=f"P{number}")["token"] for number in range(PLAYERS + 1)
        )
        terms = {"format": kind, "rounds": ROUNDS, "minutes": 60, "clock": "5+3", "break_seconds": 0}
        path = "/tournaments/" + ask(organiser, "POST", "/tournaments", name="Night", **terms)["id"]
        seen, tokens = self.seen.setdefault(path, {}), {}
        for token in players:
            tokens[ask(token, "POST", f"{path}/join")["you"]["entrant"]] = token
            if len(tokens) == PLAYERS - 1:  # The last one comes late.
                ask(organiser, "POST", f"{path}/start")
        while (view := ask(organiser, "GET", path))["status"] != "over":
            shown = {game["id"]: (game["round"], game["players"]) for game in view["games"]}
            assert seen.items() <= shown.items(), "a pairing was lost or changed"
            seen |= shown
            assert all(game["result"] == self.results.get(game["id"]) for game in view["games"]), view
            if kind == "arena" and len(shown) >= ARENA_GAMES:
                ask(organiser, "POST", f"{path}/end")
            in_play = [game for game in view["games"] if not game["result"]]
            for game in chooser.sample(in_play, min(len(in_play), chooser.randint(2, 3))):
                self._finish(chooser, game["id"], [tokens[entrant] for entrant in game["players"]])
            if not in_play:
                time.sleep(0.02)
        if kind == "swiss":
            assert (view["round"], len(view["games"])) == (ROUNDS, ROUNDS * (PLAYERS // 2))
        self.finished.append(path)

    def _finish(self, chooser, game, tokens):
        """One action, and then a resignation or an agreed draw."""
        path, result = f"/games/{game}", chooser.choice(["1", "2", "draw"])
        view = self.http(chooser, tokens[0], "GET", path)[1]
        self.commitments[game] = view["commitment"]
        self.http(chooser, tokens[0], "POST", f"{path}/actions", action="skip", step=view["step"])
        for token in tokens if result == "draw" else [tokens[2 - int(result)]]:
            self.http(chooser, token, "POST", f"{path}/{'draw' if result == 'draw' else 'resign'}")
        self.results[game] = result
        self.acknowledged += 1

    def check(self):
        """Once play has stopped and a server is up. Returns how many there were of each thing."""
        assert self.faults == [], self.faults[0]
        client, totals = Client(self.servers[0]), Counter(tournaments=len(self.finished))
        check_nothing_is_left(self.servers[0])
        for path, seen in self.seen.items():
            view = eventually(lambda: self._at_rest(client, path))  # noqa: B023
            check_against_the_games(client, view)
            stored = {game["id"]: game for game in view["games"]}
            assert seen.items() <= {id_: (g["round"], g["players"]) for id_, g in stored.items()}.items()
            dealt = select(func.count()).where(games.c.tournament == view["id"])
            assert self.servers[0].sql(lambda c: c.scalar(dealt)) == len(stored), "a game of no round"  # noqa: B023
            for game in stored.keys() & self.results.keys():
                assert stored[game]["result"] == self.results[game]
                (record,) = records.read(client.get(f"/api/games/{game}/record").text)
                proof.verify(record.game, record.tags, self.commitments[game])
            totals.update(rounds=view["round"], results=len(stored.keys() & self.results.keys()))
        return totals

    @staticmethod
    def _at_rest(client, path):
        """The tournament, unless it may be about to pair."""
        view = client.get(f"/api{path}").json()
        free = sum(not row["playing"] for row in view["standings"])
        due = free == len(view["standings"]) or (
            view["format"] == "arena" and free > 2 and not view["closed"]
        )
        return view if view["status"] != "playing" or not due else None
