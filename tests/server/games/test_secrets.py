"""Two games that differ only in what a viewer may not know look the same to that viewer."""

import itertools
import json

import pytest

from five_towers import Game, IllegalAction
from five_towers.records.proof import Bag
from tests.servers import heard

SCRIPTS = [
    (None, [(1, "F@a0"), (1, "stop"), (2, "skip")]),
    ("1W/2W/-/-/- SM/{} 1 3 0", [(1, "S@a1"), (1, "look"), (1, "keep:F"), (2, "F@b1"), (2, "stop")]),
]
TRIES = ["F@c0", "W@c0", "L@c0", "A@c0", "keep:L", "swap:L@a0", "+L", "+A", "+?", "x:a0"]


def played(position, secret, script):
    game, bag, drawn = Game.replay((), position=position), Bag(secret, ["", ""]), 0
    for _, action in [(None, None), *script]:
        if action:
            game.play(action)
        while not game.state.to_act:
            game.play("+" + bag.draw(drawn, game.state.bag))
            drawn += 1
    return game


def twins(start, script, viewer):
    """Two starts and secrets after which this viewer has seen the same, though the hands differ."""
    found = {}
    for number in itertools.count():
        position = start and start.format(["FWL", "FSA"][number % 2] if viewer != 2 else "FWL")
        if position and viewer != 1 and number % 2:
            position = position.replace("SM/", "SF/")
        try:
            game = played(position, str(number), script)
        except IllegalAction:
            continue
        hands, other = found.setdefault(
            game.view(viewer).history, (game.state.hands, (position, str(number)))
        )
        if hands != game.state.hands and (not start or other[0] != position):
            return other, (position, str(number))
    raise AssertionError


def all_received(server, position, secret, script, viewer):
    clients = {1: server.player("Ada"), 2: server.player("Bo"), None: server.visitor()}
    me = clients[viewer]
    game = server.plant(position, [clients[1], clients[2]], secret, listing="public")
    path, received = f"/api/games/{game}", []

    def look():
        view = me.view(game)
        with me.socket(game) as resync:
            received.extend([view, heard(resync)])
        answers = [me.get(path + route) for route in ("/record", "/proof", "?seat=3")]
        answers += [me.get(f"{path}?seat={seat}") for seat in (1, 2) if seat != viewer]
        answers += [
            me.command(game, "actions", action=action, step=view["step"])
            for action in TRIES
            if action not in view["legal"]
        ]
        received.extend((answer.status_code, answer.text) for answer in answers)
        lists = me.get("/api/lobby").json()["playing"] + me.get("/api/games").json()["games"]
        received.extend(summary for summary in lists if summary["id"] == game)

    with me.socket(game) as socket:
        received.extend([heard(socket), me.get(f"/game/{game}").text])
        look()
        for seat, action in script:
            answer = clients[seat].act(game, action)
            received.extend([heard(socket), seat == viewer and answer])
            socket.send(json.dumps({"action": "+L", "step": answer["step"]}))
            received.append(heard(socket))
            if action in ("look", "stop", "skip"):
                look()
    commitment = me.view(game)["commitment"]
    for item in received:
        if isinstance(item, dict):  # These two tell the time.
            item.pop("created", None)
            item.pop("claim_in", None)
    return json.dumps(received, indent=0).replace(game, "ID").replace(commitment, "HASH").splitlines()


@pytest.mark.parametrize("viewer", [1, 2, None])
@pytest.mark.parametrize(("start", "script"), SCRIPTS, ids=["dealt", "seer"])
def test_a_viewer_receives_the_same_from_both(server, start, script, viewer):
    one, other = (all_received(server, *twin, script, viewer) for twin in twins(start, script, viewer))
    assert one == other
