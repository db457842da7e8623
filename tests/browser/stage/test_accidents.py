"""Nothing happens by accident, and what can be undone is."""

from playwright.sync_api import expect

from tests.browser.screens import CENTER, EMPTY_BAG, MIDGAME, PHONE, Typist


def test_with_every_move_confirmed_even_a_double_tap_does_not_commit_one(at):
    player = at(MIDGAME, PHONE)
    player.switch("Confirm every move")
    player.press("hand:F")
    player.double_tap(*player.point("space:c1"))
    expect(player.page.locator("#board .ghost")).to_have_count(1)
    assert player.history() == []
    player.double_tap(*player.point("confirm"), between=lambda: player.control("pass").wait_for())
    player.says("one more stone")
    player.double_tap(*player.point("pass"))
    player.says("End your turn?")
    assert player.history() == ["F@c1"]


def test_a_double_tap_never_skips_or_resigns(at):
    player = at(MIDGAME, PHONE)
    player.double_tap(*player.point("pass"))
    player.says("Skip your turn?")
    player.menu()
    player.double_tap(*player.page.get_by_role("button", name="Resign").last.evaluate(CENTER))
    expect(player.page.get_by_role("dialog", name="Resign?")).to_be_visible()
    assert player.history() == []
    assert player.client.view(player.game)["outcome"] is None


def test_a_double_click_never_skips(at):
    player = at(MIDGAME)
    player.page.mouse.dblclick(*player.point("pass"))
    player.says("Skip your turn?")
    assert player.history() == []


def keep_pressing(player, press, times):
    """As someone does who thinks that the first did not take."""
    for _ in range(times):
        press()
        player.page.wait_for_timeout(650)


def test_taps_that_confirmed_a_skip_never_lift_the_cover(at):
    player = at(MIDGAME, PHONE, others=["me"])
    player.press("reveal")
    player.says("your turn")
    player.press("pass")
    yes = player.point("confirm")
    keep_pressing(player, lambda: player.page.touchscreen.tap(*yes), 5)
    player.says("Moon to play", "#cover")
    assert player.stones("#hand") == []
    button = player.control("reveal").bounding_box()
    assert button["y"] + button["height"] <= player.page.locator("#hand").bounding_box()["y"] + 1


def test_enter_twice_on_destroy_nothing_never_lifts_the_cover(at):
    player = at(MIDGAME, others=["me"], kind=Typist)
    player.press("reveal")
    player.says("your turn")
    player.play("W@c1")
    player.press("pass")
    keep_pressing(player, lambda: player.keys("Enter"), 4)
    player.says("Moon to play", "#cover")
    assert player.stones("#hand") == []


def test_a_run_of_taps_stays_stray_when_a_live_button_comes_under_it(screen):
    player = screen(PHONE).visit("/learn/alchemist")
    player.settle()
    player.play("L@e0")
    player.press("hand:W", "space:b0", "hand:S", "space:d0")
    confirm = player.point("confirm")
    keep_pressing(player, lambda: player.page.touchscreen.tap(*confirm), 5)
    assert (
        player.page.evaluate("at => document.elementFromPoint(...at).closest('button').dataset.key", confirm)
        == "next"
    )
    player.says("Well done")
    assert player.page.url.endswith("/learn/alchemist")


def test_a_result_that_comes_by_surprise_holds_its_buttons_back(pair):
    ada, bo = pair(MIDGAME, PHONE)
    ada.page.clock.install(time=0)
    ada.page.clock.pause_at(1)
    bo.client.command(bo.game, "resign")
    ada.says("You win")
    ada.page.touchscreen.tap(*ada.control("again").evaluate(CENTER))
    expect(ada.control("again")).to_be_disabled()
    ada.page.clock.run_for(1000)
    expect(ada.control("again")).to_be_enabled()
    assert bo.client.view(bo.game)["rematch"] is None


def test_a_skip_into_stalemate_is_warned_of(at):
    player = at(EMPTY_BAG)
    player.press("pass")
    player.says("Skipping ends the game in a draw")
    player.press("confirm")
    player.says("Everyone skipped with the bag empty")


def test_actions_can_be_taken_back_until_the_bag_shows_a_stone(at):
    player = at(MIDGAME)
    player.play("F@a3", "W@c1")
    player.press("back")
    player.says("one more stone")
    assert player.history() == ["F@a3"]
    expect(player.page.locator("#last-words")).to_have_text("You placed a Farmer on a3.")
    player.settle()
    player.play("S@c1", "look")
    player.press("back")
    player.says("The bag has shown a stone", "#remark")
    assert player.history()[:3] == ["F@a3", "S@c1", "look"]


def test_take_back_says_why_it_does_not_apply(at, pair):
    player = at(MIDGAME)
    player.press("back")
    player.says("only within its own turn", "#remark")
    ada, _ = pair(MIDGAME)
    ada.play("F@a3")
    ada.press("back")
    ada.says("cannot be taken back in an online game", "#remark")
    assert ada.history() == ["F@a3"]


def test_resigning_asks_first(at):
    player = at(MIDGAME)
    player.menu("Resign", "Cancel")
    assert player.client.view(player.game)["outcome"] is None
    player.menu("Resign", "Resign")
    player.says("Pip wins You resigned")


def test_a_game_is_continued_from_home_until_it_is_discarded(at):
    player = at(MIDGAME)
    game = player.game
    player.click("Home", "link")
    player.click("Against Pip", "link")
    player.says("Your turn")
    player.menu("Discard this game", "Discard")
    player.page.wait_for_url(player.url + "/")
    assert player.client.get(f"/api/games/{game}").status_code == 404
