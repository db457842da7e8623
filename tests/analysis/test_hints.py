import json
import re
from functools import partial

import pytest

from five_towers import Game, Rules, State
from five_towers.analysis import advice as advising
from five_towers.analysis.counter import count
from five_towers.analysis.reasons import reason
from five_towers.analysis.review import choices_in, view_at
from five_towers.cpu import hand_odds
from five_towers.rules.actions import Action
from five_towers.rules.table import Phase
from five_towers.rules.wins import winning_line
from five_towers.words.reasons import sentences
from tests.games import FEW_PLAY_OUTS, VARIANTS, crowded_states, random_game

advise = partial(advising.advise, play_outs=FEW_PLAY_OUTS)


def after(state, line):
    for action in line:
        state = state.apply(action)
    return state


def check_facts(facts, start, end):
    """Each claim about the board, against the referee's states."""
    seat = start.to_act
    assert json.loads(json.dumps(facts)) == facts
    assert sentences(facts).count(".") == len(facts) <= 3
    assert not re.search(r"\byou", sentences(facts, "onlooker"), re.IGNORECASE)
    assert "your hand" not in sentences(facts, "opponent")
    assert facts[-1]["code"] not in ("returns", "draws") or not any(f["code"] == "returns" for f in facts)
    assert facts[0]["code"].startswith("wins") == bool(end.outcome and end.outcome.winner == seat)
    for fact in facts:
        code = fact["code"]
        for letter in fact.get("towers") or fact.get("tower", ""):
            old, new = (state.towers["abcde".index(letter)] for state in (start, end))
            theirs = old.owner not in (None, seat)
            assert {
                "claims": (old.owner, new.owner) == (None, seat),
                "takes": theirs and new.owner == seat,
                "destroys": theirs and not new.stones,
                "fills_gap": old.claimant and not new.claimant,
                "raises": (new.owner, len(new.stones)) == (seat, fact.get("height")),
            }[code.removesuffix("_tallest")]
            if code.endswith("_tallest"):
                assert [
                    t
                    for t in start.towers
                    if t.owner not in (None, seat) and len(t.stones) >= len(old.stones)
                ] == [old]
        if code.endswith("draws"):
            assert end.table.owed == fact["stones"]
        if code == "threatens_win":
            assert winning_line(end.table._replace(phase=Phase.TURN, seat=seat), end.hands[seat - 1])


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
                chance, line = advise(view).best
                end = after(start, line)
                assert 0 <= chance <= 1
                assert end.to_act is None or end.turn == start.turn + 1
                check_facts(reason(view, line), start, end)
    assert set(seen) == wanted


@pytest.mark.parametrize("rules", [rules for rules in VARIANTS if rules.players == 2], ids=str)
def test_on_crowded_boards_no_win_is_missed_and_reasons_are_true(rules):
    wins = 0
    for start in crowded_states(rules, 40):
        view = Game(position=start.position()).view(1)
        chance, line = advise(view).best
        end = after(start, line)
        check_facts(reason(view, line), start, end)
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


@pytest.mark.parametrize(
    ("position", "line", "text"),
    [
        ("-/-/-/-/- FW/S 1 1 0", "F@a0 W@c0", "You claim towers a and c."),
        ("-/-/-/-/- FW/S 1 1 0", "F@a0 W@a1 stop", "You claim tower a. Tower a rises to 2 stones."),
        ("1S/-/-/-/- F/S 1 3 0", "F@a1", "Tower a rises to 2 stones."),
        ("1S/-/-/-/- F/S 1 3 0", "skip", "It saves your hand and draws 3 stones."),
        (
            "1S/2SF/-/2S/- A/S 1 5 0",
            "A@a1 x:b0",
            "It destroys the base under their tallest tower, b. "
            "Tower a rises to 2 stones. You draw 2 stones.",
        ),
        (
            "1S/-/-/-/- A/S 1 3 0",
            "A@a1 x:a1",
            "It returns 1 stone of yours to the bag. You draw 1 stone. "
            "That puts an Assassin in the bag, and the chance to draw it at once is 4%.",
        ),
        (
            "1L/1W/2F/2S/2F WW/FFW 1 5 0",
            "W@a1 x:a0",
            "It returns 2 stones of yours to the bag. "
            "That puts the Alchemist in the bag, and the chance to draw it at once is 11%.",
        ),
        (
            "1SS/-/-/-/- W/FFFFFFFWWWWWWSSSSSMMMAAL 1 3 0",
            "W@a2 x:a1",
            "It returns 2 stones of yours to the bag. "
            "They hold a win that you cannot stop, so you can only hope that they miss it.",
        ),
        (
            "1SS/2FF/2FF/1FFFL/- W/WWWWWWSSSSSMMMAA 1 3 0",
            "W@a2 x:a1",
            "It returns 2 stones of yours to the bag. "
            "That refills the bag, so that there are 2 stones to draw.",
        ),
        (
            "1SS/-/-/-/- W/S 1 3 0",
            "W@a2 x:a1",
            "It returns 2 stones of yours to the bag. "
            "More weak stones in the bag make a winning stone less likely in the next draws.",
        ),
        ("-/-/-/-/- M/- 1 3 0", "M@a0", "You claim tower a."),
        ("-/-/-/-/- M/SS 1 3 0", "M@a0", "You claim tower a. You take their hand of 2 stones."),
        (
            "2A/-/-/-/- WL/S 1 3 0",
            "L@c0 swap:W@a0",
            "It takes their tower a. You claim tower c. You pick up an Assassin from the board.",
        ),
        (
            "2SSWWF/-/-/-/- W/S 1 9 0",
            "W@b0 x:a0",
            "It destroys the base under their tower a. You claim tower b. "
            "That cuts their chance to win next turn from 100% to 0%.",
        ),
        (
            "1SSWW/-/-/-/- SW/S 1 9 0",
            "S@a4 stop",
            "Tower a rises to 5 stones. That leaves you a win next turn, unless they stop it.",
        ),
        ("1SSWW/-/-/-/- SW/S 1 199 0", "S@a4 stop", "Tower a rises to 5 stones."),
        ("1F/1F/1F/1F/- W/S 1 9 0", "W@e0", "It wins now, by taking all five bases."),
        ("1S/-/-/-/- M/- 1 200 0", "M@a1", "It ends the game in a draw."),
        (
            "1S/2SSS/2W/-/- WL/S 1 5 0",
            "L@a1 swap:W@b0",
            "It takes their tallest tower, b. Tower a rises to 2 stones. You pick up a Seer from the board.",
        ),
        (
            "1S/2SS/2WW/-/- WL/S 1 5 0",
            "L@d0 swap:W@b0",
            "It takes their tower b. You claim tower d. You pick up a Seer from the board.",
        ),
        (
            "-/2S/2W/-/- WWL/S 1 5 0",
            "L@a0 swap:W@b0 swap:W@c0",
            "It takes their towers b and c. You claim tower a. You pick up 2 stones from the board.",
        ),
        (
            "2S/-/2W/-/- W/S 1 5 0",
            "W@b0 x:a0,c0",
            "It destroys the bases under their towers a and c. You claim tower b.",
        ),
        (
            "1S/2SSS/-/-/- W/S 1 5 0",
            "W@a1 x:b1",
            "It brings down 2 stones of theirs. Tower a rises to 2 stones.",
        ),
        ("-/-/-/-/- MW/SS 1 3 0", "M@a0", "You claim tower a. You trade 1 stone for their 2."),
        ("-/-/-/-/- MWW/- 1 3 0", "M@a0", "You claim tower a. You give them 2 stones."),
        ("-/-/-/-/- S/S 1 3 0", "S@a0 look", "You claim tower a. You get to pick a stone from the bag."),
        (
            "1S/2SSWWF/3S/-/- W/S/S 1 9 0",
            "W@a1 x:b1",
            "It brings down 4 stones of theirs. Tower a rises to 2 stones. "
            "That cuts the next player's chance to win next turn from 100% to 0%.",
        ),
        (
            "1S/-/-/-/- FFFFFFFWWWWWWWSSSSSSMMMAAL/- 1 9 0",
            "skip",
            "It saves your hand. That leaves you a win next turn, unless they stop it.",
        ),
        (
            "2SSWWF/-/-/-/- W/S 1 200 0",
            "W@b0 x:a0",
            "It destroys the base under their tower a. You claim tower b.",
        ),
        ("1W_S2/-/-/-/- F/S 1 9 0 capture", "F@a1", "It fills the gap in tower a."),
        (
            "1W_S2/2F/2F/2S/2S A/S 1 9 0 capture",
            "A@a1 x:a0",
            "It returns 3 stones of yours to the bag. You draw 3 stones. "
            "They hold a win that you cannot stop, so you can only hope that they miss it.",
        ),
    ],
)
def test_reasons(position, line, text):
    facts = reason(Game(position=position).view(1), [Action(token) for token in line.split()])
    assert sentences(facts) == text


@pytest.mark.parametrize(
    ("position", "before", "action", "text"),
    [
        ("-/-/-/-/- S/S 1 3 0", "S@a0 look +F +A +W", "keep:A", "It adds the Assassin to your hand."),
        ("-/-/-/-/- FW/S 1 3 0", "F@a0", "stop", "It ends your turn and draws 2 stones."),
        ("-/-/-/-/- A/S 1 3 0", "A@a0", "stop", "It ends your turn."),
        (
            "2S/2S/2S/1W_F2/1S A/S 1 9 0 capture",
            "A@e1",
            "x:d2",
            "It returns 1 stone of yours to the bag. You draw 1 stone. "
            "That puts a Farmer in the bag, and the chance to draw it at once is 5%.",
        ),
    ],
)
def test_reasons_within_a_turn(position, before, action, text):
    view = Game.replay(before, position=position).view(1)
    assert sentences(reason(view, list(map(Action, action.split())))) == text


def test_a_lost_position_gets_no_advice_to_do_harm():
    game = Game.replay("S@c1 look +F +L +W keep:L +S +S", position="2S/1F/2F/1A/1F WS/WSS 2 4 0")
    chance, line = advise(game.view(1)).best
    assert (chance, line) == (0, ("skip",))
    assert reason(game.view(1), line)[-1] == {"code": "cannot_stop_win"}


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
