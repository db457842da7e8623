"""Players who keep playing while servers fail, and the check that nothing they were told was lost."""

import json
import random
import threading
import time
import traceback
from collections import Counter

import httpx
from websockets.exceptions import WebSocketException

from five_towers import records
from five_towers.records import proof
from tests.errands import Errands, check_nothing_is_left
from tests.ratings import Rivals
from tests.servers import Client, eventually


class Crowd:
    """Each thread plays whole online games, on both seats, sending each action to any of the servers."""

    def __init__(self, servers, threads, seed, errands=0, rivals=0):
        """`errands` more threads import, offer rematches and delete players, and `rivals` end rated games."""
        self.servers, self.stopping = servers, threading.Event()
        self.retrying = threading.Event()
        self.retrying.set()
        self.told = {}
        """For each game and seat, every view that was acknowledged: its step and its history."""
        self.sent = {}
        """For each game and step, the one action that was ever sent for it."""
        self.commitments, self.faults, self.refusals, self.acknowledged = {}, [], Counter(), 0
        self.errands = [Errands(self) for _ in range(errands)]
        self.rivals = Rivals(self) if rivals else None
        self.threads = [
            threading.Thread(target=self._run, args=(work, random.Random(f"{seed} {n}")))
            for n, work in enumerate([self._play] * threads + self.errands + [self.rivals] * rivals)
        ]

    def __enter__(self):
        for thread in self.threads:
            thread.start()
        return self

    def __exit__(self, *failure):
        self.stopping.set()
        for thread in self.threads:
            thread.join()

    def wait_for(self, actions):
        """Until this many more actions have been acknowledged."""
        wanted = self.acknowledged + actions
        eventually(lambda: self.faults or self.acknowledged >= wanted, seconds=60)
        assert self.faults == [], self.faults[0]

    def insist(self, chooser, token, send):
        """Send until there is an answer other than "unavailable". Returns its status and body."""
        while not self.stopping.is_set():
            try:
                status, body = send(Client(chooser.choice(self.servers), token))
            except (httpx.TransportError, OSError, WebSocketException):
                self.refusals["no answer"] += 1
            else:
                if status != 503:
                    assert status in (200, 201, 409), (status, body)
                    return status, body
                self.refusals[body["detail"]] += 1
            time.sleep(0.05)
            self.retrying.wait(5)
        raise InterruptedError

    def http(self, chooser, token, method, path, **body):
        def send(client):
            response = client.request(method, f"/api{path}", **({"json": body} if method == "POST" else {}))
            return response.status_code, response.json()

        return self.insist(chooser, token, send)

    def _by_socket(self, chooser, token, game, move):
        def send(client):
            with client.socket(game, close_timeout=0.1) as socket:
                socket.send(json.dumps(move))
                while True:
                    message = json.loads(socket.recv(timeout=30))
                    if message["type"] == "error":
                        return message["status"], message
                    if message["step"] > move["step"]:
                        return 200, message

        return self.insist(chooser, token, send)

    def _run(self, work, chooser):
        try:
            work(chooser)
        except InterruptedError:
            pass
        except Exception:
            self.faults.append(traceback.format_exc())

    def _play(self, chooser):
        tokens = [self.http(chooser, None, "POST", "/players")[1]["token"] for _ in range(2)]
        while True:
            self._one_game(chooser, tokens)

    def _one_game(self, chooser, tokens):
        made = self.http(chooser, tokens[0], "POST", "/games", mode="online")[1]
        game = made["id"]
        view = self.http(
            chooser, tokens[1], "POST", f"/games/{game}/join", invite=made["invite"], value="ab"
        )[1]
        self.commitments[game] = made["commitment"], tokens
        while not view["outcome"]:
            token, step = tokens[view["to_act"] - 1], view["step"]
            view = self._note(self.http(chooser, token, "GET", f"/games/{game}")[1])
            assert view["step"] == step, "a read did not reflect an acknowledged action"
            move = {"action": chooser.choice(view["legal"]), "step": step}
            self.sent[game, step] = move["action"]
            if chooser.random() < 0.3:
                status, view = self._by_socket(chooser, token, game, move)
            else:
                status, view = self.http(chooser, token, "POST", f"/games/{game}/actions", **move)
            if status == 409:  # It landed, but its answer was lost.
                self.refusals["already applied"] += 1
                view = self.http(chooser, token, "GET", f"/games/{game}")[1]
            assert self._note(view)["step"] == step + 1, "an action was repeated or dropped"
            self.acknowledged += 1

    def _note(self, view):
        self.told.setdefault((view["id"], view["seat"]), {})[view["step"]] = view["history"]
        return view

    def check(self):
        """Once play has stopped and a server is up: nothing was lost, repeated, redrawn or half done."""
        assert self.faults == []
        for (game, seat), views in self.told.items():
            now = Client(self.servers[0], self.commitments[game][1][seat - 1]).view(game)
            assert now["step"] >= max(views)
            assert all(now["history"][: len(history)] == history for history in views.values())
        for game, (commitment, tokens) in self.commitments.items():
            client = Client(self.servers[0], tokens[0])
            client.command(game, "resign")
            (record,) = records.read(client.get(f"/api/games/{game}/record").text)
            proof.verify(record.game, record.tags, commitment)
            stored = [action for action in record.game.history if action.kind != "chance"]
            sent = [action for (where, _), action in self.sent.items() if where == game]
            assert stored in (sent, sent[:-1])
        for errands in self.errands:
            errands.check()
        check_nothing_is_left(self.servers[0])
        if self.rivals:
            self.rivals.check()
