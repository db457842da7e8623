"""Previews, threats and takebacks."""

import pytest

from five_towers import State


@pytest.fixture(scope="module")
def me(server):
    return server.player()


def take_back(client, game):
    return client.command(game, "takeback", step=client.view(game)["step"])


def test_a_turn_previews_its_draws_with_the_rare_penalty(server, me):
    draws = me.view(server.plant("-/-/-/-/- FAL/W 1 1 0", [me, me]), 1)["previews"]["draws"]
    assert {key: draws[key] for key in ("F", "A", "L", "skip")} == {"F": 2, "A": 0, "L": 0, "skip": 3}


def test_a_warrior_previews_all_that_falls_itself_included(server, me):
    game = server.plant("1FW/-/2S/-/- FSM/WWL 2 4 0", [me, me])
    assert sorted(me.act(game, "W@c1")["previews"]["falls"]["x:c0"]) == ["c0", "c1"]
    assert me.act(game, "x:c0")["towers"][2]["stones"] == ""


def test_an_assassin_previews_a_draw_for_each_stone_that_falls(server, me):
    game = server.plant("1FWS/-/-/-/- F/A 2 4 0", [me, me])
    assert me.act(game, "A@b0")["previews"]["draws"]["x:a0"] == 3
    assert me.act(game, "x:a0")["hand_sizes"] == [1, 3]


def test_a_winning_placement_is_marked(server, me):
    game = server.plant("1F/1F/1F/1F/- W/S 1 9 0", [me, me])
    assert me.view(game, 1)["previews"]["wins"] == ["W@e0"]
    assert me.view(game, 2)["previews"] is None


@pytest.mark.parametrize(("skips", "ends"), [(0, None), (1, "stalemate")])
def test_a_skip_that_would_end_the_game_is_marked(server, me, skips, ends):
    game = server.plant(f"-/-/-/-/- {State.new().bag}/- 1 9 {skips}", [me, me])
    assert me.view(game, 1)["previews"]["ends"] == ends


def test_threats_name_what_would_win_and_are_the_same_for_all(server, me):
    game = server.plant("1W/1W/1S/-/- SM/W 2 9 0", [me, me])
    threats = me.view(game)["threats"]
    assert {"stones": "F", "others": 1, "by": "control"} in threats[0]
    assert all(len(need["stones"]) + need["others"] > 1 for need in threats[1])
    assert me.view(game, 1)["threats"] == me.view(game, 2)["threats"] == threats


def test_actions_are_taken_back_to_the_start_of_the_turn_and_steps_never_repeat(server, me):
    game = server.plant("-/-/-/-/- FFS/W 1 1 0", [me, "novice"])
    start, placed = me.view(game), me.act(game, "F@a0", "S@a1")
    assert "takeback" in placed["can"]
    views = [start, placed, take_back(me, game).json(), take_back(me, game).json()]
    assert [view["hand"] for view in views] == ["FFS", "F", "FS", "FFS"]
    assert start["step"] < placed["step"] < views[2]["step"] < views[3]["step"]
    assert take_back(me, game).status_code == 409
    assert me.command(game, "actions", action="skip", step=start["step"]).status_code == 409


def test_a_resent_takeback_applies_once(server, me):
    game = server.plant("-/-/-/-/- FFS/W 1 1 0", [me, me])
    step = me.act(game, "F@a0", "F@a1")["step"]
    assert [me.command(game, "takeback", step=step).status_code for _ in range(2)] == [200, 409]


@pytest.mark.parametrize("actions", ["S@a0 look", "skip", "M@a0", "F@a0 stop", "A@a0 stop"])
def test_nothing_is_taken_back_once_a_secret_is_shown_or_the_turn_has_passed(server, me, actions):
    game = server.plant("-/-/-/-/- FSMA/W 1 1 0", [me, me])
    assert "takeback" not in me.act(game, *actions.split())["can"]
    assert take_back(me, game).status_code == 409


def test_there_are_no_takebacks_online(server, me):
    game = server.plant("-/-/-/-/- FFS/W 1 1 0", [me, server.player()])
    assert "takeback" not in me.act(game, "F@a0")["can"]
    assert take_back(me, game).status_code == 403


def test_a_preview_names_the_tower_that_a_destruction_gives_back(server):  # rules 7.1.4
    me = server.player()
    game = server.plant("2FSS/2W_S1/-/1F/- A/F 1 9 0 capture", [me, "novice"])
    assert me.act(game, "A@d1")["previews"]["returns"] == {"x:b2": {"b": 1}}
