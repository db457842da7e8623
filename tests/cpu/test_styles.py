"""The opponents that the planner plays, and those that play on in a lost game."""

from pathlib import Path

import pytest

from five_towers import Game, Rules
from five_towers.cpu import LEVELS, Cpu
from five_towers.cpu.oversights import oversight
from five_towers.cpu.styles import STYLES
from five_towers.records import read
from five_towers.rules.wins import winning_line
from tests.cpu.turns import turns
from tests.games import crowded_states

styles = pytest.mark.parametrize("level", STYLES)


@styles
def test_it_takes_any_win_within_its_turn(level):
    winnable = [state for state in crowded_states(Rules(), 50) if winning_line(state.table, state.hands[0])]
    assert winnable
    for state in winnable:
        assert next(turns(level, state.position())).state.outcome.winner == 1


@styles
def test_it_leaves_its_own_tower_standing(level):
    for game in turns(level, "1SS/1S/2F/-/- WA/W 1 7 0"):
        assert game.state.towers[0].stones.startswith("SS")


@pytest.mark.parametrize(
    ("level", "position", "done"),
    [
        ("grabber", "1SS/1S/2F/-/- S/W 1 7 0", lambda state: [t.owner for t in state.towers].count(1) == 3),
        ("hoarder", "1S/-/2F/-/- FF/W 1 5 0", lambda state: len(state.hands[0]) == 5),
        ("trader", "1S/-/2F/-/- SM/W 1 5 0", lambda state: "M" in state.hands[0]),
        ("trader", "1S/-/2F/-/- M/FFWWSSS 1 5 0", lambda state: len(state.hands[0]) == 7),
        ("ambusher", "1S/-/2F/-/- FS/W 1 5 0", lambda state: "F" in state.hands[0]),
    ],
)
def test_it_plays_as_it_is_described(level, position, done):
    assert all(done(game.state) for game in turns(level, position, seeds=4))


def test_a_weak_one_overlooks_a_kind_of_threat_and_owns_up():
    for game in turns("grabber", "2SSSSS/-/1F/-/- SA/W 1 11 0", seeds=3):
        game.play("W@center")
        assert (oversight(game, 1, "grabber"), oversight(game, 1, "master")) == ("center", None)


@pytest.mark.parametrize("level", list(LEVELS)[-3:])
def test_in_a_lost_game_it_goes_on_building_and_beats_someone_who_only_skips(level):
    (record,) = read(Path(__file__).with_name("master-gives-up.ftg").read_bytes())
    lost = next(at for at, state in enumerate(record.game.states) if state.turn == 4 and state.to_act)
    game = Game(seed=0, position=record.game.states[lost].position())
    while seat := game.state.to_act:
        standing = sum(len(tower.stones) for tower in game.state.towers)
        game.play("skip" if seat == 1 else Cpu(level).choose(game.view(2)))
        assert sum(len(tower.stones) for tower in game.state.towers) >= standing
    assert game.state.outcome.winner == 2
