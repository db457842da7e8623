"""Clocks, the time for a first move, and claims, to the millisecond."""

import pytest

from five_towers.match import deadlines
from five_towers.match.commands import Come
from five_towers.match.log import Holder
from tests.match.tables import ADA, LIFETIMES, Table

DAY = 86400


def under_way(**terms):
    return Table(**terms).act("skip", "skip")


def test_the_increment_comes_once_a_turn_and_only_the_mover_is_charged():
    table = Table("-/-/-/-/- FFS/W 1 1 0", clock="60+180").act("F@a0").wait(600).act("F@a1")
    assert table.times == [3000, 3600]
    assert table.act("stop").times == [3180, 3600]


def test_a_flag_falls_at_nought_and_not_before():
    table = under_way(clock="1+0").wait(59.999)
    assert not table.outcome
    assert (table.wait(0.001).outcome, table.times) == ((2, "timeout"), [0, 60])


def test_days_per_turn_start_afresh_each_turn_and_cannot_be_claimed():
    table = under_way(clock="2d").wait(1.5 * DAY)
    assert table.refusal(table.claim("bo")) == "no_claims_in_slow_game"
    assert table.act("skip").times == [2 * DAY, 2 * DAY]
    assert table.wait(2 * DAY).outcome == (1, "timeout")


def test_each_seat_has_its_own_grace_and_then_its_clock_runs():
    table = Table("-/-/-/-/- FF/S 1 1 0", clock="10+0").wait(100).act("F@a0")
    assert (table.times, deadlines.grace_left(table.match, table.now)) == ([600, 600], None)
    table.wait(100).act("stop")
    assert (table.times, deadlines.grace_left(table.match, table.now)) == ([500, 600], 120_000)
    assert table.wait(120).outcome == (None, "aborted")


@pytest.mark.parametrize(
    ("clock", "seconds"), [("0.2+0", 30), ("10+5", 120), ("2d", 2 * DAY), (None, 90 * DAY)]
)
def test_one_who_never_moves_loses_nothing(clock, seconds):
    table = Table(clock=clock).wait(seconds - 1)
    assert not table.outcome
    assert (table.wait(1).outcome, table.match.result(1)) == ((None, "aborted"), "void")


def test_a_claim_waits_for_a_minutes_absence_on_the_absent_players_turn():
    table = under_way().wait(59)
    assert table.refusal(table.claim("bo")) == "opponent_may_return"
    table.wait(1)
    assert [table.refusal(table.claim(who)) for who in ("ada", "cy")] == ["opponent_present", "not_playing"]
    table.here.add("ada")
    assert table.refusal(table.claim("bo")) == "opponent_present"
    table.here.clear()
    assert table.do(table.claim("bo")).outcome == (2, "abandonment")


def test_a_claim_before_the_first_action_only_aborts():
    table = Table().wait(60)
    assert table.do(table.claim("bo")).outcome == (None, "aborted")


@pytest.mark.parametrize(
    ("terms", "here", "expected"),
    [
        ({}, set(), (60_000, True)),
        ({}, {"ada"}, None),
        ({"clock": "5+0"}, set(), (60_000, True)),
        ({"clock": "5+0"}, {"ada"}, (300_000, False)),
        ({"clock": "0.5+0"}, set(), (30_000, False)),
        ({"clock": "2d"}, set(), (2 * DAY * 1000, False)),
    ],
)
def test_the_time_to_act_is_the_sooner_of_the_clock_and_a_claim(terms, here, expected):
    table = under_way(**terms)
    table.here = here
    assert deadlines.time_to_act(table.match, LIFETIMES, table.attendance, 0) == expected


@pytest.mark.parametrize(
    ("came", "outcome", "results"),
    [
        ([], (None, "abandonment"), ("void", "void")),
        (["bo"], (2, "abandonment"), ("lost", "won")),
        (["ada"], (2, "abandonment"), ("lost", "won")),
    ],
)
def test_a_tournaments_first_move_has_one_deadline_and_no_claim(came, outcome, results):
    table = Table(clock="10+5", tournament="cup")
    for player_id in came:
        table.do(Come(player_id))
    assert table.wait(119).refusal(table.claim("bo")) == "opponent_present"
    assert (table.wait(1).outcome, table.match.standing().results) == (outcome, results)


@pytest.mark.parametrize(
    ("other", "rated", "days", "outcome"),
    [
        (ADA._replace(player_id="bo"), False, 90, (2, "abandonment")),
        (ADA, False, 90, (None, "aborted")),
        (Holder(level="novice"), True, 3, (2, "abandonment")),
    ],
)
def test_a_deserted_game_is_closed(other, rated, days, outcome):
    table = Table(holders=(ADA, other), rated=rated)
    if not other.level:
        table.act("skip", "skip")
    assert not table.wait(days * DAY - 1).outcome
    assert table.wait(1).outcome == outcome
