"""A program that uses a server from outside, and writes down each step with its result."""

import json
import sqlite3
from contextlib import ExitStack, closing

from tests.servers import Client, Server


def restore(pinned, folder):
    """Make a release's database in this folder. Returns its address."""
    with closing(sqlite3.connect(folder / "games.sqlite")) as database:
        database.executescript((pinned / "database.sql").read_text("utf-8"))
    return f"sqlite:///{folder / 'games.sqlite'}"


def open_database(pinned, folder):
    return Server(folder, restore(pinned, folder))


class Visit(ExitStack):
    def __init__(self, server, tokens):
        super().__init__()
        self.clients = {who: Client(server, token) for who, token in {**tokens, None: None}.items()}
        self.sockets, self.steps = {}, []

    def request(self, who, method, path, body=None):
        response = self.clients[who].request(method, path, json=body)
        answer = response.json() if "json" in response.headers.get("content-type", "") else response.text
        self._note("request", [who, method, path, body], {"status": response.status_code, "body": answer})
        return answer

    def connect(self, who, game):
        self.sockets[who] = self.enter_context(self.clients[who].socket(game))
        self._note("connect", [who, game])

    def send(self, who, message):
        self.sockets[who].send(json.dumps(message))
        self._note("send", [who, message])

    def hear(self, who):
        message = json.loads(self.sockets[who].recv(timeout=20))
        self._note("hear", [who], message)
        return message

    def _note(self, does, arguments, result=None):
        self.steps.append({"does": does, "with": arguments, "result": result})
