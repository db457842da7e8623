import json
import os
import signal
import subprocess
import sys
from concurrent.futures.process import BrokenProcessPool
from math import inf

import pytest

from five_towers import Rules, records
from five_towers.arena import entrants, pool, scores
from five_towers.arena.games import Fixture, fixtures, play

BOTS = """
import os, random, time

class First:
    def choose(self, view):
        print("thinking")
        return random.choice(view.legal_actions())

class Crash:
    def choose(self, view):
        return 1 / 0

class Cheat:
    def choose(self, view):
        return "F@center"

class Mute:
    def choose(self, view):
        pass

class Die:
    def choose(self, view):
        os._exit(3)

class Stuck:
    def choose(self, view):
        print("stuck", flush=True)
        time.sleep(60)

class Told:
    def __init__(self, actions, pause=0):
        self.actions, self.pause = actions, pause
        time.sleep(pause)

    def choose(self, view):
        os.write(1, b"as if from C")
        return self.actions.pop() if self.actions else view.legal_actions()[-1]
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)

    def run(arguments):
        command = [sys.executable, "-m", "five_towers", "arena", *arguments.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def saved(tmp_path, name="games.ftg"):
    return list(records.read((tmp_path / name).read_bytes()))


def test_deals_are_paired_and_a_seed_repeats_them_on_any_number_of_cores(arena, tmp_path):
    one = arena("expert bots:First --games 6 --seed 4 --jobs 2 --save games.ftg")
    two = arena("expert bots:First --games 6 --seed 4 --jobs 1 --save again.ftg")
    games = saved(tmp_path)
    assert (one.returncode, one.stdout) == (0, two.stdout)
    assert (tmp_path / "games.ftg").read_text() == (tmp_path / "again.ftg").read_text()
    assert [game.players[0] for game in games] == ["expert", "bots:First"] * 3
    assert games[0].game.history[:6] == games[1].game.history[:6] != games[2].game.history[:6]
    won = sum(game.players[game.outcome.winner - 1] == "expert" for game in games)
    assert f"Won {won}, lost {6 - won}, drawn 0" in one.stdout
    assert "thinking" not in one.stdout


def test_three_players_take_every_seat_in_turn(arena, tmp_path):
    assert arena("casual random --games 3 --variants players=3 --save games.ftg").returncode == 0
    assert [game.players.index("casual") for game in saved(tmp_path)] == [0, 1, 2]


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("Crash", "crashed with ZeroDivisionError: division by zero (bots.py, line 11)"),
        ("Cheat", "played the illegal action 'F@center'"),
        ("Mute", "played the illegal action 'None'"),
        ("Die", "crashed its process"),
    ],
)
def test_a_broken_bot_forfeits_with_the_reason(arena, tmp_path, bot, why):
    result = arena(f"novice bots:{bot} --games 2 --jobs 1 --save games.ftg")
    assert "Won 2, lost 0" in result.stdout
    assert "Elo above -234" in result.stdout  # One deal, won from both seats: 20.7% to 100%.
    assert why in result.stdout
    assert [(game.result, why in game.tags["Forfeit"]) for game in saved(tmp_path)] == [
        ("1", True),
        ("2", True),
    ]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("wizard random", "'wizard' is not a player"),
        ("random nowhere:Bot", "cannot load nowhere:Bot: ModuleNotFoundError"),
        ("random bots:os", "is not a bot"),
        ("random random wizard", "'wizard' is not a player"),
        ("random random random --games 400000", "1,200,000 games in all"),
        ("master@soon random", "has no budget"),
        ("random random --variants fast", "not a variant"),
        ("random random --save missing/games.ftg", "No such file"),
    ],
)
def test_bad_input_gets_one_line(arena, arguments, why):
    result = arena(arguments)
    assert (result.returncode, result.stderr.count("\n"), result.stdout) == (1, 1, "")
    assert why in result.stderr


def test_a_match_that_is_all_lost_bounds_the_rating_from_above(arena):
    assert "Elo below +234" in arena("bots:Crash novice --games 2 --jobs 1").stdout


def test_a_bot_in_the_current_folder_comes_before_a_module_of_the_same_name(tmp_path, monkeypatch):
    for folder, action in (("installed", "stop"), ("mine", "skip")):
        (tmp_path / folder).mkdir()
        source = f"class Bot:\n    def choose(self, view):\n        return {action!r}\n"
        (tmp_path / folder / "namesake.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path / "installed")
    monkeypatch.chdir(tmp_path / "mine")
    assert entrants.maker("namesake:Bot")(0).choose(None) == "skip"


def test_a_process_that_ends_before_any_bot_is_asked_is_no_forfeit():
    class Fatal(int):
        def __reduce__(self):
            return os._exit, (3,)

    with pytest.raises(BrokenProcessPool):
        list(pool.play_all([Fixture("random", "random", Rules(), Fatal(), 1)], 1))


def test_a_seed_gives_the_same_games_from_release_to_release():
    (fixture,) = fixtures("random", "random", Rules(), 1, seed=0)
    assert play(fixture).history[6:12] == ("S@e0", "stop", "+F", "+F", "S@c0", "look")


def test_margins_and_elo():
    assert scores.share([0, 1] * 50).margin == pytest.approx(0.097, abs=0.001)
    assert scores.share([1] * 20).low == pytest.approx(0.839, abs=0.001)
    assert [
        scores.elo(0.5),
        scores.elo(1 / 3, players=3),
        scores.elo(10 / 11),
        scores.elo(1),
    ] == pytest.approx([0, 0, 400, inf])


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_stops_a_match_whose_bot_never_answers(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    command = [sys.executable, "-m", "five_towers", "arena", "bots:Stuck", "random", "--jobs", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as match:
        assert match.stderr.readline() == "stuck\n"
        match.send_signal(signal.SIGINT)
        # The bot's process shares standard error, so this ends only once that has ended too.
        assert "Traceback" not in match.communicate(timeout=30)[1]
    assert match.returncode == 130


def test_a_round_robin_plays_every_pair_on_the_same_deals(arena, tmp_path):
    printed = arena("random bots:Crash novice --games 4 --jobs 1 --save games.ftg").stdout
    games = saved(tmp_path)
    pairs = [["random", "bots:Crash"], ["random", "novice"], ["bots:Crash", "novice"]]
    assert [game.players for game in games[::4]] == pairs
    assert len({game.tags["Deal"] for game in games}) == 2
    assert "random against novice: 4 games, standard, seed 0\nWon 0, lost 4, drawn 0" in printed
    assert printed.splitlines()[-3:] == [
        " 1. 100.0% (34.2 to 100.0)  novice",
        " 2. 50.0% ± 40.5            random",
        " 3. 0.0% (0.0 to 65.8)      bots:Crash",
    ]


def test_json_is_a_line_for_each_pair_and_nothing_else(arena, tmp_path):
    (tmp_path / "loud.py").write_text("from bots import *\nprint('loading')\nos.write(1, b'loading')")
    cheat = "loud:Told(['x:a0'],pause=0)"
    printed = arena(f"novice loud:Told([]) {cheat} --games 2 --jobs 1 --json").stdout
    lines = list(map(json.loads, printed.splitlines()))
    assert [(line["a"], line["b"], line["games"], line["score"]) for line in lines] == [
        ("novice", "loud:Told([])", 2, 1),
        ("novice", cheat, 2, 1),
        ("loud:Told([])", cheat, 2, 1),
    ]
    assert lines[0]["margin"] == pytest.approx(0.793, abs=0.001)
    assert [list(line["forfeits"].values()) for line in lines] == [[], [2], [2]]


@pytest.fixture
def maker(tmp_path, monkeypatch):
    (tmp_path / "told.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    return entrants.maker


def test_each_game_gets_its_own_arguments(maker):
    make = maker("told.py:Told (['a:b(c)@d', -1.5, None], pause=0)")
    make(0).actions.clear()
    assert make(0).actions == ["a:b(c)@d", -1.5, None]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("told:Told()", "missing a required argument: 'actions'"),
        ("told:Told([], speed=1)", "unexpected keyword argument 'speed'"),
        ("told:Told(best.npz)", "write Python literals"),
        ("told:Told(print(1))", "write Python literals"),
        ("told:Told([]", "write Python literals"),
        ("told:Told([])([])", "write Python literals"),
        ("told:Told([], pause=0, pause=1)", "write Python literals"),
        ("told:Told(**{'actions': []})", "write Python literals"),
        ("master(seconds='a:b')", "is not a player"),
        (f"told:Told({'[' * 3000})", "more than 2,000 characters"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_arguments_are_refused_before_any_game(maker, name, why):
    with pytest.raises(entrants.UnknownEntrant, match=why):
        maker(name)


def test_a_bot_over_the_time_limit_forfeits_and_the_match_goes_on(arena, tmp_path):
    result = arena("bots:Stuck random --games 2 --jobs 1 --move-seconds 0.5 --save games.ftg")
    assert "Forfeited 2: bots:Stuck took more than 0.5 s (bots.py, line 28)" in result.stdout
    assert [game.result for game in saved(tmp_path)] == ["2", "1"]


def test_a_limit_that_is_kept_changes_no_game(arena, tmp_path):
    arena("novice random --games 3 --jobs 1 --variants players=3 --move-seconds 20 --save games.ftg")
    untimed = map(play, fixtures("novice", "random", Rules(3), 3, seed=0))
    assert [game.game.history for game in saved(tmp_path)] == [played.history for played in untimed]


def test_a_file_with_one_bot_is_a_player_and_one_with_several_says_how_to_choose(arena, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/first.py").write_text(
        "class Bot:\n choose = lambda self, view: view.legal_actions()[0]"
    )
    assert arena("mine/first.py novice --games 2").stdout.startswith("mine/first.py against novice: 2 games")
    several = arena("bots.py novice")
    assert (several.returncode, "use bots.py:Cheat or" in several.stderr) == (1, True)
