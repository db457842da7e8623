"""Replays, reviews, and playing on."""

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE
from tests.browser.stage.test_animation import RECORD


def reviewed(player):
    # The server's first review loads the search, and reviews wait their turn.
    expect(player.page.locator("#graph .areas")).to_be_visible(timeout=90_000)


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
    visitor.says("Sun had a win on turn 11, and missed it.", ".side .report")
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
    visitor.page.wait_for_url("**?as=1#1")
    visitor.page.reload()
    visitor.says("Sun skipped")
    expect(hand).to_have_attribute("aria-label", "Holds one stone")
    visitor.click("Play on from here")
    visitor.click("Novice", "radio")
    visitor.click("Start")
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.leaves(game)
    visitor.says("Pip", "#far")
    visitor.play("W@center")
    visitor.says("You win")
    visitor.says("You placed a Warrior in the center", ".side .log")


def two_mistakes(server, me):
    """The viewer misses a win, Bo misses one too, and the viewer then fails to stop it."""
    bo = server.player("Bo")
    game = server.plant("1SFWFS/2WSFWS/-/-/- FW/WW 1 11 0", [me, bo], secret="mistakes")
    for player in (me, bo, me):
        player.act(game, "skip")
    bo.act(game, "W@center")
    return game


def test_the_review_opens_at_once_and_each_mistake_can_be_tried_again(screen, server):
    me = server.player()
    player = screen(PHONE, player=me).open(two_mistakes(server, me))
    player.click("Review the game", "link")
    reviewed(player)
    player.says("You had a win on turn 13, and missed it.", "#review")
    player.says("Turn 13. Missed win: Taking a win.", "#review .deciding")
    expect(player.page.locator("#review .deciding")).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#review .moves .mark")).to_have_count(3)
    expect(player.page.locator("#graph .dot.missed-win")).to_have_count(3)
    expect(player.page.locator("#review .accuracy")).to_have_count(2)
    player.audit()
    player.click("Learn from your 2 mistakes")
    player.says("Your turn")
    player.play("skip")
    player.says("That lets the win go")
    player.click("See what follows")
    player.says("in the center. Bo won.")
    player.audit()
    player.click("Show the answer")
    player.says("Like this")
    player.click("Next mistake")
    player.says("Your turn")
    player.page.reload()
    player.says("Your turn")
    player.play("F@center")
    player.says("One stone wins in the center")
    player.page.go_back()
    expect(player.page.locator("#slider")).to_be_visible()


def test_a_verdict_stands_beside_the_caption_and_a_viewpoint_hides_what_it_could_not_see(screen, server):
    me = server.player()
    player = screen(player=me).visit(f"/game/{two_mistakes(server, me)}/replay")
    reviewed(player)
    player.click("Next mistake")
    player.says("You skipped")
    player.says("Missed win: Taking a win", "#judgement")
    player.says("Bo chose: Skip. That lets a win go.", "#judgement")
    expect(player.page.locator("#board .advised")).to_have_count(1)
    player.click("Odds")
    player.says("Really held", "#known")
    player.audit()
    player.keys("Escape")

    player.page.select_option("#eyes", "1")
    for hidden in (
        "#judgement:visible",
        "#board .advised",
        "#far .badge",
        "#graph .area.seat-2",
        ".dot.luck",
    ):
        expect(player.page.locator(hidden)).to_have_count(0)
    assert "Bo chose" not in player.page.locator(".side .report").inner_text()
    player.page.locator("#eyes").focus()
    player.keys("Shift+ArrowRight")
    player.says("You chose: Skip. That lets a win go.", "#judgement")
    player.keys("ArrowLeft")
    expect(player.page.locator("#judgement")).to_be_hidden()
    expect(player.page.locator("#eyes")).to_have_value("1")
    player.click("Odds")
    player.says("Chance of one or more", "#known")
    expect(player.page.locator("#known .stone-icon")).to_have_count(0)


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
