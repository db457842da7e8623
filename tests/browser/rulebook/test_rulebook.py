"""The rulebook: its contents, its examples and the way back to a game."""

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE

ENDINGS = {
    "Farmer": ("SWSFFWSSW", [], 3),
    "Warrior": ("SWSF", ["Farmer", "Seer", "Seer"], 2),
    "Seer": ("SWSWSS", ["Farmer", "Warrior", "Seer", "Alchemist"], 3),
    "Merchant": ("SFMWSS", ["Farmer", "Farmer", "Warrior", "Alchemist"], 1),
    "Assassin": ("SA", ["Farmer", "Warrior", "Seer", "Alchemist"], 2),
    "Alchemist": ("SFFSFWL", ["Warrior", "Seer"], 3),
}
"""The stones on the board from a0 to the center, the reader's hand, and the number of steps."""
LETTERS = "stones => stones.map(stone => stone.getAttribute('href').at(-1)).join('')"


def test_every_stones_example_plays_to_its_end_and_starts_again(screen):
    reader = screen().visit("/rules")
    example = reader.page.locator(".example:visible")
    stones = example.locator('.board use[href^="#stone-"]')
    for name, (board, hand, steps) in ENDINGS.items():
        reader.click(name, "radio")
        start = stones.evaluate_all(LETTERS)
        for _ in range(steps):
            example.locator("button.main").click()
        assert stones.evaluate_all(LETTERS) == board, name
        held = example.locator(".example-hands p").last.get_by_role("img")
        assert held.evaluate_all("all => all.map(stone => stone.ariaLabel)") == hand, name
        reader.click("Play it again")
        assert stones.evaluate_all(LETTERS) == start != board


def test_a_link_opens_a_stone_whose_board_answers_a_tap_and_whose_stones_fall(screen):
    reader = screen(reduced_motion="no-preference").visit("/rules#assassin")
    reader.page.locator("#assassin .example-board").click()
    reader.click("Destroy c0")
    expect(reader.page.locator("#assassin .falls")).to_have_count(4)
    expect(reader.page.locator("#assassin .falls").first).to_have_css("opacity", "0")


def test_on_a_phone_it_is_short_and_the_contents_stay_in_reach(screen):
    reader = screen(PHONE).visit("/rules")
    expect(reader.page.locator("figure .board")).to_have_count(3)
    assert reader.page.evaluate("document.documentElement.scrollHeight") < 5.5 * 640
    expect(reader.page.locator("#way-back")).to_be_hidden()
    contents = reader.page.get_by_role("navigation", name="On this page")
    for name, heading in (("Stones", "The stones"), ("Board", "The board")):
        contents.get_by_role("link", name=name).tap()
        expect(contents.locator("[aria-current]")).to_have_text(name)
        expect(contents).to_be_in_viewport(ratio=1)
        top = reader.page.get_by_role("heading", name=heading).bounding_box()["y"]
        assert contents.bounding_box()["height"] <= top < 200


def test_the_way_back_leads_to_the_game_after_any_reading(at):
    reader = at(MIDGAME)
    game = reader.game
    reader.menu()
    reader.click("Rules", "link")
    for chapter in ("Stones", "Board"):
        reader.click(chapter, "link")
    reader.page.reload()
    reader.click("Back to the game", "link")
    expect(reader.page).to_have_url(f"{reader.url}/game/{game}")

    reader.visit(f"/rules/variants?game={game}").click("the standard rules", "link")
    reader.page.wait_for_url("**/rules?game=*")
    reader.click("Back to the game", "link")
    expect(reader.page).to_have_url(f"{reader.url}/game/{game}")


def test_the_way_back_keeps_every_character_that_a_games_id_may_have(screen):
    game = "-aZ09_aZ09-aZ09_"
    reader = screen().visit(f"/rules/variants?game={game}")
    reader.click("the standard rules", "link")
    expect(reader.page).to_have_url(f"{reader.url}/rules?game={game}")
    expect(reader.page.locator("#way-back")).to_have_attribute("href", f"/game/{game}")


def test_the_way_back_from_a_new_tab_closes_it_and_so_keeps_an_invite(screen, server):
    made = server.player("Ada").create("online")
    guest = screen().visit(f"/game/{made['id']}#invite={made['invite']}")
    with guest.context.expect_page() as opened:
        guest.click("Read the rules", "link")
    way_back = opened.value.get_by_role("link", name="Back to the game")
    with opened.value.expect_event("close"):
        way_back.evaluate("link => setTimeout(() => link.click(), 50)")
    guest.says("A seat is free")
