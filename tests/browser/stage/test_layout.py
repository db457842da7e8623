"""What every screen owes: it fits, it is accessible, it is light, and names stay text."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import DESKTOP, EMPTY_BAG, MIDGAME, NEARLY_WON, PHONE, TALL, TINY

LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}
LAYOUT = """() => ({
    boxes: ["#board", "#near", ".controls", "#buttons"].map(
        part => Object.values(document.querySelector(part).getBoundingClientRect().toJSON()).map(Math.round)
    ),
    size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    clipped: [...document.querySelectorAll("#prompt, #buttons > :not(.pick), .needs b, #last-words > span")]
        .filter(part => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2)
        .map(part => part.textContent),
})"""


@pytest.mark.parametrize("size", [TINY, PHONE, TALL, LANDSCAPE], ids=["tiny", "small", "tall", "landscape"])
def test_fifteen_stones_fit_a_phone_and_nothing_shifts(at, size):
    player = at(EMPTY_BAG, size)
    first = player.page.evaluate(LAYOUT)
    assert (first["size"], first["clipped"]) == (list(size["viewport"].values()), [])
    for key in ("pass", "cancel", "hand:S", "hand:M", "hand:A", "hand:L", "space:c0"):
        player.press(key)
        assert player.page.evaluate(LAYOUT) == first, key
    player.says("Pair a stone in your hand")
    player.press("hand:W", "space:b0", "hand:M", "space:a0")
    assert player.page.evaluate(LAYOUT) == first
    player.menu("Resign", "Resign")
    player.says("You resigned")
    ended = player.page.evaluate(LAYOUT)
    assert (ended["boxes"][:3], ended["size"], ended["clipped"]) == (first["boxes"][:3], first["size"], [])


def test_the_board_and_the_hand_use_the_screen(at):
    for size, base, held in ((PHONE, 42, 52), (TALL, 46, 68), (DESKTOP, 70, 80)):
        page = at(NEARLY_WON, size).page
        assert page.locator('[data-space="a0"] use').bounding_box()["width"] >= base * 0.95
        assert page.locator('[data-key="hand:F"]').bounding_box()["width"] >= held
        board, table = (page.locator(part).bounding_box() for part in ("#board", ".table"))
        assert table["height"] - board["height"] < 40


def test_threats_stop_short_of_the_clocks(screen, server):
    players = [server.player(name) for name in ("Ada", "Bo", "Cy")]
    game = server.plant("-/2W/3FSW/3WA/2SF MWLFS/FFWSM/FWS 1 13 0", players, clock="180+0")
    for each in players:
        each.act(game, "skip")
    for size in (TINY, DESKTOP):
        bars = screen(size).open(game).page.locator(".player")
        gaps = bars.evaluate_all(
            """bars => bars.map(bar => bar.querySelector(".clock").getBoundingClientRect().left
                - bar.querySelector(".needs > span").getBoundingClientRect().right)"""
        )
        assert min(gaps) > 0, gaps


def test_a_toast_covers_neither_the_board_nor_a_player(pair):
    ada, bo = pair(MIDGAME, TINY)
    ada.client.command(ada.game, "draw")
    ada.says("You have offered", "#notice")
    bo.click("Decline")
    ada.says("No draw", "#toast")
    toast = ada.page.locator("#toast").bounding_box()
    for part in ("#board", "#far", "#near"):
        box = ada.page.locator(part).bounding_box()
        assert box["y"] + box["height"] <= toast["y"], part


def test_axe_finds_nothing_during_a_game(at):
    player = at(MIDGAME, PHONE, others=["me"])
    player.audit()
    player.press("reveal")
    player.says("your turn")
    player.press("hand:F")
    player.audit()
    player.press("space:a3")
    player.says("one more stone")
    for placing, choice in (("W@c1", ["space:b1"]), ("L@c1", ["hand:F", "space:b0"])):
        player.play(placing)
        player.press(*choice)
        player.audit()
        player.press("cancel", "back")
        player.says("one more stone")
        player.settle()
    player.play("S@c1", "look")
    player.audit()
    for opener in ("Stones", "Open the log", "Menu"):
        player.page.keyboard.press("Escape")
        player.click(opener)
        player.audit()
    player.click("Resign")
    player.audit()


def test_axe_finds_nothing_online_or_at_the_end(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    made = ada.create("online", clock="5+3")
    host = screen(DESKTOP, player=ada).open(made["id"])
    host.page.locator(".qr").wait_for()
    host.audit()
    guest = screen(PHONE, player=bo).visit(f"/game/{made['id']}#invite={made['invite']}")
    guest.says("A seat is free")
    guest.says("Learn by playing", "#sheet")
    guest.audit()
    guest.press("join")
    host.says("Your turn")
    ada.command(made["id"], "draw")
    guest.says("Draw offered", "#notice")
    guest.audit()
    host.open(server.plant(NEARLY_WON, [ada, bo])).play("F@center")
    host.audit()


def test_the_game_page_is_light_and_asks_no_other_host(screen, server):
    game, ada, _ = server.pair()
    player, responses, asked = screen(player=ada), [], []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.on("response", lambda response: responses.append(response))
    player.open(game)
    assert [url for url in asked if not url.startswith(f"{player.url}/")] == []
    assert 50_000 < sum(each.request.sizes()["responseBodySize"] for each in responses) < 200_000


def test_a_standard_game_and_its_rules_show_no_trace_of_capturing(at):
    player = at("1SFWF/2W/-/-/- WA/FS 1 9 0")  # With capturing, b2 would be open.
    player.press("hand:W")
    expect(player.control("space:b")).to_have_count(0)
    pages = [player.page.content(), player.visit("/rules").page.content(), player.visit("/").page.content()]
    shown = re.sub(r'data-(scene|start|example)="[^"]*"', "", "".join(pages))
    assert re.findall(r"captur|reclaim|claimant|\bgap\b", shown, re.IGNORECASE) == []


def test_a_hostile_name_stays_text(screen, server):
    name = "<img src=x onerror=alert(1)>\"'{{7*7}}"
    foe = server.player(name)
    game = foe.create("online", public=True)["id"]
    player = screen(PHONE)
    for path, where in (("/lobby", "#challenges"), (f"/game/{game}", "#sheet")):
        player.visit(path).says(name[:19], where)
        expect(player.page.locator("img")).to_have_count(0)
    player.press("join")
    player.says(f"{name[:19]}…")
    foe.act(game, "skip")
    player.says(f"{name[:19]}… skipped", ".side .log")
    assert player.page.evaluate(LAYOUT)["size"] == [360, 640]
    expect(player.page.locator("img")).to_have_count(0)
    player.visit("/").says(name[:19], "main")
    expect(player.page.locator("img")).to_have_count(0)
