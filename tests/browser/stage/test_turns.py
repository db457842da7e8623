"""A turn guides itself: each stone's prompt, its preview, and the threats."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, NEARLY_WON, PHONE

LOG = ".side .log"


def spaces(player):
    keys = player.page.locator(".target").evaluate_all("all => all.map(one => one.dataset.key)")
    return [key.removeprefix("space:") for key in keys]


def test_a_picked_stone_shows_its_spaces_its_effect_and_the_draw(at):
    player = at(MIDGAME)
    player.says("6", "#bag")
    player.says("In hand: 4", "#far")
    player.says("In hand: 9", "#near")
    player.press("hand:S")
    player.says("Pull three stones")
    assert spaces(player) == ["a3", "c1", "e0"]
    player.says("You draw2", "#draws")
    player.press("hand:M")
    player.says("Rare: no draw")
    player.says("You draw0", "#draws")
    player.click("Stones")
    expect(player.page.locator("#stones li:visible")).to_have_count(6)


def test_farmers_chain(at):
    player = at(MIDGAME)
    player.play("F@a3", "F@a4")
    player.says("one more stone")
    player.says("You placed a Farmer on a3 and a Farmer on a4.", "#last-words")
    player.press("hand:S")
    player.page.mouse.move(*player.point("space:center"))
    player.says("This wins the game")
    player.press("space:center")
    player.says("You reached the center")


def test_a_warrior_previews_all_that_would_fall_its_own_tower_included(at):
    player = at(MIDGAME, PHONE)
    player.play("W@c1")
    assert spaces(player) == ["b1", "c0"]
    player.press("space:b1")
    player.says("2 stones would fall, none of them yours")
    player.press("space:c0")
    player.says("4 stones would fall, 2 of them yours")
    expect(player.page.locator("#board .faded")).to_have_count(4)
    player.press("confirm")
    player.says("The Warrior brought down tower c, b1, and b2.", LOG)


def test_an_assassin_previews_the_fall_and_its_draw(at):
    player = at(MIDGAME)
    player.play("A@c1")
    player.press("space:a1")
    player.says("2 stones would fall, all yours")
    player.press("space:b0")
    player.says("3 stones would fall, none of them yours")
    player.says("You draw3", "#draws")
    player.press("confirm")
    player.says("The Assassin brought down tower b. You drew", LOG)


def test_a_seer_shows_its_three_to_everyone(pair):
    ada, bo = pair(MIDGAME)
    ada.play("S@c1", "look")
    for each in (ada, bo):
        expect(each.page.locator("#buttons .pick")).to_have_count(3)
    ada.play(ada.client.view(ada.game)["legal"][0])
    bo.says("The Seer kept ", LOG)


def test_a_merchant_tells_what_was_traded(pair):
    ada, _ = pair(MIDGAME)
    ada.play("M@c1")
    ada.says("and got a Farmer, a Warrior, and 2 Seers", LOG)
    expect(ada.page.locator("#hand .pick")).to_have_count(3)


def test_an_alchemists_swaps_are_all_arranged_before_any_is_sent(pair):
    ada, bo = pair(MIDGAME)
    ada.play("L@c1")
    ada.press("hand:F", "space:b0")
    ada.says("You take tower b.")
    ada.press("hand:W", "space:a1", "space:a1", "hand:M", "space:d0")
    ada.says("You take towers b and d. Pair more")
    expect(ada.page.locator("#board .tower.seat-1")).to_have_count(4)
    assert bo.client.view(bo.game)["history"] == ["L@c1"]
    ada.press("confirm")
    bo.says("Your turn")
    bo.says("The Alchemist took towers b and d.", "#last-words")
    assert bo.client.view(bo.game)["history"] == ["L@c1", "swap:F@b0", "swap:M@d0", "stop"]


def test_threats_are_small_stones_until_switched_off(at):
    player = at("1SFW/2WSF/1F/2S/- WSM/FWS 1 9 0")
    player.says("Could win with", "#far")
    assert player.stones("#far .needs") == ["L", "back", "back", "F", "F", "back"]
    expect(player.page.locator(".needs.danger")).to_have_count(0)
    player.says("Pip could win with the Alchemist and any 2 stones or", "#announcer")
    player.switch("Show threats")
    expect(player.page.locator(".needs")).to_have_count(0)
    player.open(player.game)
    assert "win with" not in player.page.content()


def test_a_threat_that_ones_own_hand_rules_out_is_not_shown_and_a_known_one_is_red(pair):
    ada, _ = pair("1S/2W/2F/2S/- WSSML/WS 1 9 0")
    ada.says("You would win with", "#near")
    assert "L" not in ada.stones("#far .needs")
    ada.play("M@a1")
    ada.says("Can win with", "#far .danger")
    assert ada.stones("#far .needs")[:2] == ["L", "back"]


def test_in_the_middle_of_a_turn_ones_own_line_is_about_the_next(at):
    player = at(MIDGAME)
    player.says("You would win with", "#near")
    player.play("W@c1")
    player.says("To win next turn", "#near")


def test_the_seers_choice_marks_the_stone_that_was_tapped_and_speaks_of_keeping_it(at):
    player = at("1S/2W/-/-/- S/WWWWWWSSSSSMMAAL 1 9 0", PHONE)  # The bag holds only Farmers.
    player.switch("Confirm every move")
    player.play("S@a1", "look")
    player.press("keep:F1")
    player.says("Keep a Farmer for a later turn?")
    expect(player.page.locator('#buttons [aria-pressed="true"]')).to_have_attribute("data-key", "keep:F1")


def test_a_stone_is_named_until_it_has_been_placed_three_times(at):
    player = at("1S/2W/-/-/- FFFFS/WS 1 9 0")
    names = player.page.locator("#hand .stone-name")
    player.play("F@a1", "F@a2")
    expect(names).to_have_text(["Farmer", "Seer"])
    player.play("F@a3")
    expect(names).to_have_text(["Seer"])
    player.open(player.game)
    expect(names).to_have_text(["Seer"])


def test_the_log_is_one_tap_away_on_a_phone(at):
    player = at(NEARLY_WON, PHONE)
    player.play("F@c0")
    player.click("Open the log")
    expect(player.page.locator("#log li")).to_be_visible()
    player.says("You placed a Farmer on c0", "#log")


@pytest.mark.parametrize(("hands", "draws"), [("-/WA", "3"), ("MA/WA", "0"), ("SA/WA", "2")])
def test_the_draw_that_is_announced_is_one_that_the_turn_can_have(at, hands, draws):
    at(f"1S/2S/-/-/- {hands} 1 3 0").says(f"You draw{draws}", "#draws")
