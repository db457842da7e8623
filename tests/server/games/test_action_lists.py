"""Several actions in one request."""

import json

import pytest

from tests.servers import heard

SWAPS = "1S/2F/2W/2S/- FFWL/S 1 9 0"
WINNING = ["L@e0", "swap:F@b0", "swap:F@c0", "swap:W@d0"]


def send(player, game, actions):
    return player.command(game, "actions", actions=actions, step=player.view(game, 1)["step"])


def test_a_winning_turn_is_stored_whole_and_a_resend_applies_once(server):
    me = server.player()
    game = server.plant(SWAPS, [me, server.player()])
    with me.socket(game) as socket:
        step = heard(socket)["step"]
        for _ in range(2):
            socket.send(json.dumps({"actions": WINNING, "step": step}))
        view = heard(socket)
        assert (view["history"], view["step"]) == (WINNING, step + 4)
        assert view["outcome"] == {"winner": 1, "reason": "control"}
        assert heard(socket)["code"] == "stale_step"


def test_the_last_action_may_draw(server):
    me = server.player()
    game = server.plant("1F/2SS/-/-/- W/S 1 7 0", [me, server.player()])
    view = send(me, game, ["w@a1", "x:b1"]).json()
    assert (view["history"][:2], len(view["hand"]), view["to_act"]) == (["W@a1", "x:b1"], 2, 2)


@pytest.mark.parametrize(
    ("position", "actions", "code"),
    [
        (SWAPS, [*WINNING[:2], "swap:A@c0"], "illegal_action"),
        (SWAPS, [*WINNING[:2], "dance"], "bad_notation"),
        (SWAPS, [*WINNING, "stop"], "action_not_last"),
        ("-/-/-/-/- FS/W 1 1 0", ["skip", "skip"], "action_not_last"),
        ("-/-/-/-/- FS/W 1 1 0", ["skip", "+F"], "action_not_last"),
        # On one device the next action would be the other seat's, and would test what it holds.
        ("-/-/-/-/- MS/W 1 1 0", ["M@a0", "S@b0"], "action_not_last"),
        ("-/-/-/-/- MS/W 1 1 0", ["M@a0", "L@b0"], "action_not_last"),
        ("-/-/-/-/- FFFFFFFWWWWWWW/SSSSSSSMMMAAL 1 9 0", ["skip", "S@a0"], "action_not_last"),
        *(
            ("-/-/-/-/- FS/W 1 1 0", ["S@a0", "look", f"keep:{stone}"], "action_not_last")
            for stone in "FWSMAL"
        ),
    ],
)
def test_a_refused_list_stores_nothing_and_says_nothing_of_the_bag(server, position, actions, code):
    me = server.player()
    game = server.plant(position, [me, me])
    before, refused = me.view(game, 1), send(me, game, actions)
    assert (refused.status_code, refused.json()["code"]) == (422, code)
    assert me.view(game, 1) == before


@pytest.mark.parametrize(
    "body", [{}, {"actions": []}, {"action": "skip", "actions": ["skip"]}, {"actions": ["skip"] * 31}]
)
def test_it_takes_one_action_or_one_short_list(server, body):
    game, me, _ = server.pair()
    assert me.command(game, "actions", step=me.view(game)["step"], **body).status_code == 422
