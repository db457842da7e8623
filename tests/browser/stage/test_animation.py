"""Nothing goes unseen, and the end offers more."""

import re

import pytest
from playwright.sync_api import expect

from five_towers.rules.stones import NAMES
from tests.browser.screens import MIDGAME, NEARLY_WON, Typist
from tests.browser.stage.test_sounds import listen

RECORD = """() => {
    Object.assign(window, {flown: [], sparks: [], told: []});
    new MutationObserver(changes => {
        for (const {addedNodes} of changes) for (const node of addedNodes) {
            const stone = node.querySelector("use")?.getAttribute("href").slice(7);
            (stone ? flown : sparks).push(stone ?? node.className);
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
    return watcher.page.evaluate("[...flown, ...new Set(sparks)]")


def test_the_opponents_turn_is_played_step_by_step(screen, server):
    assert watch_a_strike(screen, server, "no-preference") == [
        *"WSF",
        "back",
        "back",
        "ripple dust",
        "ripple red",
        "slash",
    ]


def test_reduced_motion_keeps_the_steps_but_nothing_flies(screen, server):
    assert watch_a_strike(screen, server, "reduce") == []


@pytest.mark.parametrize(
    ("moves", "particle", "sound"),
    [
        (["F@c1"], "leaf", "farmer"),
        (["W@c1", "x:b1"], "slash", "warrior"),
        (["S@c1", "look"], "ray", "seer"),
        (["M@c1"], "coin", "merchant"),
        (["A@c1", "x:b1"], "dagger", "assassin"),
        (["L@c1", "swap:F@b0"], "bubble", "alchemist"),
    ],
)
def test_each_effect_has_its_own_animation_and_sound(screen, server, moves, particle, sound):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [ada, bo])
    watcher = screen(player=bo, reduced_motion="no-preference").open(game)
    watcher.page.evaluate(RECORD)
    heard, step = listen(watcher), ada.act(game, *moves)["step"]
    watcher.page.locator(f'[data-step="{step}"][data-ready="true"]').wait_for()
    particles = {"leaf", "slash", "ray", "coin", "dagger", "bubble"}
    assert particles & set(watcher.page.evaluate("sparks")) == {particle}
    assert {name.lower() for name in NAMES.values()} & set(heard()) == {sound}
    expect(watcher.page.locator("#flights > *")).to_have_count(0)


def test_a_tap_skips_the_animation_and_one_on_the_hand_also_picks(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [ada, bo])
    player = screen(player=bo, reduced_motion="no-preference").open(game)
    freeze(player)
    ada.act(game, "F@c1")
    player.says("Ada placed a Farmer")
    player.page.mouse.click(400, 400)
    player.says("Ada is away")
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
    player.says("Moon to play", "#cover")
    assert player.page.evaluate("clicks") == 0


def test_a_win_is_shown_celebrated_and_replayed_and_a_rematch_swaps_seats(at):
    player = at(NEARLY_WON, reduced_motion="no-preference")
    game, heard = player.game, listen(player)
    player.page.evaluate(RECORD)
    player.play("F@c0", "W@center")
    player.says("You win You reached the center with a chain of 2 stones.")
    expect(player.page.locator("#board .winning")).to_have_count(6)
    assert heard()[-1] == "win"
    assert "confetti red" in player.page.evaluate("sparks")
    player.page.evaluate("flown.length = 0")
    player.press("replay")
    player.page.wait_for_function("() => flown.length === 2")
    player.says("You win")
    assert player.page.evaluate("flown") == ["F", "W"]
    player.press("again")
    player.leaves(game)
    assert player.client.view(player.game)["yours"] == [2]


def test_a_loss_is_consoled_and_says_how_it_came(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [ada, bo])
    loser = screen(player=bo, reduced_motion="no-preference").open(game)
    loser.page.evaluate(RECORD)
    heard = listen(loser)
    loser.settle(ada.act(game, "L@e0", "swap:F@b0", "swap:W@d0")["step"])
    loser.says("Ada wins Ada took all five bases with the Alchemist. The review shows where it turned.")
    assert heard()[-1] == "lose"
    assert "confetti red" not in loser.page.evaluate("sparks")
