"""Home is live: it lists whatever is open for a player, the most urgent first."""

import re

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE, TALL, TINY
from tests.servers import eventually

CARDS = ".games .game-card"
CUT = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"


def order(player):
    return player.page.locator(CARDS).evaluate_all("cards => cards.map(card => card.id.slice(5))")


def seek(client, clock):
    return client.post("/api/lobby/quick", json={"clock": clock}).json()


def test_a_turn_comes_to_the_top_with_its_board_and_time_and_leaves_the_focus(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    theirs = server.plant("1FW/-/2S/-/- FSM/WWL 1 4 0", [bo, ada], clock="1d")
    later = server.plant(MIDGAME, [ada, server.player("Cy")], clock="3d")
    player = screen(PHONE, player=ada).visit("/")
    player.says("Their turn", f"#game-{theirs}")
    assert order(player) == [later, theirs]
    expect(player.page).to_have_title("(1) Five Towers")
    player.page.focus(f"#game-{later}")

    bo.act(theirs, "M@b0")
    player.says("Your turn", f"#game-{theirs}")
    assert order(player) == [theirs, later]
    player.says("23 hours left", f"#game-{theirs}")
    player.says("2d 23h left", f"#game-{later}")
    assert sorted(player.stones(f"#game-{theirs}")) == ["F", "M", "S", "W"]
    expect(player.page.locator("#waiting-count")).to_have_text("2")
    expect(player.page.locator(f"#game-{later}")).to_be_focused()


def test_a_result_stays_until_it_is_dismissed_or_its_game_is_opened(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    away, here = (server.plant(MIDGAME, [bo, ada], clock="1d") for _ in range(2))
    bo.act(away, "M@e0")
    bo.command(away, "resign")
    player = screen(player=ada).visit("/")
    player.says("You win", f"#game-{away}")
    bo.act(here, "M@e0")
    bo.command(here, "resign")
    player.says("Bo resigned.", f"#game-{here}")

    player.page.click(f"#seen-{away}")
    expect(player.page.locator(CARDS)).to_have_count(1)
    expect(player.page.locator("#first h2")).to_be_focused()
    with player.page.expect_response("**/seen"):
        player.open(here)
    player.visit("/history").says("Won", f"#game-{here}")
    with ada.feed() as feed:
        assert '"games":[]' in feed.recv(timeout=20).replace(" ", "")


def test_a_slow_seek_waits_on_home_until_it_is_withdrawn_or_paired(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    withdrawn, paired = seek(ada, "13d"), seek(ada, "14d")
    player = screen(player=ada).visit("/")
    player.says("Looking for an opponent", f"#game-{withdrawn['id']}")
    player.page.click(f"#withdraw-{withdrawn['id']}")
    expect(player.page.locator(CARDS)).to_have_count(1)
    assert bo.command(withdrawn["id"], "join").status_code == 409

    assert seek(bo, "14d")["id"] == paired["id"]
    bo.command(paired["id"], "join")
    player.says("Against Bo", f"#game-{paired['id']}")
    player.says("Game started", "#game-calls a")
    expect(player.page).to_have_url(f"{player.url}/")


def test_an_urgent_game_stays_on_top_of_sixty_others_which_can_all_be_reached(screen, server):
    ada = server.player("Ada")
    urgent = server.plant(MIDGAME, [ada, server.player("Bo")], clock="1d")
    others = [ada.create("local")["id"] for _ in range(60)]
    player = screen(TINY, player=ada).visit("/")
    expect(player.page.locator(f"#game-{urgent}")).to_be_in_viewport(ratio=0.99)
    listed = order(player)
    assert (listed[0], sorted(listed[1:])) == (urgent, sorted(others))
    player.click("59 more", "link")
    expect(player.page.locator(f"#game-{listed[2]}")).to_be_in_viewport()
    player.page.tap(f"#game-{listed[-1]}")
    player.leaves(None)
    assert player.game == listed[-1]


def test_offline_the_clocks_run_on_and_home_catches_up_afterwards(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MIDGAME, [bo, ada], clock="100+0")
    bo.act(game, "M@e0")
    player = screen(player=ada).visit("/")
    timer = player.page.locator(f"#game-{game} [role=timer]")
    expect(timer).to_have_text(re.compile(r"^\d+:\d\d left$"))
    player.context.set_offline(True)
    player.says("The clocks are still running", "#offline")
    expect(timer).not_to_have_text(timer.inner_text())
    bo.command(game, "resign")
    player.context.set_offline(False)
    player.says("You win", f"#game-{game}")
    expect(player.page.locator("#offline")).to_be_empty()


def test_a_host_who_left_a_timed_invite_finds_it_aborted_and_not_lost(screen, quiet):
    ada = quiet.player("Ada")
    game = ada.create("online", clock="3+2")
    quiet.player("Bo").command(game["id"], "join", invite=game["invite"])
    quiet.skip_ahead(40)
    host = screen(on=quiet, player=ada).visit("/")
    host.says("Game aborted", f"#game-{game['id']}")
    host.says("counts for nobody", f"#game-{game['id']}")


def test_the_second_in_a_room_of_three_withdraws_only_themselves(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = ada.create(seats=["me", "invite", "invite"], variants="players=3")
    bo.command(game["id"], "join", invite=game["invite"])
    guest = screen(TINY, player=bo).visit("/")
    guest.click("Withdraw")
    expect(guest.page.locator("#showpiece")).to_be_visible()
    eventually(lambda: not ada.view(game["id"])["players"][1]["name"])
    view = ada.view(game["id"])
    assert (view["status"], [each["name"] for each in view["players"]]) == ("waiting", ["Ada", None, None])


def test_a_card_with_a_button_can_be_read_on_any_phone(screen, server):
    ada = server.player("Ada")
    player = screen(PHONE, player=ada).visit("/")
    for count in (1, 2, 3):
        ada.create("online", clock="2d", variants="swaps=1")
        expect(player.page.locator(CARDS)).to_have_count(count)
        for size in (TINY, PHONE, TALL):
            player.page.set_viewport_size(size["viewport"])
            expect(player.page.locator("#first li")).to_have_count(min(count, 3 if size is TALL else 2))
            assert player.page.locator("#first :is(b, small, em)").evaluate_all(CUT) == [], (count, size)


def test_home_does_not_pass_for_empty_when_the_server_was_never_heard(screen, server):
    player = screen(PHONE, player=server.player())
    player.page.route_web_socket("**/me/live*", lambda socket: socket.close())
    player.page.route("**/api/games", lambda route: route.abort())
    player.visit("/").says("No connection", "#offline")
