"""A socket that asks for patches ends up with the very views that one without gets."""

import json
import random
from contextlib import ExitStack

import pytest

from five_towers import Rules
from five_towers.server.games.socket_routes import Patch
from tests.servers import heard


def patched(view, patch):
    """As docs/api.md says."""
    assert Patch.model_validate(patch).model_dump(mode="json") == patch
    patch = dict(patch)
    players = [
        p | {"time_left": left} for p, left in zip(view["players"], patch.pop("time_left"), strict=True)
    ]
    longer = {
        "history": view["history"] + patch.pop("actions"),
        "trades": view["trades"] + patch.pop("trades"),
    }
    return view | patch | patch["log"][-1]["after"] | longer | {"players": players, "type": "view"}


@pytest.mark.parametrize("variants", ["", "players=3 capture swaps=2"])
def test_patches_add_up_to_views(server, variants):
    rules, chooser, patches = Rules.parse(variants), random.Random(variants), 0
    players = [server.player() for _ in rules.seats]
    game = server.plant(None, players, secret="patches", rules=rules)
    with ExitStack() as stack:
        viewers = [*players, server.visitor()]
        plain = [stack.enter_context(viewer.socket(game, max_queue=None)) for viewer in viewers]
        for socket in plain:
            heard(socket, lambda view: all(player["connected"] for player in view["players"]))
        short = [stack.enter_context(viewer.socket(game, "?patches=1")) for viewer in viewers]
        views = [heard(socket) for socket in short]
        while not views[0]["outcome"] and views[0]["step"] < 80:
            view = views[views[0]["to_act"] - 1]
            short[view["seat"] - 1].send(
                json.dumps({"action": chooser.choice(view["legal"]), "step": view["step"]})
            )
            for number, socket in enumerate(short):
                message = heard(socket, lambda message: message["type"] in ("view", "patch"))
                patches += message["type"] == "patch"
                views[number] = patched(views[number], message) if message["type"] == "patch" else message
                whole = heard(plain[number])
                assert views[number] | {"spectators": 0} == whole | {"spectators": 0}
    assert patches > 40
    assert any(view["trades"] for view in views)


def test_anything_but_actions_brings_a_whole_view(server):
    game, ada, bo = server.pair()
    with ada.socket(game, "?patches=1") as socket:
        kinds = [heard(socket)["type"]]
        for change in (
            lambda: ada.act(game, "skip"),
            lambda: bo.command(game, "draw"),
            lambda: bo.command(game, "resign"),
        ):
            change()
            kinds.append(heard(socket)["type"])
    assert kinds == ["view", "patch", "view", "view"]


def test_a_trade_that_follows_a_trade_is_added_once(server):
    ada, bo = server.player(), server.player()
    game = server.plant("1FWS/2FWS/-/-/- MMF/WWS 1 7 0", [ada, bo])
    with bo.socket(game, "?patches=1") as socket:
        view = heard(socket)
        for player, action in ((ada, "M@a3"), (bo, "M@b3")):
            player.act(game, action)
            view = patched(view, heard(socket, lambda message: message["type"] == "patch"))
    assert (len(view["trades"]), view["trades"]) == (2, bo.view(game)["trades"])
