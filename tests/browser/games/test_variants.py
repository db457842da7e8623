"""Choosing variants, capturing, and the limited Alchemist."""

from playwright.sync_api import expect

from tests.browser.games.test_coaching import hinted
from tests.browser.screens import PHONE, play_out
from tests.browser.stage.test_layout import LAYOUT

CAN_CAPTURE = "1FSS/2W/2FS/-/- FFS/WW 1 9 0 capture"
"""Seat 1 can capture on b2, and seat 2 could then reclaim on b1."""


def test_a_whole_game_with_capturing_which_is_not_remembered(screen):
    player = screen().visit("/")
    player.click("Play the CPU")
    player.click("More options")
    player.click("Capture and reclaim", "checkbox")
    player.page.get_by_label("Alchemist's swaps").select_option("2")
    player.click("Start")
    player.leaves(None)
    player.says("Capture, 2-swap Alchemist", "#variant-name")
    assert play_out([player])["variants"] == "capture swaps=2"
    expect(player.control("review")).to_be_visible()
    player.visit("/history").says("Capture, 2-swap Alchemist", "#games")
    player.visit("/").click("Play the CPU")
    assert "captur" not in player.page.content().lower()
    player.click("Start")
    player.leaves(None)
    assert player.client.view(player.game)["variants"] == ""


def test_a_tower_is_captured_and_reclaimed(pair):
    ada, bo = pair(CAN_CAPTURE, PHONE)
    ada.says("You can capture tower b")
    bo.says("Capture", "#variant-name")
    expect(bo.page.locator("#board .can-take.seat-1")).to_have_count(1)
    ada.switch("Confirm every move")
    ada.press("hand:F", "space:b2")
    ada.says("captures tower b from Bo, leaving a gap")
    assert ada.page.evaluate(LAYOUT)["clipped"] == []
    ada.press("confirm")
    ada.says("fill the gap on b1")
    ada.settle()
    ada.play("stop")
    bo.says("You can reclaim tower b")
    bo.says("Ada captured tower b", "#announcer")
    expect(bo.page.locator("#board .claim.seat-2, #board .can-retake")).to_have_count(2)
    bo.audit()
    bo.play("W@b1")
    ada.says("Bo reclaimed tower b with a Warrior on b1. The capturing stone fell.", ".side .log")
    expect(ada.page.locator("#board .claim")).to_have_count(0)


def test_a_gap_is_filled_and_a_fall_returns_a_tower(at):
    player = at("1FS/1W_S2/2F/2W_S1/- FA/WS 1 9 0 capture")
    player.play("F@b1", "A@a2")
    player.says("You filled the gap on b1 with a Farmer", ".side .log")
    player.press("space:d2")
    player.says("Tower d returns to you")
    player.press("confirm")
    player.says("brought down d2. Tower d returns to you.", ".side .log")


def test_the_limited_alchemist_counts_its_swaps_and_gets_a_hint(at):
    player = at("1SF/2WS/2F/2S/- FWSL/FS 1 9 0 capture swaps=2")
    hinted(player)
    player.play("L@e0")
    player.says("2 swaps left")
    player.press("hand:F", "space:b0")
    player.says("one swap left")
    player.press("hand:W", "space:c0")
    player.says("0 swaps left")
    player.press("confirm")
    player.says("and took tower c", ".side .log")


def test_a_variant_game_leads_to_its_rules_and_their_lessons(at):
    reader = at(CAN_CAPTURE)
    reader.click("Stones")
    reader.says("A diamond shows who can capture", "#stones")
    reader.click("Rules of the variants", "link")
    expect(reader.page.locator("figure .board")).to_have_count(5)
    expect(reader.page.locator("figure .claim")).to_have_count(2)
    reader.page.set_viewport_size(PHONE["viewport"])
    reader.audit()
    reader.click("reclaim a tower", "link")
    reader.says("Reclaim", "#title")
