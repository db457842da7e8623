"""What a view knows of the hands, and states drawn to fit it."""

from collections import Counter, defaultdict
from random import Random

import pytest

from five_towers import Game, Rules
from five_towers.cpu import hand_odds
from five_towers.rules import sampling
from tests.games import random_game

SOME = [Rules(), Rules(capture=True, swaps=1), Rules(3)]


@pytest.mark.parametrize("rules", SOME, ids=str)
def test_known_stones_are_truly_held_and_a_sample_fits_all_that_was_seen(rules):
    shown = 0
    for seed in range(12):
        game = random_game(rules, seed, turns=3 + seed // 2)
        for seat in (None, *rules.seats):
            view = game.view(seat)
            drawn = view.sample(Random(seed))
            assert (drawn.table, tuple(map(len, drawn.hands))) == (game.state.table, view.hand_sizes)
            for known, real, guess in zip(view.known, game.state.hands, drawn.hands, strict=True):
                assert Counter(known) <= Counter(real) & Counter(guess)
            assert not seat or view.known[seat - 1] == view.hand
            shown += bool(not seat and any(view.known))
    assert shown


def test_the_odds_of_a_sample_are_those_that_the_compiled_counter_finds():
    for seed in range(20):
        view = random_game(Rules(), seed, turns=7).view(1)
        odds, found = sampling.odds_of(view.moments, 1), defaultdict(float)
        for hands, weight in odds.items():
            found[hands[1]] += weight / sum(odds.values())
        assert found == pytest.approx(hand_odds(view, 2))


def test_samples_come_up_at_those_odds_and_depend_on_the_view_alone():
    one, other = (Game(position=f"2FFWW/-/-/-/- SS/{hand} 1 9 0").view(1) for hand in "FL")
    rng = Random(0)
    hands = Counter(one.sample(rng).hands[1] for _ in range(4000))
    assert {hand: count / 4000 for hand, count in hands.items()} == pytest.approx(hand_odds(one, 2), abs=0.02)
    assert one.sample(Random(1)) == other.sample(Random(1))


@pytest.mark.parametrize(
    ("position", "actions", "known"),
    [
        ("-/-/-/-/- FSM/WW 1 3 0", "M@a0", "FS"),
        ("-/-/-/-/- W/SW 2 4 0", "S@a0 look +F +L +W keep:L +S +S", "L"),
        ("1A/-/-/-/- W/WSL 2 4 0", "L@b0 swap:W@a0", "A"),
        ("-/-/-/-/- FSM/WW 1 3 0", "M@a0 F@b0 stop +W +W", "S"),
    ],
    ids=["a trade", "a Seer", "an Alchemist", "until it is spent"],
)
def test_a_stone_that_was_shown_is_known(position, actions, known):
    assert Game.replay(actions, position=position).view(1).known[1] == known
