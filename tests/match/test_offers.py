"""Who may resign, abort, offer a draw, take back and speak, and when."""

import pytest

from five_towers.match import permissions
from five_towers.match.commands import Abort, Act, Come, DeclineDraw, OfferDraw, Resign, Say, TakeBack
from five_towers.match.decisions import MAX_MESSAGES
from five_towers.match.log import Holder
from five_towers.match.rated import counted_seats
from tests.match.tables import ADA, BO, CY, Table

CPU = Holder(level="novice")


def test_a_player_resigns_out_of_turn_and_only_once():
    table = Table().do(Resign("bo", None))
    late = [Resign("ada", None), Abort("ada", None), OfferDraw("ada", None), table.claim("ada")]
    assert (table.outcome, {table.refusal(command) for command in late}) == (
        (1, "resignation"),
        {"game_over"},
    )


def test_a_spectator_has_no_say_and_a_player_none_for_another_seat():
    table = Table()
    asked = [kind("cy", None) for kind in (Resign, Abort, OfferDraw, DeclineDraw)]
    asked += [Say("cy", None, "gg"), table.claim("cy"), Act("cy", ["skip"], table.match.step)]
    assert {table.refusal(command) for command in asked} == {"not_playing"}
    assert table.refusal(Resign("ada", 2)) == "not_your_seat"
    assert table.refusal(Act("bo", ["skip"], table.match.step)) == "not_your_turn"


def test_a_game_is_aborted_only_before_ones_own_first_move():
    table = Table().act("skip")
    assert ("abort" in table.can(1), table.refusal(Abort("ada", None))) == (False, "too_late_to_abort")
    assert table.do(Abort("bo", None)).outcome == (None, "aborted")


def test_a_draw_takes_both_players_and_an_offer_outlasts_ones_own_move():
    table = Table()
    step = table.match.step
    table.do(OfferDraw("ada", None)).do(OfferDraw("ada", None))
    assert (table.match.offers.draw, table.outcome, table.match.step) == ({1}, None, step)
    assert table.act("skip").do(OfferDraw("bo", None)).outcome == (None, "agreement")


def test_an_offer_is_declined_or_played_past_and_not_repeated_in_a_turn():
    table = Table().do(OfferDraw("ada", None)).do(DeclineDraw("bo", None))
    assert (table.match.offers.draw, table.refusal(OfferDraw("ada", None))) == (
        set(),
        "one_draw_offer_a_turn",
    )
    assert table.do(OfferDraw("bo", None)).act("skip").match.offers.draw == set()


def test_a_draw_among_three_takes_all_three_and_the_cpu_takes_none():
    table = Table(holders=(ADA, BO, CY)).do(OfferDraw("ada", None)).do(OfferDraw("bo", None))
    assert not table.outcome
    assert table.do(OfferDraw("cy", None)).outcome == (None, "agreement")
    assert Table(holders=(ADA, CPU)).refusal(OfferDraw("ada", None)) == "cpu_plays_on"


def test_each_seat_has_only_so_many_messages():
    table = Table()
    for _ in range(MAX_MESSAGES):
        table.do(Say("ada", None, "gg"))
    assert table.refusal(Say("ada", None, "gg")) == "too_many_messages"
    assert len(table.do(Say("bo", None, "gg")).match.messages) == MAX_MESSAGES + 1


def test_a_move_is_taken_back_only_offline_and_before_the_bag_shows_a_stone():
    position = "-/-/-/-/- FFS/W 1 1 0"
    online, alone = Table(position).act("F@a0"), Table(position, (ADA, ADA)).act("F@a0")
    assert online.refusal(TakeBack("ada", online.match.step)) == "no_takebacks"
    assert alone.do(TakeBack("ada", alone.match.step)).match.state.position() == position
    assert alone.act("S@a0", "look").refusal(TakeBack("ada", alone.match.step)) == "too_late_to_take_back"


@pytest.mark.parametrize(
    ("holders", "terms", "can"),
    [
        ((ADA, BO), {}, "resign abort draw"),
        ((ADA, BO), {"rated": True}, "resign draw"),
        ((ADA, BO), {"clock": "5+3", "tournament": "cup"}, "resign draw"),
        ((ADA, CPU), {}, "resign discard"),
        ((ADA, CPU), {"rated": True}, "resign"),
    ],
)
def test_what_one_who_has_seen_their_hand_can_do(holders, terms, can):
    assert Table(holders=holders, **terms).do(Come("ada")).can(1) == can.split()


def test_a_rated_hand_lies_face_down_until_its_player_comes_and_then_costs_them_if_they_leave():
    for came, seat, counted in ((False, None, []), (True, 1, [1])):
        table = Table(rated=True).do(Come("ada" if came else "bo"))
        assert (permissions.seat_to_show(table.match, "ada", None), "abort" in table.can(1)) == (
            seat,
            not came,
        )
        assert counted_seats(table.do(Resign("ada", None)).match) == counted
    assert counted_seats(Table(rated=True).act("skip", "skip").do(Resign("ada", None)).match) == [1, 2]
