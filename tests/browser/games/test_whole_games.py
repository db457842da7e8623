"""From the home page to the result, in each way that a person can play."""

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE, Typist, play_out


def start(player, way):
    player.visit("/")
    player.click(way)
    player.click("Start")
    player.leaves(None)
    return player


def test_by_touch_on_a_small_phone_against_the_cpu(screen):
    player = start(screen(PHONE), "Play the CPU")
    assert not player.page.evaluate("isSecureContext")
    outcome = play_out([player])["outcome"]
    player.says({1: "You win", 2: "Pip wins", None: "A draw"}[outcome["winner"]])
    expect(player.control("fair")).to_have_count(0)


def test_by_mouse_on_one_device(screen):
    player = start(screen(), "Play on this device")
    outcome = play_out([player])["outcome"]
    player.says({1: "Sun wins", 2: "Moon wins", None: "A draw"}[outcome["winner"]])
    expect(player.control("fair")).to_have_count(0)
    assert "captur" not in player.page.content().lower()


def test_by_keyboard_alone_with_announcements(screen):
    player = start(screen(kind=Typist), "Play the CPU")
    player.page.evaluate(
        """() => new MutationObserver(changes => {
            for (const {addedNodes} of changes) for (const node of addedNodes) heard.push(node.textContent);
        }).observe((window.heard = [], document.querySelector("#announcer")), {childList: true})"""
    )
    log = play_out([player])["log"]
    player.says("Match: You")
    heard = player.page.evaluate("heard")
    for seat, name in ((1, "You"), (2, "Pip")):
        placed = [event for event in log if (event["kind"], event["seat"]) == ("placed", seat)]
        assert sum(line.startswith((f"{name} placed a", f"{name} placed the")) for line in heard) == len(
            placed
        )
    assert player.page.locator("#prompt").text_content() in heard


def test_every_effect_works_by_keyboard(at):
    player = at(MIDGAME, others=["me"], kind=Typist)
    for turn in (["F@a3", "W@c1", "x:b1"], ["S@b1", "look"]):
        player.press("reveal")
        player.says("your turn")
        player.play(*turn)
    player.play(player.client.view(player.game, 2)["legal"][0])
    player.press("reveal")
    player.says("your turn")
    player.play("L@e0")
    player.press("hand:F", "space:b0", "hand:W", "space:d0", "confirm")
    player.says("Sun took all five bases")


def test_the_focus_follows_the_turn_and_escape_backs_out(at):
    player = at(MIDGAME, kind=Typist)
    player.press("hand:W")
    expect(player.control("space:a3")).to_be_focused()
    player.page.keyboard.press("ArrowRight")
    expect(player.page.get_by_role("button", name="Place a Warrior on c1")).to_be_focused()
    player.page.keyboard.press("Escape")
    expect(player.control("hand:F")).to_be_focused()


def test_the_cpu_can_start_at_a_chosen_level(screen):
    player = screen().visit("/")
    player.click("Play the CPU")
    player.click("Casual", "radio")
    player.click("Opponent", "radio")
    player.click("Start")
    player.says("Cleo ", "#last-words")
    assert player.client.view(player.game)["yours"] == [2]
