"""Whenever the line is cut, each move is made once and whole."""

import pytest

from tests.browser.screens import HOST
from tests.proxies import CUTS, Line
from tests.servers import eventually

CROWDED = "1SF/2WSF/1F/2S/2W FFWWSSMAL/FWS 1 9 0"
THREE_TO_TAKE = "1SF/2WS/1F/2S/2W FWSSL/FW 1 9 0"
SWAPS = ("swap:F@b0", "swap:W@d0", "swap:S@e0")
# For each position, turns in a row. A tuple is confirmed as one.
GAMES = {
    CROWDED: [
        ["S@a2", "look", "keep"],
        ["skip"],
        ["F@c1", "stop"],
        ["W@c2", "x:b2"],
        ["A@a3", "x:b1"],
        ["L@c3", ("swap:W@a1", "swap:F@b0", "stop")],
        ["M@b1"],
    ],
    THREE_TO_TAKE: [["L@c1", SWAPS]],
}


@pytest.fixture
def line(server):
    with Line(server) as running:
        yield running


def through(line, screen, player, game):
    browser = screen(player=player)
    browser.url = f"http://{HOST}:{line.port}"
    browser.page.clock.install()
    return browser.open(game)


def choices_in(history):
    return [action for action in history if action[0] != "+"]


@pytest.mark.parametrize("way", ["socket", "post"])
@pytest.mark.parametrize("point", CUTS)
def test_every_move_of_every_kind_of_turn_is_made_once(screen, server, line, point, way):
    line.sockets_pass = way == "socket"
    ada, bo = server.player("Ada"), server.player("Bo")
    for position, turns in GAMES.items():
        game, expected = server.plant(position, [ada, bo]), []
        player = through(line, screen, ada, game)
        for turn in turns:
            for move in turn:
                made = ada.view(game)["legal"][0] if move == "keep" else move
                sent, cuts = len(line.moves), line.cuts
                line.arm(point)
                player.play(made)
                expected += [made] if isinstance(made, str) else made
                assert (line.cuts, line.moves[sent]) == (cuts + 1, way)
                assert choices_in(ada.view(game)["history"]) == expected
                # The next move must find the socket mended, or it would go by POST.
                if way == "socket":
                    eventually(player.has_socket)
            if not (view := ada.view(game))["outcome"]:
                view = bo.act(game, "skip")
                expected.append("skip")
                if way == "post":
                    player.page.clock.fast_forward(2000)  # To the next time that it asks for the view.
            player.settle(view["step"])
    assert view["outcome"] == {"winner": 1, "reason": "control"}
    player.says("You win")
    assert player.page.locator("#toast").text_content() == ""


def test_a_move_on_a_socket_that_has_gone_silent_is_posted(screen, server):
    ada = server.player()
    game = server.plant(CROWDED, [ada, server.player()])
    player = screen(player=ada)

    def deaf(browser_side):
        browser_side.connect_to_server()
        browser_side.on_message(lambda _: None)

    player.page.route_web_socket("**/games/*/live*", deaf)
    with player.open(game).page.expect_request("**/actions"):
        player.play("F@c1")
    assert ada.view(game)["history"] == ["F@c1"]


def test_a_move_that_is_confirmed_with_the_line_down_shows_as_sent_and_outlasts_a_reload(screen, server):
    ada = server.player()
    game = server.plant(CROWDED, [ada, server.player()])
    player = screen(player=ada).open(game)
    player.context.set_offline(True)
    player.says("Offline", "#notice")
    player.press("pass", "confirm")
    player.says("Sending your move")
    player.page.goto("about:blank")
    player.context.set_offline(False)
    assert ada.view(game)["history"] == []
    player.open(game)
    assert choices_in(ada.view(game)["history"]) == ["skip"]
    assert player.page.evaluate("localStorage['five-towers:unsent']") == "{}"


def test_patches_add_up_to_what_a_fresh_page_shows(screen, server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(CROWDED, [ada, bo])
    watcher, kinds = screen(player=bo), []
    watcher.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: kinds.append(text)))
    watcher.open(game)
    ada.act(game, "F@c1", "W@c2", "x:b2")
    bo.act(game, "skip")
    watcher.settle(ada.act(game, "M@a2")["step"])
    assert sum('"patch"' in text for text in kinds) == 5
    parts = "#board, #far, #near, .controls, .side, #last-words"
    shown = watcher.page.locator(parts).all_text_contents(), watcher.stones("#stage")
    assert (watcher.open(game).page.locator(parts).all_text_contents(), watcher.stones("#stage")) == shown
