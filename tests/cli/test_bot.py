"""`five-towers bot`, as a process of its own against a real server."""

import os
import signal
import subprocess
import sys

import pytest

from five_towers.bots.addresses import read_address
from five_towers.bots.room import Opponent, Room
from tests.hosting.commands import five_towers
from tests.servers import Server, eventually
from tests.tournaments import Club, ends

MOODY = """
import time

class Moody:
    def choose(self, view):
        if view.rules.capture:
            raise KeyError("no idea")
        if view.rules.swaps == 1:
            time.sleep(600)
        return "F@center" if view.rules.swaps == 2 else "skip"
"""


class Bot:
    """The command. All that it writes is in `said`."""

    def __init__(self, folder, *arguments):
        (folder / "moody.py").write_text(MOODY)
        self._output = folder / f"said-{id(self)}.txt"
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "five_towers", "bot", "moody:Moody", *arguments],
                cwd=folder,
                env=os.environ | {"XDG_DATA_HOME": str(folder / "data")},
                stdout=output,
                stderr=output,
            )

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.kill()
        self.process.wait()

    @property
    def said(self):
        return self._output.read_text()

    def says(self, text):
        eventually(lambda: text in self.said or self.process.poll() is not None, seconds=60)
        assert text in self.said, self.said


def challenge(player, opponent="Moody", **terms):
    return player.post("/api/games", json={"opponent": opponent, **terms}).raise_for_status().json()["id"]


def exchange(player, game):
    """The player takes a turn, and the bot answers it."""
    eventually(lambda: player.view(game)["legal"])
    player.act(game, "skip")
    eventually(lambda: player.view(game)["legal"])


def online(server):
    return [bot["username"] for bot in server.visitor().get("/api/lobby").json()["bots"]]


def test_a_bot_plays_up_to_its_limit_and_picks_up_after_either_side_restarts(tmp_path):
    with Server(tmp_path) as server:
        options = ("--server", f"{server.url}/lobby", "--games", "2")
        ada, bo, cy = (server.player(name) for name in ("Ada", "Bo", "Cy"))
        with Bot(tmp_path, *options) as bot:
            bot.says("Moody is online")
            assert online(server) == ["Moody"]
            first, another = challenge(ada), challenge(ada)
            bot.says("against Ada (untimed) waits for room")
            second, third = challenge(bo), challenge(cy)
            bot.says("against Cy (untimed) waits for room")
            exchange(ada, first)
            exchange(bo, second)
            assert {player["kind"] for player in ada.view(first)["players"]} == {"guest", "bot"}
            assert cy.view(third)["status"] == ada.view(another)["status"] == "waiting"
            ada.command(another, "abort")
            bo.command(second, "resign")
            bot.says("Won against Bo (untimed) by resignation")
            exchange(cy, third)

            server.kill()
            bot.says("No connection")
            server.start()
            exchange(ada, first)
        eventually(lambda: not online(server))

        cy.act(third, "skip")
        with Bot(tmp_path, *options) as bot:
            bot.says("Picked up the game against Cy")
            eventually(lambda: cy.view(third)["legal"])
            assert "Made the bot account" not in bot.said
            bot.process.send_signal(signal.SIGINT)
            assert bot.process.wait(20) == 0
            assert "which the next start picks up: 2." in bot.said
        (kept,) = (tmp_path / "data").rglob("*.json")
        assert kept.stat().st_mode & 0o077 == 0


def test_one_that_raises_stalls_or_cheats_loses_only_that_game_and_plays_its_tournament(tmp_path, server):
    club, ada = Club(server, "Bo", rounds=1), server.player("Ada")
    link = f"{server.url}/tournaments/{club.id}"
    with Bot(tmp_path, "--tournament", link, "--name", "Moody-one", "--move-seconds", "1.5") as bot:
        bot.says("Moody-one is online")
        assert club.row("Moody-one")["kind"] == "bot"
        (paired,) = club.organise("start")["games"]
        exchange(club.players["Bo"], paired["id"])
        games = {}
        for variants, why in {
            "swaps=1": "took more than 1.5 s (moody.py, line 9)",
            "capture": "crashed with KeyError: 'no idea' (moody.py, line 7)",
            "swaps=2": "played the illegal action",
        }.items():
            game = games[why] = challenge(ada, "Moody-one", variants=variants)
            if eventually(lambda game=game: (view := ada.view(game))["status"] != "waiting" and view)[
                "legal"
            ]:
                ada.act(game, "skip")
        for why, game in games.items():
            bot.says(why)
            assert eventually(lambda game=game: ada.view(game)["result"]) == "won"

        exchange(club.players["Bo"], paired["id"])
        club.resign(paired["id"], "Bo")
        assert ends(club)["standings"][0]["name"] == "Moody-one"
        bot.says("Club night is over. Place 1 of 2. Points: 1.")
        ada.command(games["played the illegal action"], "rematch").raise_for_status()
        eventually(lambda: bot.said.count("Playing against Ada (untimed, swaps=2)") == 2)


def test_each_opponent_has_a_share_and_so_have_all_guests():
    room = Room("random", 8, 1)

    def challenge_eight_times(name, kind):
        who, before = frozenset({Opponent(name, kind)}), len(room.active)
        for game in (f"{name} {n}" for n in range(8)):
            room.opponents[game] = who
            if room.has_place_for(who):
                room.active.add(game)
        return len(room.active) - before

    assert challenge_eight_times("Ada", "guest") == 2
    room.active |= room.opponents.keys()  # As if all of hers had woken from idling.
    assert [challenge_eight_times(name, "guest") for name in ("Bo", "Cy", "Di")] == [2, 2, 0]
    assert [challenge_eight_times(name, "account") for name in ("Ed", "Flo")] == [2, 0]


def test_bad_input_gets_one_line(tmp_path, server, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    person = server.account("No-bot")
    for cause, arguments in {
        "cannot load nowhere:Bot": ("nowhere:Bot", "--server", server.url),
        "a bot cannot play as a person": ("random", "--server", server.url, "--token", person.token),
        "address looks like": ("random", "--server", "ftp://127.0.0.1"),
        "That is not a token": ("random", "--server", server.url, "--token", "two words"),
    }.items():
        result = five_towers("bot", *arguments)
        assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (1, 1, True), (
            result.stderr
        )
    assert five_towers("bot", "random").exit_code == 2


@pytest.mark.parametrize(
    ("typed", "roots", "tournament"),
    [
        (" 192.168.1.5:8555 ", ["http://192.168.1.5:8555"], None),
        ("Example.org/towers/", ["https://example.org/towers", "https://example.org"], None),
        ("<http://[::1]:80/#invite=secret>", ["http://[::1]"], None),
        ("laptop.local:8555/tournaments/a-B_1/projector", ["http://laptop.local:8555"], "a-B_1"),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, roots, tournament):
    assert read_address(typed) == (roots, tournament)
