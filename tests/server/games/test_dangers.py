"""Which winning hands a viewer cannot rule out."""

import json
from collections import Counter

import pytest

from five_towers import Game, Rules, View
from five_towers.cpu import hand_odds
from five_towers.match.dangers import dangers
from five_towers.match.threats import threats
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.wins import ways_to_win
from tests.games import VARIANTS, random_game
from tests.servers import heard


def judged(view, seat):
    """Each of a seat's ways, as its particular stones and its size, with its danger."""
    levels = dangers(Knowledge().following(view), view)[seat - 1]
    ways = [(way["stones"], len(way["stones"]) + way["others"]) for way in threats(view.table)[seat - 1]]
    return dict(zip(ways, levels, strict=True))


def fits(way, hand):
    return len(hand) >= way[1] and Counter(way[0]) <= Counter(hand)


def moments_of(rules, seeds):
    for seed in seeds:
        actions = random_game(rules, seed, turns=30).history
        for number in range(len(actions)):
            game = Game.replay(actions[:number], rules=rules)
            if game.state.to_act:
                yield game


@pytest.mark.parametrize(
    ("position", "actions", "danger"),
    [
        ("1S/2W/2F/2S/- WS/WSS 1 9 0", "", "possible"),
        ("1S/2W/2F/2S/- WSL/WSS 1 9 0", "", None),
        ("1S/2W/2F/2S/- WSML/W 1 9 0", "M@a1", "certain"),
        ("1S/2W/2F/2S/- WSM/WLS 1 9 0", "M@a1", None),
        ("1S/2W/2F/2S/- WS/SWS 2 9 0", "S@b1 look +L +F +F keep:L +W +W", "certain"),
        ("1SL/2W/2F/2S/- WA/WSS 1 9 0", "A@a2 x:a1 +F +F", None),
        ("1SL/2W/2F/2S/- WA/WSS 1 9 0", "A@a2 x:a1 +F +F skip +F +F +F", "likely"),
    ],
    ids=["unseen", "own hand", "traded away", "traded for", "kept", "fallen", "maybe drawn"],
)
def test_where_the_alchemist_may_be(position, actions, danger):
    view = Game.replay(actions.split(), position=position).view(1)
    assert judged(view, 2)["L", 2] == danger


def test_a_hand_that_is_often_held_is_likely():
    assert judged(Game.replay((), position="1S/2WSWS/-/-/- W/WSS 1 9 0").view(1), 2)["F", 2] == "likely"


@pytest.mark.parametrize("rules", VARIANTS[::3], ids=str)
def test_a_hand_that_is_held_is_never_ruled_out_and_a_certain_one_is_held(rules):
    held = 0
    for game in moments_of(rules, range(4)):
        for viewer in (None, 1):
            for seat in rules.seats[1:]:
                hand = game.state.hands[seat - 1]
                for way, danger in judged(game.view(viewer), seat).items():
                    assert danger != (None if fits(way, hand) else "certain"), (game.history, viewer, way)
                    held += fits(way, hand)
                if any(way.works_with(hand) for way in ways_to_win(game.state.towers, seat, rules)):
                    assert any(judged(game.view(viewer), seat).values())
    assert held > 10


def test_it_rules_out_nearly_all_that_the_stone_counter_does():
    impossible = []
    for game in moments_of(Rules(), range(8)):
        view = game.view(1)
        hands = hand_odds(view, 2)
        ways = {way: danger for way, danger in judged(view, 2).items() if way[1] <= view.hand_sizes[1]}
        impossible += [danger for way, danger in ways.items() if not any(fits(way, hand) for hand in hands)]
    assert len(impossible) > 30
    assert impossible.count(None) > 0.9 * len(impossible)


def test_knowledge_is_the_same_learned_in_steps_or_at_once():
    view, known = random_game(Rules(players=3), 5).view(2), Knowledge()
    for start in range(0, len(view.moments) - 1, 3):
        known = known.following(View(2, view.moments[start : start + 4]))
        assert known == Knowledge().following(View(2, view.moments[: start + 4]))


def test_patches_carry_it_and_what_a_trade_showed_stays_between_the_two(server):
    ada, bo, cy = (server.player() for _ in range(3))
    game = server.plant("1S/2W/2F/2S/- WSML/W/WS 1 9 0", [ada, bo, cy])
    viewers = (ada, cy, server.visitor())
    with ada.socket(game, "?patches=1") as one, cy.socket(game, "?patches=1") as other:
        ada.act(game, "M@a1")
        step = ada.act(game, "trade:2")["step"]
        patches = [heard(socket, lambda message: message["step"] == step) for socket in (one, other)]
    views = [viewer.view(game) for viewer in viewers]
    assert [(patch["type"], patch["dangers"]) for patch in patches] == [
        ("patch", v["dangers"]) for v in views[:2]
    ]
    assert ["certain" in json.dumps(view["dangers"]) for view in views] == [True, False, False]
    assert views[0]["threats"] == views[1]["threats"] == views[2]["threats"]
