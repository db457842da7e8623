"""Nothing goes unseen, and the end offers more."""

import re

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, NEARLY_WON, Typist

RECORD = """() => {
    Object.assign(window, {flown: [], told: []});
    new MutationObserver(changes => {
        for (const {addedNodes} of changes) for (const node of addedNodes) {
            flown.push(node.firstChild.getAttribute("href").slice(7));
        }
    }).observe(document.querySelector("#flights"), {childList: true});
    const prompt = document.querySelector("#prompt");
    new MutationObserver(() => told.push(prompt.textContent))
        .observe(prompt, {childList: true, subtree: true, characterData: true});
}"""


def freeze(player):
    """The page's timers stand still, so an animation lasts until it is skipped."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)


def watch_a_strike(screen, server, motion):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [ada, bo])
    watcher = screen(player=bo, reduced_motion=motion).open(game)
    watcher.page.evaluate(RECORD)
    ada.act(game, "W@c1", "x:b1")
    watcher.says("Your turn")
    steps = [line for line in watcher.page.evaluate("told") if line.startswith(("Ada", "The"))]
    assert steps == ["Ada placed a Warrior on c1.", "The Warrior brought down b1 and b2."]
    watcher.says("Ada drew 2 stones.", "#announcer")
    return watcher.page.evaluate("flown")


def test_the_opponents_turn_is_played_step_by_step(screen, server):
    assert watch_a_strike(screen, server, "no-preference") == ["W", "S", "F", "back", "back"]


def test_reduced_motion_keeps_the_steps_but_nothing_flies(screen, server):
    assert watch_a_strike(screen, server, "reduce") == []


def test_a_tap_skips_the_animation_and_one_on_the_hand_also_picks(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [ada, bo])
    player = screen(player=bo, reduced_motion="no-preference").open(game)
    freeze(player)
    ada.act(game, "F@c1")
    player.says("Ada placed a Farmer")
    player.page.mouse.click(400, 400)
    player.says("Waiting for Ada")
    ada.act(game, "W@c2", "stop")
    player.says("Ada placed a Warrior")
    expect(player.page).to_have_title(re.compile("Your turn"))
    player.control("hand:F").click()
    player.says("Farmer: Place another stone")
    expect(player.control("hand:F")).to_have_attribute("aria-pressed", "true")


def test_the_key_that_skips_an_animation_does_not_lift_the_cover(at):
    player = at(MIDGAME, others=["me"], kind=Typist, reduced_motion="no-preference")
    player.press("reveal")
    player.says("your turn")
    freeze(player)
    player.press("pass", "confirm")
    player.says("Sun drew")
    player.page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++)")
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("Enter")
    player.says("Moon to play")
    assert player.page.evaluate("clicks") == 0


def test_the_win_can_be_replayed_and_another_game_swaps_seats(at):
    player = at(NEARLY_WON, reduced_motion="no-preference")
    game = player.game
    player.play("F@c0", "W@center")
    player.says("You win You reached the center")
    player.page.evaluate(RECORD)
    player.press("replay")
    player.page.wait_for_function("() => flown.length === 2")
    player.says("You win")
    assert player.page.evaluate("flown") == ["F", "W"]
    player.press("again")
    player.leaves(game)
    assert player.client.view(player.game)["yours"] == [2]
