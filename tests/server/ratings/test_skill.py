"""The sums behind ratings."""

import random

import pytest

from five_towers.cpu import LEVELS
from five_towers.match.clocks import DAY
from five_towers.server.ratings.anchors import ANCHORS
from five_towers.server.ratings.skill import START, START_DEVIATION, Skill, after_game

WIN, DRAW, LOSS = ("won", "lost"), ("drawn", "drawn"), ("lost", "won")
pools = pytest.mark.parametrize("pool", ANCHORS)


def against(pool, level, results, skill=None):
    """Each rating on the way, from each seat in turn."""
    skill = skill or Skill()
    for number, result in enumerate(results):
        way = 1 if number % 2 else -1
        skill = after_game(pool, [skill, level][::way], result[::way])[::way][0]
        yield skill


@pools
def test_every_level_has_an_anchor_and_a_newcomer_can_gain_from_each(pool):
    levels = ANCHORS[pool].levels
    assert sorted(levels, key=levels.get) == list(LEVELS)
    for level in levels:
        assert next(against(pool, level, [LOSS])).value < START < next(against(pool, level, [WIN])).value


@pools
def test_beating_novice_for_ever_reaches_casual_and_stays_provisional(pool):
    skills = list(against(pool, "novice", [WIN] * 1000))
    assert max(skill.value for skill in skills) == ANCHORS[pool].levels["casual"]
    assert all(skill.provisional for skill in skills)


@pools
def test_no_mix_of_results_against_novice_passes_casual(pool):
    results = random.Random(0).choices([WIN, DRAW, LOSS], [90, 2, 8], k=1000)
    assert max(skill.value for skill in against(pool, "novice", results)) <= ANCHORS[pool].levels["casual"]


def test_a_strong_player_gains_nothing_from_novice_and_can_still_lose_points():
    strong = Skill(1800, 90)
    assert list(against("standard", "novice", [WIN] * 3, strong)) == [strong] * 3
    assert next(against("standard", "novice", [LOSS], strong)).value < 1780
    assert next(against("standard", "master", [WIN], strong)).value > 1800


def test_a_draw_brings_ratings_together_and_the_surer_one_moves_less():
    high, low = after_game("standard", [Skill(1700, 50), Skill(1300, 150)], DRAW)
    assert 0 < 1700 - high.mean < low.mean - 1300


def test_a_win_from_the_first_seat_is_worth_less():
    first = after_game("standard", [Skill(), "master"], WIN)[0]
    second = after_game("standard", ["master", Skill()], LOSS)[1]
    assert START < first.mean < second.mean


def test_an_even_score_settles_at_the_levels_rating():
    skills = list(against("standard", "expert", [WIN, WIN, LOSS, LOSS] * 25))
    assert abs(skills[-1].value - ANCHORS["standard"].levels["expert"]) < 20
    assert [skills[games - 1].provisional for games in (10, 20)] == [True, False]


def test_time_away_makes_a_rating_provisional_and_leaves_its_value():
    skill = Skill(1650, 50)
    assert not skill.after_absence(skill.settled_for() - DAY).provisional
    assert skill.after_absence(skill.settled_for() + DAY).provisional
    assert skill.after_absence(100 * 365 * DAY) == (1650, START_DEVIATION)
    assert skill.after_absence(-DAY) == skill
