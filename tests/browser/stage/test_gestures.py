"""Dragging and tapping, and the answer that every press gets."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, MIDGAME, PHONE, TINY


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["finger", "mouse"])
def test_a_plain_placement_is_one_drag_or_two_taps_in_either_order(at, size):
    player = at("1S/2W/-/-/- FFFFS/WS 1 9 0", size)
    player.drag("hand:F", "space:a1")
    player.says("one more stone")
    player.settle()
    player.press("hand:F", "space:c0")
    player.says("Farmer on c0", "#last-words")
    player.settle()
    player.press("space:d0", "hand:F")
    player.says("Farmer on d0", "#last-words")
    player.settle()
    player.drag("hand:F", "space:a4")  # Anywhere on a tower means its next space.
    player.says("Farmer on a2", "#last-words")
    assert player.history() == ["F@a1", "F@c0", "F@d0", "F@a2"]
    assert player.stones("#carried") == []


def test_a_dragged_stone_follows_the_pointer_and_goes_back_if_it_is_let_go_elsewhere(at):
    player = at(MIDGAME)
    mouse, (x, y) = player.page.mouse, player.point("space:c1")
    mouse.move(*player.point("hand:S"))
    mouse.down()
    mouse.move(x, y, steps=3)
    box = player.page.locator("#carried").bounding_box()
    assert (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) == pytest.approx((x, y), abs=1)
    assert player.stones("#board .ghost") == ["S"]
    mouse.move(1200, 400)
    mouse.up()
    player.says("Drag a stone")
    mouse.move(*player.point("hand:S"))
    mouse.down()
    mouse.move(x, y, steps=3)
    player.keys("Escape")
    mouse.up()
    assert (player.stones(":is(#carried, #board .ghost)"), player.history()) == ([], [])


def test_an_alchemists_swaps_are_dragged_too(at):
    player = at(MIDGAME, PHONE)
    player.play("L@e0")
    player.drag("hand:F", "space:b0")
    player.drag("hand:W", "space:d0")
    player.says("All five bases would be yours")
    player.press("confirm")
    player.says("You win")


@pytest.mark.parametrize(
    ("before", "presses", "asks"),
    [
        ([], ["hand:M", "space:c1"], True),
        ([], ["pass"], True),
        (["W@c1"], ["space:b1"], True),
        (["A@c1"], ["space:b1"], True),
        (["F@c1"], ["pass"], False),
        (["S@c1", "look"], ["keep:"], False),
    ],
    ids=["merchant", "skip", "warrior", "assassin", "stop", "keep"],
)
def test_only_a_fall_a_trade_or_a_skip_is_confirmed(pair, before, presses, asks):
    ada, _ = pair(MIDGAME, PHONE)
    ada.play(*before)
    made = ada.history()
    ada.press(*presses)
    if asks:
        expect(ada.control("confirm")).to_be_visible()
        assert ada.history() == made
        ada.press("confirm")
    ada.says("Waiting for Bo")


def test_an_illegal_press_says_why_where_it_happened(at):
    player = at(MIDGAME, TINY)

    def refused(key, why):
        player.press(key)
        player.says(why, "#remark")
        bubble, (x, y) = player.page.locator("#remark").bounding_box(), player.point(key)
        assert 0 <= bubble["x"] <= x <= bubble["x"] + bubble["width"] <= 320
        assert min(abs(bubble["y"] - y), abs(bubble["y"] + bubble["height"] - y)) < 45

    refused("space:b0", "Tower b belongs to your opponent.")
    player.press("hand:W")
    refused("space:center", "The center opens only when")
    player.says("The center opens only when", "#announcer")
    player.press("space:c1")
    player.says("Choose which stones")
    refused("space:a0", "a0 is not next to your Warrior on c1.")
    refused("space:e2", "There is no stone on e2.")
    refused("hand:S", "Seer: Pull three stones")
    assert player.history() == ["W@c1"]


def test_a_press_out_of_turn_or_in_a_lesson_is_answered_too(pair):
    _, bo = pair(MIDGAME)
    bo.press("space:e0")
    bo.says("Ada is to play.", "#remark")
    bo.press("space:b0")
    bo.says("Warrior: Destroy any", "#remark")
    bo.visit("/learn/skip").settle()
    bo.press("space:c2")
    bo.says("Tower c belongs to your opponent.", "#remark")
