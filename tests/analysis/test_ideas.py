from typing import get_args

import pytest

from five_towers import Action, Game, Rules
from five_towers.analysis import ideas
from five_towers.analysis.lines import view_at
from five_towers.cpu import Cpu, hand_odds
from five_towers.solo import advice
from five_towers.words import ideas as words
from tests.analysis.facts import check_fact
from tests.games import random_game


def played(seed, rules):
    game = Game(rules, seed)
    while seat := game.state.to_act:
        game.play(Cpu(("novice", "grabber", "hoarder")[seat - 1], seed).choose(game.view(seat)))
    return game


def test_every_idea_comes_up_is_true_by_the_rules_and_takes_two_sentences():
    games = [played(seed, Rules()) for seed in range(40)]
    for rules in (Rules(swaps=1), Rules(3)):
        games += [random_game(rules, seed, turns=10) for seed in range(4)]
    named = []
    for game in games:
        for each in advice.review(0, game)["decisions"]:
            if each["verdict"]:
                named.append(each["idea"])
                for fact, line in zip(each["why"], (each["played"]["line"], each["line"]), strict=True):
                    if fact:
                        check_fact(fact, view_at(game, each["at"]), game.states[each["at"]], line)
                assert words.sentences(*each["why"]).count(".") == 1 + bool(each["why"][0])
    assert set(named) == set(get_args(ideas.Idea))
    assert named.count("other") < len(named) / 10
    assert len(set(map(words.title, named))) == len(set(named))


@pytest.mark.parametrize(
    ("position", "before", "worse", "better", "idea", "text"),
    [
        (
            "1S/-/2SW/-/- FFM/FWWSSS 1 7 0",
            "",
            "M@a1",
            "F@a1 F@a2 M@a3",
            "trade_hands",
            "That trades away 2 Farmers, in a hand of 2 for a hand of 6. "
            "Spending Farmers first and trading last takes a hand of 6 for nothing.",
        ),
        (
            "2SSWWF/-/-/-/- W/S 1 9 0",
            "",
            "skip",
            "W@b0 x:a0",
            "break_tower",
            "That lets any stone win in the center: the risk is 100%. "
            "Breaking tower a costs the other side 5 stones, and cuts the risk to 0%.",
        ),
        (
            "2SSS/1S/-/-/- FFWM/SW 1 7 0",
            "",
            "M@b1",
            "W@b1 x:a1",
            "break_tower",
            "That leaves the center to a hand that has 2 Farmers: the risk is 100%. "
            "Breaking tower a costs the other side 2 stones, and cuts the risk to 0%.",
        ),
        (
            "-/2S/-/-/2SS W/- 1 5 0",
            "W@a0",
            "stop",
            "x:b0,e0",
            "break_tower",
            "That leaves tower e standing. Breaking 2 towers costs the other side 3 stones.",
        ),
        (
            "-/-/-/-/- S/S 1 3 0",
            "S@a0 look +F +L +W",
            "keep:W",
            "keep:L",
            "use_seer",
            "That lets the Alchemist go back into the bag. The Alchemist can take bases.",
        ),
    ],
)
def test_what_a_move_allowed_and_what_the_better_one_does(position, before, worse, better, idea, text):
    view = Game.replay(before, position=position).view(1)
    lines = ([*map(Action, line.split())] for line in (worse, better))
    found = ideas.why(view, *lines, hand_odds(view, 2))
    assert (found.idea, words.sentences(found.cost, found.gain)) == (idea, text)
