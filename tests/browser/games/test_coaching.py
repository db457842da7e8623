"""The hint and the stone counter."""

import json

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE
from tests.browser.stage.test_layout import LAYOUT

TWO_FROM_WINNING = "1SFWF/2WS/-/2S/- FW/FWS 1 9 0"


def hinted(player):
    player.click("Hint")
    # The server's first hint loads the search.
    expect(player.page.locator("#hint")).to_contain_text("Press Hint again", timeout=60_000)
    expect(player.page.locator("#board .advised")).to_have_count(0)
    player.click("Hint")
    player.says("Win chance", "#hint")


def test_a_hint_is_drawn_and_stays_while_it_is_followed(at):
    player = at(TWO_FROM_WINNING, PHONE)
    player.switch("Stone counter")
    before = player.page.evaluate(LAYOUT)
    hinted(player)
    player.says("Hint: Play a Farmer.", "#announcer")
    player.says("Hint: Place a Farmer on a4 and a Warrior in the center.", "#announcer")
    expect(player.page.locator("#board .advised")).to_have_count(2)
    player.says("wins next turn 7%", "#far")
    assert player.page.evaluate(LAYOUT)["boxes"] == before["boxes"]
    player.audit()
    player.play("F@a4")
    expect(player.page.locator("#board .advised")).to_have_count(1)
    player.play("W@center")
    expect(player.page.locator("#hint")).to_be_hidden()


def test_neither_hint_nor_counter_survives_the_cover(at):
    player = at(MIDGAME, others=["me"])
    player.switch("Stone counter")
    player.press("reveal")
    [count] = player.client.get(f"/api/games/{player.game}/odds?seat=1").json()["opponents"]
    player.says(f"Farmer {count['holds']['F']:.0%}", "#far .odds")
    hinted(player)
    player.play("skip")
    player.says("Hands are covered", "#cover")
    expect(player.page.locator(".odds, .badge, #board .advised")).to_have_count(0)
    assert "Win chance" not in player.page.content()


def test_an_online_game_has_neither_and_its_notices_leave_the_last_move_in_sight(pair):
    ada, bo = pair(MIDGAME, PHONE)
    expect(ada.page.locator("#ask-hint")).to_be_hidden()
    bo.client.command(bo.game, "draw")
    ada.says("Draw offered", "#notice")
    notice, board = (ada.page.locator(part).bounding_box() for part in ("#notice", "#board"))
    assert notice["y"] > board["y"] + board["height"] - 4  # The board's frame is a little larger than it is.
    assert ada.page.get_by_role("button", name="Accept").bounding_box()["height"] >= 44
    ada.switch("Stone counter")
    ada.play("F@a3")
    expect(ada.page.locator(".odds")).to_have_count(0)


def test_a_player_is_told_when_the_cpu_is_being_prepared(screen, server):
    me = server.player()
    game = server.plant(MIDGAME, [me, "novice"])
    view = me.view(game) | {"type": "view", "to_act": 2, "legal": [], "previews": None, "cpu_compiling": True}
    player = screen(player=me)
    player.page.route_web_socket("**/games/*/live*", lambda socket: socket.send(json.dumps(view)))
    player.open(game).says("is getting ready")


def test_stones_that_were_traded_away_lie_face_up(at):
    player = at("1S/2W/-/-/- FSM/WWW 1 5 0", PHONE, others=["me"])
    player.press("reveal")
    assert player.stones("#far .holds") == ["back"] * 3
    player.play("M@a1")
    player.press("reveal")
    expect(player.page.locator('.player.seat-1 .known use[href="#stone-W"]')).to_have_count(3)
