"""No game is lost to a reload, a bad connection or a dead server."""

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE, play_out
from tests.servers import Server

PULLED = "#buttons .pick"


def pulled(player):
    expect(player.page.locator(PULLED)).to_have_count(3)
    return player.page.locator(f"{PULLED} use").evaluate_all("all => all.map(one => one.href.baseVal)")


def test_a_seers_choice_survives_a_reload_and_a_killed_server(screen, tmp_path):
    with Server(tmp_path) as server:
        me = server.player()
        player = screen(on=server, player=me).open(server.plant(MIDGAME, [me, "novice"]))
        player.play("S@c1", "look")
        before = pulled(player)
        assert pulled(player.open(player.game)) == before
        server.kill()
        player.says("Offline", "#notice")
        player.press("keep:")
        server.start()
        player.says("Pip ", "#last-words")
        expect(player.page.locator("#notice")).to_be_empty()
        assert me.view(player.game)["history"][5] == f"keep:{before[0][-1]}"


def test_a_link_that_dies_in_silence_is_noticed_and_mended(screen, server):
    game, ada, bo = server.pair()
    player = screen(player=bo)
    player.page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) { if (!this.dead) send.call(this, data); };
        window.WebSocket = class extends WebSocket {
            constructor(url) {
                super(url);
                if (url.includes("/games/")) window.socket = this;
                this.addEventListener("message", event => this.dead && event.stopImmediatePropagation());
            }
        };"""
    )
    player.page.clock.install()
    player.open(game).page.evaluate("socket.dead = true")
    ada.act(game, "skip")
    player.page.clock.run_for(8000)
    player.says("Your turn")


def test_two_tabs_on_one_seat_both_work(screen, server):
    ada = server.player()
    game = server.plant(MIDGAME, [ada, server.player()])
    one, other = (screen(player=ada).open(game) for _ in range(2))
    one.play("F@a3")
    other.settle(ada.view(game)["step"])
    other.play("W@c1")
    one.says("Warrior:")
    assert ada.view(game)["history"] == ["F@a3", "W@c1"]


def test_two_players_and_a_spectator_get_through_a_cut_link_and_a_killed_server(screen, tmp_path):
    with Server(tmp_path) as server:
        players = [server.player("Ada"), server.player("Bo")]
        game = server.plant("-/-/-/-/- FWS/FWS 1 1 0", players)
        ada, bo = screen(on=server, player=players[0]), screen(PHONE, server, player=players[1])
        everyone = [each.open(game) for each in (ada, bo, screen(on=server))]
        spectator = everyone[2]
        spectator.says("You are watching", "#hand")

        bo.context.set_offline(True)
        bo.says("Offline", "#notice")
        ada.play("S@a0", "look")
        bo.context.set_offline(False)
        before = pulled(ada)
        assert [pulled(each) for each in everyone] == [before] * 3

        server.kill()
        for each in everyone:
            each.says("Offline", "#notice")
        server.start()
        for each in everyone:
            expect(each.page.locator("#notice")).to_be_empty()
            assert pulled(each) == before

        view = play_out([ada, bo])
        spectator.settle(view["step"])
        assert sorted(view["history"][2:5]) == sorted(f"+{stone[-1]}" for stone in before)
        spectator.says({1: "Ada wins", 2: "Bo wins", None: "A draw"}[view["outcome"]["winner"]])
        for each in everyone:
            each.says("match the hash that this browser kept", "#verdict")
