"""Nothing happens by accident, and what can be undone is."""

from playwright.sync_api import expect

from tests.browser.screens import CENTER, EMPTY_BAG, MIDGAME, PHONE


def history(player):
    return player.client.view(player.game)["history"]


def test_with_every_move_confirmed_even_a_double_tap_does_not_commit_one(at):
    player = at(MIDGAME, PHONE)
    player.switch("Confirm every move")
    player.press("hand:F")
    player.double_tap(*player.point("space:c1"))
    expect(player.page.locator("#board .ghost")).to_have_count(1)
    assert history(player) == []
    player.double_tap(*player.point("confirm"), between=lambda: player.control("pass").wait_for())
    player.says("one more stone")
    player.double_tap(*player.point("pass"))
    player.says("End your turn?")
    assert history(player) == ["F@c1"]


def test_a_double_tap_never_skips_or_resigns(at):
    player = at(MIDGAME, PHONE)
    player.double_tap(*player.point("pass"))
    player.says("Skip your turn?")
    player.menu()
    player.double_tap(*player.page.get_by_role("button", name="Resign").last.evaluate(CENTER))
    expect(player.page.get_by_role("dialog", name="Resign?")).to_be_visible()
    assert history(player) == []
    assert player.client.view(player.game)["outcome"] is None


def test_a_double_click_never_skips(at):
    player = at(MIDGAME)
    player.page.mouse.dblclick(*player.point("pass"))
    player.says("Skip your turn?")
    assert history(player) == []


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
    assert history(player) == ["F@a3"]
    expect(player.page.locator("#last-words")).to_have_text("You placed a Farmer on a3.")
    player.settle()
    player.play("S@c1", "look")
    player.says("Choose one stone to keep")
    player.page.keyboard.press("Escape")
    assert "takeback" not in player.client.view(player.game)["can"]


def test_resigning_asks_first(at):
    player = at(MIDGAME)
    player.menu("Resign", "Cancel")
    assert player.client.view(player.game)["outcome"] is None
    player.menu("Resign", "Resign")
    player.says("CPU (novice) wins You resigned")


def test_a_game_is_continued_from_home_until_it_is_discarded(at):
    player = at(MIDGAME)
    game = player.game
    player.click("Home", "link")
    player.click("Against CPU", "link")
    player.says("Your turn")
    player.menu("Discard this game", "Discard")
    player.page.wait_for_url(player.url + "/")
    assert player.client.get(f"/api/games/{game}").status_code == 404
