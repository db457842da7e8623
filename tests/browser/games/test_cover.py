"""On one device, a covered hand is nowhere in the page."""

import re

from playwright.sync_api import expect

from five_towers.rules.stones import COUNTS

HOARD = "1F/2W/-/-/- MAL/SS 1 3 0"
"""Each seat holds kinds that are neither on the board nor in the other hand."""


def assert_covered(player):
    player.says("Hands are covered", "#cover")
    # What is left out is the same in every game, or is worked out from the board alone.
    page = player.page.locator("body").evaluate(
        """body => {
            const copy = body.cloneNode(true);
            for (const part of copy.querySelectorAll(".figures, #stones, #keys, #board")) part.remove();
            return copy.innerHTML;
        }"""
    )
    assert re.findall("Farmer|Warrior|Seer|Merchant|Assassin|Alchemist", page) == []
    assert [stone for stone in COUNTS if f"#stone-{stone}" in page] == []


def test_before_the_first_turn_at_each_handover_and_after_a_reload(at):
    player = at(HOARD, others=["me"])
    for name, stone in (("Sun", "Alchemist"), ("Moon", "Seer")):
        assert_covered(player)
        player.click(f"Show {name}'s hand")
        player.click(stone)
        player.says(stone, "#announcer")
        player.play("skip")
    assert_covered(player)
    player.says("Moon skipped. Moon drew 3 stones.", ".side .log")
    player.press("reveal")
    expect(player.control("hand:L")).to_be_visible()
    player.says("Moon skipped. Moon drew 3 stones.", ".side .log")
    player.page.reload()
    assert_covered(player)


def test_what_a_merchant_traded_is_covered_too(at):
    player = at(HOARD, others=["me"])
    player.press("reveal")
    player.says("your turn")
    player.play("M@c0")
    player.says("Hands are covered", "#cover")
    expect(player.page.locator(".side .log")).to_contain_text("traded hands with Moon.")
    assert "You gave" not in player.page.content()
