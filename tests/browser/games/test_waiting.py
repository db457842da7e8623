"""A game before its deal: leaving it, a seek that ends, and typing a name."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def seek(player, clock):
    return player.post("/api/lobby/quick", json={"clock": clock}).json()["id"]


def test_a_guest_leaves_a_room_of_three_and_the_seat_opens_again(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    made = ada.create(seats=["me", "invite", "invite"])
    bo.command(made["id"], "join", invite=made["invite"])
    guest = screen(PHONE, player=bo).open(made["id"])
    guest.click("Leave the game")
    guest.page.wait_for_url(guest.url + "/")
    view = ada.view(made["id"])
    assert (view["status"], [each["name"] for each in view["players"]]) == ("waiting", ["Ada", None, None])


def test_a_seek_that_was_withdrawn_says_so_and_can_be_made_again(screen, server):
    ada = server.player("Ada")
    game = seek(ada, "17+1")
    player = screen(PHONE, player=ada).open(game)
    player.says("The search ends if you leave", "#sheet")
    ada.command(game, "abort")
    player.says("Search ended")
    player.click("Search again")
    player.leaves(game)
    player.says("Looking for an opponent", "#sheet")
    assert ada.view(player.game)["clock"] == "17+1"


def test_stopping_while_the_search_is_on_its_way_leaves_no_seek_behind(screen, server):
    ada, held = server.player("Ada"), []
    player = screen(player=ada)
    player.page.route("**/api/lobby/quick/*", lambda route: held.append(route.request.url))
    with player.page.expect_request("**/api/lobby/quick/*"):
        player.open(seek(ada, "17+2"))
    player.click("Stop searching")
    player.page.wait_for_url(player.url + "/")
    assert ada.post(held[0].removeprefix(player.url)).json()["status"] == "over"
    assert ada.get("/api/games").json()["games"] == []


def test_an_account_is_not_asked_for_its_name_on_an_invite(screen, server):
    made = server.player("Ada").create("online")
    invited = screen(PHONE, player=server.account("Invited"))
    with invited.page.expect_response("**/api/me"):
        invited.visit(f"/game/{made['id']}#invite={made['invite']}").says("Play Five Towers with", "#sheet")
    expect(invited.page.get_by_label("Your name")).to_have_count(0)
    invited.press("join")
    invited.says("Invited", "#near")


def test_a_rated_game_that_starts_out_of_sight_shows_the_hand_once_it_is_in_sight(screen, server):
    ada, bo = server.account("Hidden-Ada"), server.account("Hidden-Bo")
    made, player = ada.create("online", rated=True, seat=1), screen(PHONE, player=ada)
    player.page.add_init_script("Object.defineProperty(document, 'hidden', {get: () => !window.inSight})")
    player.open(made["id"])
    bo.command(made["id"], "join", invite=made["invite"]).raise_for_status()
    player.says("The game has started")
    expect(player.page).to_have_title(re.compile("Your turn"))
    expect(player.page.locator("#cover")).to_be_hidden()
    assert ada.get(f"/api/games/{made['id']}?hidden=1").json()["hand"] is None
    player.page.evaluate("window.inSight = true; document.dispatchEvent(new Event('visibilitychange'))")
    player.says("Your turn")
    assert set(player.stones("#hand")) == set(ada.view(made["id"])["hand"])
    player.play("skip")


def test_a_slow_seek_says_that_it_waits_and_can_be_stopped(screen, server):
    ada = server.player("Ada")
    player = screen(player=ada).open(seek(ada, "13d"))
    player.says("You need not stay", "#sheet")
    player.click("Stop searching")
    player.page.wait_for_url(player.url + "/")
    assert ada.get("/api/games").json()["games"] == []


def test_enter_in_an_input_method_finishes_the_name_and_does_not_join(screen, server):
    ada = server.player("Ada")
    made = ada.create("online", seat=1)
    guest = screen().visit(f"/game/{made['id']}#invite={made['invite']}")
    field = guest.page.get_by_label("Your name")
    field.focus()
    session, asked = guest.context.new_cdp_session(guest.page), []
    guest.page.on("request", lambda request: request.method != "GET" and asked.append(request.url))
    session.send("Input.imeSetComposition", {"text": "たろう", "selectionStart": 3, "selectionEnd": 3})
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    session.send("Input.dispatchKeyEvent", enter)
    session.send("Input.insertText", {"text": "太郎"})
    expect(field).to_have_value("太郎")
    assert asked == []
    guest.keys("Enter")
    guest.says("太郎", "#near")
