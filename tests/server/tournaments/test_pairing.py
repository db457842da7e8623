"""Whole tournaments, played through the same decisions as on a server, with no games behind them."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from five_towers.match.refusals import Refused
from five_towers.server.player import Player
from five_towers.server.tournaments import actions, schedule
from five_towers.server.tournaments.limits import FORGOTTEN
from five_towers.server.tournaments.model import Entrant, Pairing, Plan, Progress, Tournament
from five_towers.server.tournaments.schedule import Now
from five_towers.server.tournaments.standings import standings_of

OLGA = Player("olga", "Olga")


class Evening:
    def __init__(self, players, seed=0, **terms):
        plan = Plan("t", 0, OLGA.id, "Night", "swiss" if "rounds" in terms else "arena", "5+3", **terms)
        self.state, self.now = Tournament(plan, Progress(), OLGA, {}, ()), Now(1, 1)
        self.chooser = random.Random(seed)
        for number in range(1, players + 1):
            self.join(number)
        self.state = actions.start(self.state, self.now).tournament

    def join(self, number):
        self.state = actions.join(Player(f"{number}", f"P{number}"), self.state, self.now).tournament

    def step_out(self, number, state):
        self.state = actions.step_out(Player(f"{number}", ""), state, self.state, self.now).tournament

    def step(self, seconds=0):
        """The pairings that it makes."""
        self.now = Now(self.now.play + 1000 * seconds, self.now.wall)
        self.state, pair, _ = schedule.next_step(self.state, self.now)
        if not pair:
            return ()
        paired, before = pair(), len(self.state.pairings)
        ids = [f"{before} {table}" for table in paired.tables]
        self.state = schedule.with_round(self.state, paired, ids)
        return self.state.pairings[before:]

    def finish(self, which=lambda pairing: True):
        results = ("1", "1", "2", "2", "draw")
        pairings = [
            each._replace(played=self.chooser.choice(results)) if not each.verdict and which(each) else each
            for each in self.state.pairings
        ]
        self.state = self.state._replace(pairings=tuple(pairings))

    def play_round(self):
        """And check all that must hold of any round of a Swiss."""
        ready = {line.entrant.number: line for line in schedule.field_of(standings_of(self.state))}
        made = self.step()
        seated = [number for each in made for number in (each.first, each.second) if number]
        assert len(set(seated)) == len(seated)
        assert set(seated) <= set(ready)
        games = [each for each in made if each.second]
        assert not any(game.second in ready[game.first].met for game in games)
        byes = {number: line.byes for number, line in ready.items()}
        given_now = [each.first for each in made if not each.second]
        fewest = min((count + (number in given_now) for number, count in byes.items()), default=0)
        assert all(byes[number] <= fewest for number in given_now), "a bye before all had as many"
        if made:
            idle = set(ready) - {number for game in games for number in (game.first, game.second)}
            assert all(other in ready[one].met for one, other in combinations(idle, 2))
        self.finish()
        return made

    @property
    def over(self):
        return self.state.progress.status == "over"

    def leads(self):
        return [abs(line.contender.lead) for line in standings_of(self.state)]


def play_whole(players, rounds, seed=0):
    evening = Evening(players, seed, rounds=rounds)
    while made := evening.play_round():
        assert Counter(bool(each.second) for each in made) == +Counter(
            {True: players // 2, False: players % 2}
        )
        assert max(evening.leads()) <= 2
    assert evening.over
    assert evening.state.progress.round == min(rounds, players - 1 + players % 2)
    return evening


def test_every_field_up_to_64_has_a_game_for_all_in_every_round():
    for players in range(2, 65):
        play_whole(players, rounds=6, seed=players)


@pytest.mark.parametrize("players", [*range(2, 14), 21, 33, 64])
def test_with_enough_rounds_it_is_a_round_robin_and_more_are_cut(players):
    evening = play_whole(players, rounds=100)
    assert all(len(line.met) == players - 1 for line in standings_of(evening.state))
    assert {line.byes for line in standings_of(evening.state)} == {players % 2}
    assert max(evening.leads()) == 1 - players % 2


@settings(max_examples=40)
@given(st.integers(5, 14), st.integers(1, 4), st.integers())
def test_a_swiss_just_short_of_a_round_robin_never_reaches_a_dead_end(players, short, seed):
    play_whole(players, players - 1 + players % 2 - short, seed)


CHANGES = st.lists(
    st.tuples(st.sampled_from(["join", "withdrawn", "sitting_out", "cpu"]), st.integers(1, 64))
)


@settings(max_examples=60)
@given(st.integers(2, 64) | st.integers(2, 8), st.lists(CHANGES, min_size=1, max_size=9), st.integers())
def test_any_pattern_of_late_entry_and_withdrawal_keeps_the_rules(players, changes, seed):
    evening = Evening(players, seed, rounds=len(changes) + 1)
    evening.play_round()
    for between_rounds in changes:
        for change, number in between_rounds * (not evening.over):
            number = 1 + number % min(64, players + 4)
            try:
                if change == "cpu":
                    evening.state = actions.add_cpu("novice", evening.state, evening.now).tournament
                elif change == "join":
                    evening.join(number)
                else:
                    evening.step_out(number, change)
            except Refused as refusal:
                assert refusal.code == "not_entered"  # noqa: PT017
        evening.play_round()
        assert max(evening.leads()) <= 2
    while evening.play_round():  # Those that were held up.
        assert max(evening.leads()) <= 2
    assert evening.over != bool(schedule.waiting_for(evening.state, standings_of(evening.state)))
    assert sum(line.points for line in standings_of(evening.state)) == len(evening.state.pairings)


@pytest.mark.parametrize("players", range(4, 11))
def test_a_round_robin_is_still_completed_after_a_withdrawal_or_a_late_entry(players):
    for change, spare in ((lambda e: e.step_out(2, "withdrawn"), 0), (lambda e: e.join(99), 4)):
        evening = Evening(players, rounds=players - 1 + players % 2 + spare)
        evening.play_round()
        change(evening)
        while evening.play_round():
            pass
        stayed = {line.entrant.number: line for line in standings_of(evening.state) if line.state == "in"}
        assert all(other in stayed[one].met for one, other in combinations(stayed, 2))


def test_like_scores_meet_and_the_bye_goes_to_the_bottom():
    evening = Evening(33, rounds=5)
    evening.play_round()
    points = {line.entrant.number: line.points for line in standings_of(evening.state)}
    made = evening.play_round()
    assert sum(abs(points[game.first] - points[game.second]) for game in made[:-1]) <= 1
    assert (points[made[0].first], points[made[-1].first], made[-1].second) == (1, 0, None)


def test_tie_breaks_come_in_the_stated_order():
    """1 and 2 have 2 points. 2 beat stronger players, and so is first. The CPU takes no place."""
    games = [
        (1, 1, 4, "1"),
        (1, 2, 3, "1"),
        (1, 5, 6, "draw"),
        (2, 1, 6, "1"),
        (2, 2, 5, "1"),
        (2, 3, 4, "1"),
    ]
    pairings = tuple(Pairing(r, a, a, b, "game", played=result) for r, a, b, result in games)
    entrants = {n: Entrant(n, f"{n}", name=f"P{n}", kind="guest", role="player") for n in range(1, 7)}
    entrants[3] = Entrant(3, None, "casual")
    plan = Plan("t", 0, "olga", "Night", "swiss", "5+3", rounds=2)
    lines = standings_of(Tournament(plan, Progress("over", round=2), OLGA, entrants, pairings))
    assert [(line.name, line.place, line.points, line.buchholz, line.sonneborn_berger) for line in lines] == [
        ("P2", 1, 2, 1.5, 1.5),
        ("P1", 2, 2, 0.5, 0.5),
        ("CPU (casual)", None, 1, 2, 0),
        ("P5", 3, 0.5, 2.5, 0.25),
        ("P6", 3, 0.5, 2.5, 0.25),
        ("P4", 5, 0, 3, 0),
    ]


def test_a_round_waits_for_those_who_sit_out_and_has_a_break_so_that_all_can_come_back():
    evening = Evening(4, rounds=3, rest=10_000)
    evening.play_round()
    for number in (1, 2, 3):
        evening.step_out(number, "sitting_out")
    assert not evening.step()
    assert not evening.step(3600)
    assert not evening.over
    for number in (1, 2, 3):
        evening.join(number)
        assert not evening.step(1)
    assert len(evening.step(10)) == 2
    evening.finish()
    for number in (1, 2, 3):
        evening.step_out(number, "sitting_out")
    assert not evening.step()
    assert not evening.step(FORGOTTEN // 1000)
    assert evening.over


def test_a_bye_goes_and_comes_back_with_the_games_of_its_round():
    evening = Evening(3, rounds=3)
    game, _ = evening.play_round()
    for verdict, total in (("none", 0), ("draw", 2)):
        evening.state = actions.correct(game.game_id, verdict, evening.state, evening.now).tournament
        assert sum(line.points for line in standings_of(evening.state)) == total


def test_in_an_arena_one_who_lost_comes_before_those_who_never_came():
    evening = Evening(4, length=600_000)
    played, missed = evening.step()
    games = (played._replace(played="1"), missed._replace(played="none", reason="abandonment"))
    lines = standings_of(evening.state._replace(pairings=games))
    assert [line.place for line in lines] == [1, 2, 3, 3]
    assert lines[1].entrant.number == played.second


def test_a_pause_ends_with_its_organiser():
    evening = Evening(4, rounds=3)
    evening.state = actions.pause(evening.state, evening.now).tournament
    assert not evening.step(3600)
    evening.state = evening.state._replace(organiser=None)
    assert len(evening.step()) == 2


@settings(max_examples=25)
@given(st.integers(2, 64), st.integers())
def test_an_arena_leaves_nobody_waiting_who_could_meet_someone_new(players, seed):
    evening = Evening(players, seed, length=3_600_000)
    for _ in range(8):
        evening.step()
        lines = standings_of(evening.state)
        free = [line for line in lines if not line.playing and line.state == "in"]
        assert len(free) < 2 or (len(free) == 2 and free[0].met[-1] == free[1].entrant.number)
        busy = [n for each in evening.state.pairings if not each.verdict for n in (each.first, each.second)]
        assert len(set(busy)) == len(busy)
        evening.finish(lambda _: evening.chooser.random() < 0.4)
        evening.step_out(evening.chooser.randint(1, players), "withdrawn")
        evening.join(evening.chooser.randint(1, 64))


def test_an_arena_pairs_neighbours_and_repeats_a_game_only_after_a_wait():
    evening = Evening(16, length=600_000)
    evening.step()
    evening.finish()
    points = {line.entrant.number: line.points for line in standings_of(evening.state)}
    made = evening.step()
    assert sum(abs(points[game.first] - points[game.second]) for game in made) <= 1
    evening.finish(lambda pairing: pairing == made[0])
    assert not evening.step()
    assert not evening.step(19)
    (again,) = evening.step(1)
    assert (again.first, again.second) == (made[0].second, made[0].first)
    evening.state = actions.pause(evening.state, evening.now).tournament
    evening.finish()
    assert not evening.step(1000)
    evening.state = actions.resume(evening.state, evening.now).tournament
    assert len(evening.step(579)) == 8
    assert not evening.step(1)
    assert not evening.over
    evening.finish()
    assert not evening.step()
    assert evening.over
