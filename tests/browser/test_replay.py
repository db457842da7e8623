"""Replays, reviews, and playing on."""

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE
from tests.browser.test_animation import RECORD


def reviewed(player):
    # The server's first review loads the search, and reviews wait their turn.
    expect(player.page.locator("#graph svg")).to_be_visible(timeout=90_000)


def missed_win(server, me):
    """Sun skips with a win in hand, and Moon wins."""
    game = server.plant("1SFWFS/2WSFWS/-/-/- F/W 1 11 0", [me, me])
    me.act(game, "skip", "W@center")
    return game


def test_a_stranger_steps_through_a_replay_and_plays_on(screen, server):
    game = missed_win(server, server.player())
    visitor = screen(reduced_motion="no-preference").open(game)
    visitor.click("Review the game", "link")
    reviewed(visitor)
    slider, hand = visitor.page.locator("#slider"), visitor.page.locator("#far .open-hand")
    expect(hand).to_have_attribute("aria-label", "Holds a Warrior")
    visitor.page.evaluate(RECORD)
    visitor.page.keyboard.down("ArrowRight")
    visitor.says("Sun skipped")
    visitor.page.wait_for_function("() => flown.length === 3")
    visitor.page.keyboard.down("ArrowRight")  # It is now held, and the Warrior does not fly.
    visitor.page.keyboard.up("ArrowRight")
    visitor.says("Moon wins")
    assert len(visitor.page.evaluate("flown")) == 3
    visitor.click("Previous step")
    visitor.click("Next step")
    assert visitor.page.evaluate("flown")[3:] == ["W"]
    visitor.says("Moon wins")
    visitor.page.keyboard.press("Home")
    expect(slider).to_have_value("0")
    visitor.page.select_option("#eyes", "1")
    expect(hand).to_have_attribute("aria-label", "Holds one stone")
    slider.click()  # The middle of the graph.
    expect(slider).to_have_value("1")
    visitor.page.wait_for_url("**#1")
    visitor.page.reload()
    visitor.says("Sun skipped")
    visitor.click("Play on from here")
    visitor.click("Novice", "radio")
    visitor.click("Start")
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.leaves(game)
    visitor.says("CPU (novice)", "#far")
    visitor.play("W@center")
    visitor.says("You win")
    visitor.says("You placed a Warrior in the center", ".side .log")


def test_the_review_finds_a_blunder_to_retry(screen, server):
    me = server.player()
    game = missed_win(server, me)
    player = screen(PHONE, player=me).visit(f"/game/{game}/replay#2")
    reviewed(player)
    player.click("Review")
    player.says("with one blunder", "#review")
    player.page.locator("#review summary").click()
    expect(player.page.locator("#review tbody tr").last).to_contain_text("0%100%")
    player.audit()
    player.click("Turn 11: Blunder")
    player.says("Better: Place a Farmer in the center")
    expect(player.page.locator("#board .advised")).to_have_count(1)
    player.audit()
    player.click("Retry this move")
    player.audit()
    player.click("Start")
    player.leaves(game)
    player.play("F@center")
    player.says("You win")


def test_a_game_of_three_is_replayed_and_reviewed(screen, server):
    me = server.player()
    game = server.plant("1SFWFS/2W/3S/-/- F/W/S 2 11 0", [me, me, me])
    me.act(game, "skip", "skip", "F@center")
    player = screen(PHONE, player=me).visit(f"/game/{game}/replay#3")
    reviewed(player)
    player.says("Sun wins")
    for part in (".open-hand", "#graph .area", "#review .side-of"):
        expect(player.page.locator(part)).to_have_count(3)
    player.audit()


def test_an_unfinished_game_has_no_replay_yet(screen, server):
    game = server.plant(MIDGAME, [server.player(), "novice"])
    visitor = screen(PHONE).visit(f"/game/{game}/replay")
    visitor.says("not over yet", "h1")
    visitor.audit()
    visitor.click("Go to the game", "link")
    visitor.says("You are watching", "#hand")
