import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from five_towers import Game, IllegalAction
from five_towers.pettingzoo import env


@pytest.mark.filterwarnings(
    "ignore::UserWarning"
)  # Its advice against masks in a Dict, which its own games use.
@pytest.mark.parametrize("options", [{}, {"players": 3, "capture": True, "swaps": 1}], ids=str)
def test_pettingzoos_own_suites(options, capsys):
    api_test(env(**options), num_cycles=300)
    seed_test(lambda: env(**options), num_cycles=100)
    assert "Passed API test" in capsys.readouterr().out


def test_an_observation_holds_no_secret():
    seen = []
    for theirs in ("+F +F +F", "+W +A +L"):
        table = env(render_mode="ansi")
        table.reset()
        table.unwrapped._game = Game.replay(f"+F +W +S {theirs}".split())
        seen.append(({name: part.tolist() for name, part in table.observe("seat_1").items()}, table.render()))
    assert seen[0] == seen[1]
    assert not table.observe("seat_2")["action_mask"].any()


@pytest.mark.parametrize("action", [25, 335, 358, 999, -3, None, 355.5, "355", [355], float("nan")])
def test_an_illegal_action_raises_and_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    before = table.observe("seat_1")["observation"]
    with pytest.raises(IllegalAction):
        table.step(action)
    assert np.array_equal(table.observe("seat_1")["observation"], before)


@pytest.mark.parametrize("mode", [None, "ansi", "human"])
def test_only_the_human_mode_prints_and_only_ansi_returns_text(mode, capsys):
    table = env(render_mode=mode)
    table.reset(seed=1)
    table.step(355)  # skip
    shown = "-/-/-/-/- ??????/??? 2 2 0 turn"
    assert table.unwrapped.render() == (shown if mode == "ansi" else None)
    assert capsys.readouterr().out == (f"{shown}\n" * 2 if mode == "human" else "")


def test_the_mask_is_1_for_exactly_the_legal_actions():
    table = env()
    table.reset(seed=1)
    mask = table.observe("seat_1")["action_mask"]
    assert (set(mask), mask[355], mask.sum()) == (
        {0, 1},
        1,
        len(table.unwrapped.view("seat_1").legal_actions()),
    )


def test_a_warrior_takes_only_its_own_numbers():
    table = env()
    table.reset()
    table.unwrapped._game = Game.replay("+F +W +L +S +S +S F@a0 W@b0")
    for number in set(range(-8, 370)) - {334, 356}:
        with pytest.raises(IllegalAction):
            table.step(number)
    assert table.unwrapped.view("seat_1").history[-1] == "W@b0"


def test_once_the_game_is_over_only_none_is_taken():
    table = env()
    table.reset(seed=1)
    while not table.last()[2]:
        table.step(np.array(355))
    with pytest.raises(IllegalAction, match="the game is over"):
        table.step(355)
    assert table.agents == ["seat_1", "seat_2"]


@pytest.mark.parametrize("options", [{}, {"players": 3, "capture": True}], ids=str)
def test_each_observation_is_that_of_the_agents_view(options):
    table = env(**options)
    table.reset(seed=3)
    for mover in table.agent_iter():
        for agent in table.agents:
            seen, view = table.observe(agent), table.unwrapped.view(agent)
            assert np.array_equal(seen["observation"], np.float32(view.observation()))
            assert list(np.flatnonzero(seen["action_mask"])) == sorted(
                map(view.number_of, view.legal_actions())
            )
        table.step(None if table.terminations[mover] else table.observe(mover)["action_mask"].argmax())
