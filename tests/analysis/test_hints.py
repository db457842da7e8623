import json
from functools import partial

import pytest

from five_towers import Game, Rules, State
from five_towers.analysis import advice as advising
from five_towers.analysis.counter import count
from five_towers.analysis.lines import choices_in, view_at
from five_towers.cpu import hand_odds
from five_towers.rules.table import Phase
from five_towers.rules.wins import winning_line
from five_towers.solo import advice
from five_towers.words.ideas import sentences
from tests.analysis.facts import after, check_fact
from tests.games import FEW_PLAY_OUTS, VARIANTS, crowded_states, random_game

advise = partial(advising.advise, play_outs=FEW_PLAY_OUTS)


def check_hint(view, start):
    """Gives its chance, and the state that it leads to."""
    hint = advice.hint(FEW_PLAY_OUTS, view)
    end = after(start, hint["line"])
    assert json.loads(json.dumps(hint)) == hint
    assert 1 <= sentences(*hint["why"]).count(".") <= 2
    assert (hint["idea"] == "take_win") == bool(end.outcome and end.outcome.winner == start.to_act)
    check_fact(hint["why"][1], view, start, hint["line"])
    return hint["chance"], end


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_a_hint_is_a_legal_whole_line_with_a_true_reason_in_every_phase(rules):
    wanted = {Phase.TURN, Phase.FARMER, Phase.WARRIOR, Phase.SEER, Phase.KEEP, Phase.ASSASSIN}
    wanted |= {Phase.ALCHEMIST, Phase.MERCHANT} if rules.players == 3 else {Phase.ALCHEMIST}
    seen = []
    for seed in range(30):
        game = random_game(rules, seed, turns=12)
        for at in choices_in(game):
            start, view = game.states[at], view_at(game, at)
            if seen.count(start.table.phase) < 2:
                seen.append(start.table.phase)
                chance, end = check_hint(view, start)
                assert 0 <= chance <= 1
                assert end.to_act is None or end.turn == start.turn + 1
    assert set(seen) == wanted


@pytest.mark.parametrize("rules", [rules for rules in VARIANTS if rules.players == 2], ids=str)
def test_on_crowded_boards_no_win_is_missed_and_reasons_are_true(rules):
    wins = 0
    for start in crowded_states(rules, 40):
        view = Game(position=start.position()).view(1)
        chance, end = check_hint(view, start)
        if winning_line(start.table, start.hands[0]):
            wins += 1
            assert (chance, end.outcome.winner) == (1, 1)
    assert wins


def test_hints_and_counts_depend_on_the_view_alone():
    one, other = (
        Game.replay(f"+F +W +S {deal} F@a0 stop +F +M skip {draw}").view(1)
        for deal, draw in (("+F +F +F", "+F +L +A"), ("+W +S +S", "+W +W +M"))
    )
    assert (advise(one), count(one)) == (advise(other), count(other))


def test_a_lost_position_gets_no_advice_to_do_harm():
    game = Game.replay("S@c1 look +F +L +W keep:L +S +S", position="2S/1F/2F/1A/1F WS/WSS 2 4 0")
    hint = advice.hint(FEW_PLAY_OUTS, game.view(1))
    assert (hint["chance"], hint["line"], hint["why"]) == (0, ["skip"], [None, {"code": "lost"}])


def test_the_counter_for_one_unseen_stone():
    (found,) = count(Game(position="2FFWW/-/-/-/- SS/F 1 9 0").view(1))
    unseen = {"F": 5, "W": 5, "S": 5, "M": 3, "A": 2, "L": 1}
    assert found.holds == pytest.approx({kind: number / 21 for kind, number in unseen.items()})
    assert (found.seat, found.wins) == (2, 0)


def test_the_counters_chance_to_win_is_that_of_the_hands_that_do():
    game = Game(position="2FFWW/-/-/-/- SS/FW 1 9 0")
    (found,) = count(game.view(1))
    assert found.wins == pytest.approx(1 - 16 / 21 * 15 / 20)  # It takes a Farmer and any other stone.
    table = State.from_position("2FFWW/-/-/-/- SS/FW 2 10 0").table
    odds = hand_odds(game.view(1), 2)
    assert found.wins == pytest.approx(sum(p for hand, p in odds.items() if winning_line(table, hand)))


def test_the_counter_knows_a_hand_that_was_traded_away():
    (found,) = count(Game.replay("M@a0", position="-/-/-/-/- FSM/WW 1 3 0").view(1))
    assert found.holds == {"F": 1, "W": 0, "S": 1, "M": 0, "A": 0, "L": 0}


def test_the_counter_has_each_opponent():
    assert [found.seat for found in count(Game(Rules(players=3), seed=1).view(2))] == [1, 3]
