"""The app on a real host: behind a proxy, and while it is upgraded."""

import json

from playwright.sync_api import expect

from tests.browser.friends.test_finding import invite
from tests.browser.screens import HOST, MIDGAME
from tests.proxies import behind_nginx


def test_a_game_through_nginx_with_tls_and_a_subpath(screen, tmp_path):
    with behind_nginx(tmp_path, HOST) as (server, port, _):
        site, sockets = f"https://{HOST}:{port}/towers", []
        host, guest = (screen(on=server, ignore_https_errors=True) for _ in range(2))
        host.url = guest.url = site
        guest.page.on("websocket", lambda socket: sockets.append(socket.url))
        link, game = invite(host), host.game
        assert link.startswith(f"{site}/game/{game}#invite=")
        guest.page.goto(link)
        guest.press("join")
        host.says("Your turn")
        host.play("skip")
        guest.says("Your turn")
        guest.menu("Resign", "Resign")
        host.says("You win")
        paths = (f"games/{game}/live?patches=1", f"me/live?at={game}")
        assert set(sockets) == {f"wss://{HOST}:{port}/towers/api/{path}&language=en" for path in paths}
        host.press("review")
        expect(host.page).to_have_url(f"{site}/game/{game}/replay")
        host.click("Home", "link")
        host.click("History", "link")
        host.says("Won", "#games")


def test_an_upgrade_reloads_the_page_once_and_not_during_a_choice(screen, server):
    me = server.player()
    game = server.plant(MIDGAME, [me, "novice"])
    view, sockets, builds = me.view(game) | {"type": "view"}, [], [None]

    def greet(socket):
        sockets.append(socket)
        socket.on_message(lambda _: socket.send('{"type": "pong"}'))
        socket.send(json.dumps(view | {"build": builds[-1]}))

    player = screen(player=me)
    player.page.route_web_socket("**/games/*/live*", greet)
    player.open(game).press("hand:F")
    loads = []
    player.page.on("load", lambda page: loads.append(page))
    builds.append("newer")
    sockets[-1].send(json.dumps(view | {"build": "newer"}))
    player.page.wait_for_timeout(900)
    assert loads == []
    with player.page.expect_event("load"):
        player.page.keyboard.press("Escape")
    player.says("Drag a stone")
    player.page.wait_for_timeout(900)
    assert len(loads) == 1


def test_any_builds_files_are_served_but_only_this_ones_are_kept(screen, server):
    current = server.visitor().get(screen().visit("/").module("lib/api.js"))
    other = server.visitor().get("/static/0123456789/js/lib/api.js")
    assert other.text == current.text
    assert "immutable" in current.headers["cache-control"]
    assert other.headers["cache-control"] == "no-store"
