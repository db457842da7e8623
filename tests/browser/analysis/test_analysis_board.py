"""The analysis board and its editor."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.screens import CENTER, DESKTOP, TINY

START = "1SS/2S/-/-/- FFFS/W 1 5 0"


def opened(player, **query):
    player.visit(f"/analysis?{urlencode({'position': START} | query)}").settle()
    return player


def in_address(player, name):
    return parse_qs(urlsplit(player.page.evaluate("location.href")).query).get(name, [""])[0]


def test_both_sides_move_and_variations_survive_a_reload(screen):
    player = opened(screen())
    player.play("F@c0", "stop")
    player.says("Moon, your turn")
    player.play("W@d0")
    line = in_address(player, "actions")
    assert line.startswith("F@c0 stop +")
    player.keys("Home")
    player.says("Sun, your turn")
    player.play("F@a2")
    player.page.reload()
    expect(player.page.locator(".side .variation button")).to_have_count(1)
    assert (in_address(player, "position"), in_address(player, "actions")) == (START, "F@a2")
    player.click("Delete from here")
    player.says("Sun, your turn")
    expect(player.page.locator(".side .variation")).to_have_count(0)
    # A move that is made again keeps its draws.
    player.play("F@c0", "stop")
    player.says("Moon, your turn")
    assert line.startswith(in_address(player, "actions"))
    expect(player.page.locator(".side .variation")).to_have_count(0)


def test_the_best_line_is_played_and_the_cpu_takes_over(screen):
    player = opened(screen(TINY))
    expect(player.page.locator("#best button").first).to_contain_text("100%", timeout=120_000)
    player.audit()
    player.click("100% for Sun")
    player.says("Sun wins")
    player.menu("Play the CPU from here")
    player.says("as turn 5 began", "#play-terms")
    player.click("Start")
    player.page.wait_for_url("**/game/*")
    view = player.client.view(player.game)
    assert (view["hand"], view["turn"], view["to_act"], view["mode"]) == ("FFFS", 5, 1, "cpu")


def test_a_move_made_offline_is_given_back(screen):
    player = opened(screen())
    player.context.set_offline(True)
    player.press("hand:F", "space:c0")
    player.says("cannot be reached", "#toast")
    assert player.stones("#board") == ["S", "S", "S"]
    player.context.set_offline(False)
    player.play("F@d0")
    assert in_address(player, "actions") == "F@d0"


def test_a_link_that_is_wrong_says_why(screen):
    player = opened(screen(), actions="L@a2")
    player.says("cannot be played", "#toast")
    player.visit("/analysis?variants=chess").says("not a variant", "#toast")
    player.says("Sun, your turn")
    player.visit(f"/analysis?{urlencode({'position': '1L/-/-/-/- L/- 1 1 0'})}")
    player.says("2 Alchemists", "#verdict")
    player.page.locator("[data-stone=L]").press("Delete")
    player.says("Drag stones", "#verdict")
    player.keys("1", "a", "b")
    player.click("Analyse")
    player.says("Sun, your turn")
    assert in_address(player, "position") == "1LF/1F/-/-/- -/- 1 1 0"


@pytest.mark.parametrize("size", [TINY, DESKTOP], ids=["touch", "mouse"])
def test_a_position_is_set_up_by_drags_and_taps(screen, size):
    player = screen(size).visit("/analysis/editor")
    text = player.page.locator("#text")
    moon = player.page.locator("[data-hand='2']").evaluate(CENTER)
    for source, target, towers_and_hands in (
        ("tool:F", "space:a3", "1F/-/-/-/- -/-"),
        ("tool:W", "space:a1", "1FW/-/-/-/- -/-"),
        ("tool:2", "space:a0", "2FW/-/-/-/- -/-"),
        ("space:a0", "space:a1", "2WF/-/-/-/- -/-"),
        ("space:a0", moon, "2F/-/-/-/- -/W"),
        ("space:a0", (3, 60), "-/-/-/-/- -/W"),
    ):
        player.drag(source, target)
        expect(text).to_have_value(f"{towers_and_hands} 1 1 0")
    player.press("tool:L", "space:c0")
    player.click("Add to Sun's hand")
    player.says("2 Alchemists", "#verdict")
    player.audit()
    player.click("Undo")
    expect(text).to_have_value("-/-/2L/-/- -/W 1 1 0")
    text.fill("1FSSF/1W_F2/2SS/-/- F/WA 2 10 0 capture swaps=1")
    expect(player.page.get_by_role("checkbox", name="Capture")).to_be_checked()
    player.page.reload()
    expect(player.page.locator("#board [data-space]")).to_have_count(8)


def test_a_replay_leads_to_the_board(screen, server):
    me = server.player()
    record = f'[Position "{START}"]\n5. F@a2 F@a3 F@a4 S@center\n'
    (game,) = me.post("/api/history", content=record).json()["games"]
    player = screen(player=me).visit(f"/game/{game}/replay")
    link = player.page.locator("#analyse[href*=position]")
    player.visit(link.get_attribute("href")).settle()
    assert in_address(player, "position") == START


def test_a_shared_link_has_the_variations_and_editing_in_mid_turn_keeps_the_stones(screen):
    player = opened(screen())
    player.play("F@c0")
    player.keys("Home")
    player.says("Sun, your turn")
    player.play("F@a2")
    player.page.evaluate("navigator.clipboard = {writeText: async text => { window.copied = text; }}; 0")
    player.page.locator("[data-press=share]").first.dispatch_event("click")
    link = player.page.wait_for_function("() => window.copied").json_value()
    other = screen().visit(link.removeprefix(player.url))
    expect(other.page.locator(".side .variation button")).to_have_count(1)
    edited = other.page.locator("a.edit").first.get_attribute("href")
    assert parse_qs(urlsplit(edited).query)["position"][0].startswith("1SSF/2S/-/-/- FFS/W 1 ")
