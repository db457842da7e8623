"""Puzzles about the other hand. The proof is the stone counter's, which shares no code with the miner."""

import pytest

from five_towers import Rules
from five_towers.cpu import hand_odds
from five_towers.learning.hands import HandPuzzle, hand_puzzles, possible_hands
from five_towers.words.exercises import sentence
from tests.games import random_game

TURNS = """S@b1 look +F +W +W keep:F +M +M  skip +S +S +W  S@b2 look +A +W +W keep:A +F +W  skip +W +W +S
    F@b3 stop +F +F"""
TWO_KEPT = HandPuzzle("1S/2S/-/-/- W/SS 2 4 0", tuple(TURNS.split()), "A", 1000)


def test_every_answer_is_what_all_the_possible_hands_share():
    for puzzle in hand_puzzles():
        game = puzzle.game()
        seat = game.state.to_act
        hands = hand_odds(game.view(seat), 3 - seat)
        shared = "".join(kind * min(hand.count(kind) for hand in hands) for kind in "FWSMAL")
        assert shared == puzzle.answer != "", puzzle
        assert puzzle.judge(shared).status == "solved"


@pytest.mark.parametrize("seed", range(8))
def test_the_possible_hands_are_the_counters(seed):
    game = random_game(Rules(), seed, turns=9)
    assert possible_hands(game.view(1)) == set(hand_odds(game.view(1), 2))


def test_a_right_answer_is_told_where_each_stone_came_from():
    assert sentence(*TWO_KEPT.judge("A")[1:]) == (
        "Turn 4: they kept a Farmer. Turn 6: they kept an Assassin. Turn 8: they used a Farmer."
    )


def test_a_stone_that_they_only_happen_to_hold_is_wrong():
    game = TWO_KEPT.game()
    status, code, facts = TWO_KEPT.judge("AF")
    assert ("F" in game.state.hands[1], status) == (True, "wrong")
    assert "F" not in facts["hand"]
    assert facts["hand"] in hand_odds(game.view(1), 2)
    assert sentence(code, facts).endswith("Turn 8: they used a Farmer.")


def test_a_stone_left_out_is_wrong():
    puzzle = next(puzzle for puzzle in hand_puzzles() if len(puzzle.answer) == 2)
    status, code, facts = puzzle.judge(puzzle.answer[0])
    assert (status, sentence(code, facts)[-15:]) == ("wrong", "one more stone.")
