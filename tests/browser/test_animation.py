"""Nothing goes unseen, and the end offers more."""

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
    new MutationObserver(() => told.push(prompt.textContent)).observe(prompt, {childList: true});
}"""
FREEZE = """() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
        return animate.call(this, frames, {...options, duration: 1e6});
    };
}"""
"""Makes a flight last until it is skipped."""


def watch_a_strike(screen, server, motion):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [ada, bo])
    watcher = screen(player=bo, reduced_motion=motion).open(game)
    watcher.page.evaluate(RECORD)
    ada.act(game, "W@c1", "x:b1")
    watcher.says("Your turn")
    steps = [line for line in watcher.page.evaluate("told") if line.startswith("Ada")]
    assert steps == ["Ada placed a Warrior on c1.", "Ada brought down b1 and b2.", "Ada drew two stones."]
    return watcher.page.evaluate("flown")


def test_the_opponents_turn_is_played_step_by_step(screen, server):
    assert watch_a_strike(screen, server, "no-preference") == ["W", "S", "F", "back", "back"]


def test_reduced_motion_keeps_the_steps_but_nothing_flies(screen, server):
    assert watch_a_strike(screen, server, "reduce") == []


def test_a_tap_skips_the_animation(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [ada, bo])
    ada.act(game, "skip")
    player = screen(player=bo, reduced_motion="no-preference").open(game)
    player.page.evaluate(FREEZE)
    player.press("hand:F", "space:b3")
    expect(player.page.locator("#flights svg")).to_have_count(1)
    player.says("Turn10", "#turn-count")
    player.page.mouse.click(400, 400)
    player.says("one more stone")
    expect(player.page.locator("#flights svg")).to_have_count(0)


def test_the_key_that_skips_an_animation_does_not_lift_the_cover(at):
    player = at(MIDGAME, others=["me"], kind=Typist, reduced_motion="no-preference")
    player.page.evaluate(FREEZE)
    player.press("reveal")
    player.says("your turn")
    player.press("pass", "confirm")
    expect(player.page.locator("#flights svg")).to_have_count(3)
    player.page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++)")
    player.page.keyboard.press("Enter")
    expect(player.control("reveal")).to_be_focused()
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
