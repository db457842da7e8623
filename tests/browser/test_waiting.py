"""A game before its deal: leaving it, a seek that ends, and typing a name."""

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


def test_a_request_that_is_overtaken_leaves_no_seek_behind(screen, server):
    ada, held = server.player("Ada"), []
    player = screen(player=ada)
    player.page.route("**/api/lobby/quick", lambda route: held.append(route))
    with player.page.expect_request("**/api/lobby/quick"):
        player.open(seek(ada, "17+2"))
    ada.command(player.game, "abort")
    player.says("Search ended")
    with player.page.expect_response("**/abort"):
        held[0].continue_()
    assert ada.get("/api/games").json()["games"] == []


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
