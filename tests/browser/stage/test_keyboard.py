"""Shortcuts, and what is left to the browser."""

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, NEARLY_WON

WITHOUT_A_KEY = """() => [...document.querySelectorAll("#stage :is(button, a.button)")]
    .filter(control => !control.closest("dialog:not(#menu)"))
    .filter(control => !control.matches("[aria-keyshortcuts], [data-close]"))
    .filter(control => !control.matches("#hand .pick, #open-keys"))
    .map(control => control.outerHTML)"""


def type_move(player, *keys):
    step = player.client.view(player.game)["step"]
    player.keys(*keys)
    player.settle(step + 1)
    assert player.page.evaluate(WITHOUT_A_KEY) == []


def test_a_placement_takes_two_keys_and_every_button_has_its_own(at):
    player = at(MIDGAME)
    type_move(player, "1", "a")
    type_move(player, "e", "3")
    type_move(player, "z")
    type_move(player, "5", "c")
    player.keys("b", "b")
    expect(player.control("space:b1")).to_be_focused()
    type_move(player, "Enter", "y")
    assert player.history()[:3] == ["F@a3", "A@c1", "x:b1"]


def test_the_center_a_skip_the_menu_and_a_rematch_have_keys(at):
    player = at(NEARLY_WON)
    game = player.game
    player.keys("p")
    player.says("Skip your turn?")
    player.keys("Escape", "m", "r")
    expect(player.page.get_by_role("dialog", name="Resign?")).to_be_visible()
    player.keys("Escape")
    type_move(player, "2", "o")
    player.point("again")
    player.keys("r")
    player.leaves(game)


def test_the_question_mark_lists_the_keys(at):
    player = at(MIDGAME)
    player.keys("?")
    player.says("Take back", "#keys[open]")
    player.audit()
    player.keys("1", "a")
    assert player.history() == []


def test_keys_with_a_modifier_are_the_browsers(at):
    player = at(MIDGAME)
    player.control("hand:F").focus()
    player.page.evaluate(
        "window.taken = []; addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))"
    )
    player.keys("Alt+ArrowLeft", "Control+1", "Control+a", "ArrowRight")
    assert player.page.evaluate("taken") == ["ArrowRight"]
    expect(player.control("hand:W")).to_be_focused()


def test_a_selection_shows_in_forced_colours(at):
    player = at(MIDGAME, forced_colors="active")
    outline = "stone => [getComputedStyle(stone).outlineStyle, getComputedStyle(stone).outlineWidth]"
    stone = player.control("hand:W").locator("svg")
    assert stone.evaluate(outline)[0] == "none"
    player.press("hand:W")
    assert stone.evaluate(outline) == ["solid", "5px"]
    expect(player.page.locator("#board .open .mark").first).to_have_css("stroke", "rgb(18, 48, 143)")
