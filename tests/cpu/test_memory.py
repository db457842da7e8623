"""What `master` takes each side to have shown, and what it takes a watcher to make of its own play."""

import pytest

from five_towers import Game, Rules
from five_towers.cpu import hand_odds, open_hands
from five_towers.cpu.kernel import codec
from five_towers.cpu.playouts import PlayOuts
from five_towers.cpu.turn_search import Line, TurnSearch
from five_towers.rules.actions import Action
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.stones import KINDS
from tests.games import VARIANTS, random_game

DEAL = "+S +M +F +W +W +L"


def shown(state):
    return [codec.unpacked(int(stones)) for stones in state["shown"]]


@pytest.mark.parametrize(
    ("actions", "stones"),
    [
        ("S@a0 look +A +F +W keep:A +F +F", ["A", "", ""]),
        ("S@a0 look +A +F +W keep:F +F +F skip +S +S +S F@b0 stop +S +S", ["", "", ""]),
        ("M@a0", ["WWL", "FS", ""]),
        ("M@a0 F@b0 stop +A +A", ["WWL", "S", ""]),
        ("F@a0 stop +F +F L@b0 swap:W@a0", ["", "F", ""]),
    ],
)
def test_keeps_swaps_and_trades_are_remembered_until_the_stone_is_played(actions, stones):
    game = Game.replay(f"{DEAL} {actions}")
    assert shown(open_hands.states_of(game)[-1]) == stones
    assert shown(TurnSearch(game.view(game.state.to_act)).root[0]) == stones


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_a_view_recalls_what_the_whole_game_does_and_claims_no_more_than_counting_proves(rules):
    for seed in range(4):
        game = random_game(rules, seed, turns=10)
        if seat := game.state.to_act:
            recalled = shown(TurnSearch(game.view(seat)).root[0])
            assert recalled == shown(open_hands.states_of(game)[-1])
            known = Knowledge().following(game.view(seat)).hands
            # With three players, the kernel leaves out what a trade showed to only two.
            assert list(known) == recalled or (rules.players == 3 and game.view(seat).trades)
            for other, stones in zip(rules.seats, recalled, strict=False):
                hands = hand_odds(game.view(other % rules.players + 1), other)
                assert all(hand.count(kind) >= stones.count(kind) for hand in hands for kind in KINDS)


def line_of(actions):
    return Line(0.5, tuple(map(Action, actions.split())))


def chance_of(image, kind):
    return sum(chance for stones, chance in zip(*image, strict=True) if kind in codec.unpacked(int(stones)))


def test_a_watcher_reads_the_play_and_not_the_hand():
    views = [Game(position=f"1FF/2SSSS/-/-/- {hand}/WW 1 9 0").view(1) for hand in ("SWW", "SFF")]
    with_warriors, without = (TurnSearch(view).image(line_of("S@e0 look")) for view in views)
    assert [part.tolist() for part in with_warriors] == [part.tolist() for part in without]
    # Whoever had a Warrior would have broken that tower. By counting alone, 55% of hands have one.
    assert chance_of(without, "W") < 0.5


def test_a_trade_leaves_nothing_to_read():
    assert TurnSearch(Game.replay(DEAL).view(1)).image(line_of("M@a0")) is None


def test_the_imagined_reply_goes_by_what_the_line_suggests(monkeypatch):
    """With no Farmer behind it, a tower of three is answered as a threat only by someone who expects two."""
    turn = TurnSearch(Game(Rules(), position="1SS/-/2SS/-/- WSS/FW 1 7 0").view(1))
    values = set()
    for stones in ("FF", "SS"):
        sets, chances = turn.belief[0][:1] * 0 + codec.packed(stones), turn.belief[1][:1] * 0 + 1
        monkeypatch.setattr(turn, "image", lambda _, image=(sets, chances): image)
        values.add(PlayOuts(turn, "", turns=1, watched=True).value(line_of("W@a2 stop"), batches=4))
    assert len(values) == 2
