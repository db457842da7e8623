import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from five_towers import Game
from five_towers.records import Record, read
from five_towers.rules.outcome import Outcome, Termination
from tests.games import VARIANTS, crowded_states, random_game

SAMPLE = Path(__file__).with_name("format-1.ftg").read_text(encoding="utf-8")
POSITION = "1FW/-/2S/-/- FSM/WWL 2 4 0"


def facts(record):
    return record.game.history, record.game.state, list(record.tags.items()), record.ending


def assert_read_back(records):
    text = "\n".join(map(str, records))
    for form in (text, text.encode(), text.replace("\n", " ")):
        assert [facts(record) for record in read(form, note=pytest.fail)] == list(map(facts, records))


def test_format_1_still_means_what_it_meant():
    found = [(r.result, r.outcome and r.outcome.reason, str(r.game.state.rules)) for r in read(SAMPLE)]
    assert found == [
        ("*", None, ""),
        ("1", "center", ""),
        ("3", "center", "players=3 capture swaps=1"),
        ("2", "resignation", "capture swaps=1"),
        ("1", "control", ""),
        ("draw", "stalemate", ""),
        ("draw", "turn-limit", ""),
        ("*", "aborted", ""),
        ("2", "timeout", "swaps=2"),
        ("3", "abandonment", "players=3"),
        ("draw", "agreement", "capture"),
    ]
    assert list(read(SAMPLE))[1].tags == {
        "Date": "2026-12-25",
        "Player1": 'Zoë "Z" \\ {x}',
        "Player2": "“Bo”",
        "Clock": "5+3",
    }


def test_format_1_is_still_what_is_written():
    without_comments = re.sub(r" \{[^x][^}]*\}", "", SAMPLE.partition("\n")[2])
    assert "\n".join(map(str, read(SAMPLE))) == without_comments


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_games_read_back_whole_or_cut_anywhere(rules):
    records = []
    for seed in range(6):
        game = random_game(rules, seed)
        cut = Game.replay(game.history[: random.Random(seed).randrange(len(game.history))], rules)
        records += [Record(game, {"Seed": str(seed)}), Record(cut)]
        records.append(Record(cut, ending=Outcome(rules.players, Termination.TIMEOUT)))
    assert_read_back(records)


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_games_from_positions_read_back(rules):
    records = []
    for seed, state in enumerate(crowded_states(rules, 6)):
        game, chooser = Game(seed=seed, position=state.position()), random.Random(seed)
        while not game.state.outcome and game.state.turn < 9 + 3 * seed:
            game.play(chooser.choice(game.state.legal_actions()))
        records.append(Record(game))
    assert_read_back(records)


def test_games_without_actions_stay_apart():
    assert_read_back([Record(Game.replay([])), Record(Game(position=POSITION)), Record(Game(seed=1))])


@settings(max_examples=300)
@given(st.text(st.characters() | st.sampled_from('"\\{}[]“”＂＼］\n\r\0\x1b\x85\u2028\ud800\xa0\u200d`')))
def test_any_name_reads_back(name):
    record = Record(Game(seed=1), {"Player1": name, "Player2": "Bo"})
    assert_read_back([record, record])
    assert record.players[0] == name or not name.isprintable()


def test_a_name_cannot_add_a_tag():
    (record,) = read(str(Record(Game(seed=1), {"Player1": 'x"]\n[Result "1'})))
    assert (record.players, record.result) == (['x"] [Result "1', None], "*")


def test_tags_that_follow_from_the_game_come_from_the_game():
    record = Record(Game.replay([]), {"result": "1", "Z": "1", "player1": "Ada", "Variants": "capture"})
    assert str(record) == '[Format "1"]\n[Z "1"]\n[Player1 "Ada"]\n[Result "*"]\n\n0.\n'


@pytest.mark.parametrize(
    ("tags", "ending", "cause"),
    [
        ({"two words": ""}, None, "cannot name a tag"),
        ({"Note": "", "NOTE": ""}, None, "given twice"),
        ({"Note": "x" * 10_001}, None, "more than 10,000"),
        ({}, Outcome(1, Termination.CENTER), "not over"),
        ({}, Outcome(3, Termination.TIMEOUT), "no seat 3"),
        ({}, Outcome(1, Termination.ABORTED), "no winner"),
    ],
)
def test_what_would_not_read_back_is_refused(tags, ending, cause):
    with pytest.raises(ValueError, match=cause):
        Record(Game(), tags, ending)


def test_the_longest_tag_reads_back():
    assert_read_back([Record(Game(seed=1), {"Note": '"' * 10_000})])


def test_packing_changes_nothing():
    assert [facts(record.pack()) for record in read(SAMPLE)] == list(map(facts, read(SAMPLE)))
