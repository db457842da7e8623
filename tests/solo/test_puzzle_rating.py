from datetime import date
from random import Random
from statistics import fmean

import pytest

from five_towers.learning.collection import ratings_in
from five_towers.solo.puzzles.rating import LEAST, Solver, choose


def test_an_even_puzzle_moves_a_new_rating_by_80_and_a_settled_one_by_16():
    new, settled = Solver(1000), Solver(1000, rated=50)
    assert [s.after_first_try(1000, won).rating for s in (new, settled) for won in (1, 0)] == [
        1080,
        920,
        1016,
        984,
    ]
    assert settled.after_first_try(0, True).rating == 1001
    assert Solver(LEAST).after_first_try(0, False).rating == LEAST


def test_a_miss_ends_the_streak_and_leaves_the_best():
    solver = Solver()
    for solved in (True, True, True, False, True):
        solver = solver.after_first_try(700, solved)
    assert (solver.streak, solver.best_streak) == (1, 3)


def test_a_run_of_days_ends_once_a_whole_day_is_missed():
    solver = Solver()
    for day in (1, 2, 2, 3):
        solver = solver.after_solving_on(date(2027, 3, day))
    assert [solver.days_on(date(2027, 3, day)) for day in (3, 4, 5)] == [3, 3, 0]
    assert solver.after_solving_on(date(2027, 3, 5)).days == 1


@pytest.mark.parametrize("strength", [700, 1100, 1500])
def test_the_puzzles_find_a_solvers_level(strength):
    left, solver, random, met = dict(ratings_in(None)), Solver(), Random(strength), []
    for _ in range(80):
        met.append(left.pop(choose(left, solver.rating, random)))
        solver = solver.after_first_try(
            met[-1], random.random() < 1 / (1 + 10 ** ((met[-1] - strength) / 400))
        )
    assert abs(fmean(met[40:]) - (strength - 100)) < 150
