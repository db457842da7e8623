"""Pin the running code from outside, as a release: python -m tests.release.pin FOLDER

It writes the OpenAPI description, a database made through the API, and a transcript of a visit to that
database. The bags' secrets are in the database, so the same visit always gets the same answers.
"""

import json
import random
import sqlite3
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from tests.release.visit import Visit, open_database
from tests.servers import Client, Server, eventually, play_out

IMPORTED = '[Player1 "Zoë"]\n[Event "Club"]\n[Position "1FFWSS/2S/-/-/- M/S 1 11 0"]\n\n11. M@center\n'


def fill(server):
    """Every kind of game that a host may have stored. Returns the tokens and the games' ids."""
    ada, bo, cy = (server.player(name) for name in ("Ada", "Bo", "李"))

    def online(*others, **options):
        game = ada.create(seats=["me", *["invite"] * len(others)], **options)
        for other in others:
            other.command(game["id"], "join", invite=game["invite"], value="c0ffee").raise_for_status()
        return game["id"]

    games = {
        "finished": online(bo),
        "beaten": ada.create("cpu", level="casual")["id"],
        "fresh": online(bo, clock="30+5"),
        "slow": online(bo, clock="2d"),
        "three": online(bo, cy, variants="capture swaps=1"),
        "local": ada.create("local")["id"],
        "invite": ada.create("online")["id"],
        "imported": ada.post("/api/history", content=IMPORTED).json()["games"][0],
    }
    for name, players in (("finished", [ada, bo]), ("beaten", [ada])):
        play_out(games[name], players)
        eventually(lambda name=name: ada.command(games[name], "review").json()["review"], 90)
    ada.command(games["finished"], "rematch").raise_for_status()
    ada.act(games["slow"], "skip")
    ada.command(games["slow"], "messages", message="luck").raise_for_status()
    ada.command(games["slow"], "draw").raise_for_status()
    cy.command(games["three"], "resign").raise_for_status()
    return {"ada": ada.token, "bo": bo.token, "cy": cy.token}, games


def look_round(visit, games):
    for who in ("ada", "bo"):
        for path in ("me", "games", "history", "history/scores"):
            visit.request(who, "GET", f"/api/{path}")
    visit.request("ada", "GET", "/api/history/record")
    for name in ("slow", "three", "invite", "imported"):
        visit.request("ada", "GET", f"/api/games/{games[name]}")
    visit.request(None, "GET", f"/api/games/{games['slow']}")
    for part in ("record", "proof", "replay"):
        visit.request("bo", "GET", f"/api/games/{games['finished']}/{part}")
    for name in ("finished", "beaten"):
        visit.request("ada", "POST", f"/api/games/{games[name]}/review")
    visit.request("bo", "POST", f"/api/games/{games['finished']}/rematch")
    visit.request("ada", "GET", f"/api/games/{games['local']}/odds?seat=1")
    visit.request(None, "POST", "/api/lessons/claim", {"actions": ["F@a0"]})


def be_refused(visit, games):
    slow = f"/api/games/{games['slow']}"
    step = visit.request("bo", "GET", slow)["step"]
    visit.request(None, "GET", "/api/me")
    visit.request("ada", "GET", "/api/games/AAAAAAAAAAAAAAAA")
    for who, action, answers in (("ada", "skip", step), ("bo", "skip", 0), ("bo", "F@center", step)):
        visit.request(who, "POST", f"{slow}/actions", {"action": action, "step": answers})
    visit.request("bo", "POST", f"{slow}/actions", {"action": "dance", "step": step})
    visit.request("bo", "POST", f"{slow}/takeback", {"step": step})
    visit.request("ada", "POST", f"{slow}/claim")
    visit.request("cy", "POST", f"{slow}/resign")
    for path in ("hint", "record"):
        visit.request("bo", "GET", f"{slow}/{path}")
    visit.request("bo", "DELETE", slow)
    visit.request("bo", "POST", f"/api/games/{games['invite']}/join", {"invite": "wrong"})
    visit.request("bo", "POST", "/api/games", {"mode": "cpu", "level": "wizard"})
    visit.request("bo", "POST", f"{slow}/draw")


def play_on_sockets(visit, game):
    chooser, seats, views = random.Random(0), {"ada": 1, "bo": 2}, {}
    for who in (*seats, None):
        visit.connect(who, game)
        for listener in [*views, who] if who else [who]:  # A player's arrival is news to the others.
            views[listener] = visit.hear(listener)
    for message in ({"type": "ping"}, {"action": "skip", "step": 0}):
        visit.send("ada", message)
        visit.hear("ada")
    for _ in range(14):
        if views["ada"]["outcome"]:
            return
        mover = next(who for who, seat in seats.items() if seat == views[who]["to_act"])
        visit.send(mover, {"action": chooser.choice(views[mover]["legal"]), "step": views[mover]["step"]})
        views = {who: visit.hear(who) for who in views}
    visit.request("bo", "POST", f"/api/games/{game}/resign")
    for who in views:
        visit.hear(who)


def main(folder):
    folder.mkdir(parents=True)
    with ExitStack() as stack:
        first, second = (Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(2))
        with Server(first) as server:
            tokens, games = fill(server)
            description = Client(server).get("/api/openapi.json").json()
        with closing(sqlite3.connect(first / "games.sqlite")) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
        with open_database(folder, second) as server, Visit(server, tokens) as visit:
            look_round(visit, games)
            be_refused(visit, games)
            play_on_sockets(visit, games["fresh"])
    (folder / "openapi.json").write_text(json.dumps(description, indent=1) + "\n")
    lines = [{"tokens": tokens, "games": games}, *visit.steps]
    (folder / "transcript.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
