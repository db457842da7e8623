"""A match is a value: decide and apply need no server, and change nothing that they are given."""

import copy
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from five_towers import Game, Rules
from five_towers.match import applying, changes, commands, finished
from five_towers.match.events import events_between
from five_towers.match.log import Entry, Holder, Log
from five_towers.match.policy import policy_for
from five_towers.match.refusals import Refused
from five_towers.records import proof
from tests.servers import joined_game

ADA, BO, CY = (Holder(name, name=name.title()) for name in ("ada", "bo", "cy"))


def any_command(match, chooser):
    player = chooser.choice([holder.player_id for holder in match.holders])
    action = chooser.choice(match.state.legal_actions())
    if match.level(match.to_act):
        return commands.CpuAct(action, match.step)
    others = [commands.TakeBack(player, match.step), commands.Say(player, None, "gg")]
    others += [
        commands.OfferDraw(player, None),
        commands.DeclineDraw(player, None),
        commands.Resign(player, None),
    ]
    return chooser.choices([commands.Act(player, [action], match.step), *others], [60, 10, 2, 2, 4, 0.5])[0]


@given(st.integers(), st.sampled_from([[ADA, ADA], [ADA, BO], [ADA, BO, CY]]), st.booleans())
def test_a_match_is_the_sum_of_its_log_and_agrees_with_the_library(seed, holders, capture):
    chooser, now = random.Random(seed), 0
    whole = joined_game(holders, secret=str(seed), clock="5+3", rules=Rules(len(holders), capture))
    while (match := whole.after).to_act:
        now, untouched = now + chooser.randrange(500), copy.deepcopy(match)
        try:
            whole = whole.then(any_command(match, chooser), now)
        except Refused:
            continue
        finally:
            assert match == untouched
    stored = [Entry(*entry[:5]) for entry in whole.entries]
    assert [entry.version for entry in stored] == list(range(1, match.version + 1))
    assert applying.load(Log(match.setup, match.holders, stored)) == match
    game = Game.replay(match.actions, match.rules)
    assert [match.view(seat).moments for seat in (None, 1, 2)] == [
        game.view(seat).moments for seat in (None, 1, 2)
    ]
    assert proof.verify(game, finished.record_of(match).tags, match.bag.commitment) == (match.draws, 0)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (commands.Act("ada", ["F@a0"], 4), []),
        (commands.Act("ada", ["skip"], 4), [("turn_passed", 2)]),
        (commands.OfferDraw("bo", None), [("offered", 2)]),
        (commands.Say("bo", None, "gg"), []),
        (commands.Resign("bo", None), [("left", 2)]),
        (commands.Abort("bo", None), [("ended", None)]),
    ],
)
def test_the_events_of_a_change(command, expected):
    new = joined_game([ADA, BO, CY], "-/-/-/-/- FF/S/W 1 1 0")
    assert [event.kind for event in events_between(new.before, new.after, new.entries)] == ["started"]
    before, entries, after = changes.run(new.after._replace(acted=frozenset({1})), command, 0)
    assert [event[2:] for event in events_between(before, after, entries)] == expected


@pytest.mark.parametrize(
    ("kind", "allows"),
    [
        (("local", "played", "private", "", None), "takebacks hints discard"),
        (("cpu", "played", "private", "", "5+3"), "takebacks hints discard scored"),
        (("cpu", "continued", "private", "", None), "takebacks hints discard"),
        (("cpu", "played", "private", "swaps=1", None), "takebacks hints discard"),
        (("online", "played", "private", "", None), "offers claims desertion_loses news grace"),
        (("online", "played", "public", "", "2d"), "offers desertion_loses news grace listed slow"),
        (
            ("online", "played", "public", "", "5+3"),
            "offers claims desertion_loses news grace listed ends_seeks",
        ),
        (
            ("online", "played", "quick", "", "5+3"),
            "offers claims desertion_loses news grace listed ends_seeks exclusive",
        ),
    ],
)
def test_what_each_kind_of_game_allows(kind, allows):
    assert {name for name, yes in policy_for(*kind)._asdict().items() if yes} == set(allows.split())
