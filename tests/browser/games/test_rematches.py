"""A rematch is offered and answered on the finished board."""

from playwright.sync_api import expect

from tests.browser.games.test_three_players import STAR_WINS_NEXT
from tests.browser.screens import CENTER, NEARLY_WON, PHONE


def finished(pair, **options):
    ada, bo = pair(NEARLY_WON, **options)
    ada.play("F@center")
    bo.says("Ada wins")
    return ada, bo, ada.game


def test_players_and_spectators_all_go_on_to_the_rematch_which_keeps_the_score(pair, screen):
    ada, bo, game = finished(pair)
    spectator = screen().open(game)
    ada.press("again")
    ada.says("Waiting for an answer")
    assert ada.game == game
    bo.click("Accept rematch")
    for each in (ada, bo, spectator):
        each.leaves(game)
    assert ada.game == bo.game == spectator.game
    bo.says("Your turn")
    expect(ada.page.locator("#near .wins")).to_have_text("1")
    expect(ada.page.locator("#far .wins")).to_have_text("0")
    spectator.page.go_back()
    spectator.click("Go to the rematch", "link")
    spectator.leaves(game)
    assert spectator.game == ada.game


def test_crossed_offers_make_one_game_with_seats_swapped(pair):
    ada, bo, game = finished(pair)
    held = []
    ada.page.route("**/rematch", lambda route: held.append(route))
    with ada.page.expect_request("**/rematch"):
        ada.press("again")
    bo.press("again")
    bo.says("Waiting for an answer")
    held[0].continue_()
    ada.leaves(game)
    bo.says("Your turn")
    assert ada.game == bo.game
    assert ada.client.view(ada.game)["yours"] == [2]


def test_an_offer_can_be_declined_or_withdrawn_and_made_again(pair):
    ada, bo, game = finished(pair)
    ada.press("again")
    bo.says("Ada wants a rematch")
    bo.press("decline")
    ada.says("The rematch was turned down")
    bo.press("again")
    expect(ada.control("again")).to_have_text("Accept rematch")
    bo.click("Withdraw the offer")
    for each in (ada, bo):
        expect(each.control("again")).to_have_text("Rematch")
    expect(bo.page.locator("#prompt")).not_to_contain_text("turned down")
    assert bo.client.view(game)["rematch"] is None


def test_the_address_of_an_offer_leads_each_player_to_the_finished_board(screen, server):
    game, ada, bo = server.pair(clock="1d")
    ada.command(game, "resign")
    offered = ada.command(game, "rematch").json()["id"]
    guest, host = (screen(player=player).visit(f"/game/{offered}") for player in (bo, ada))
    guest.says("You win Ada resigned. Ada wants a rematch.")
    host.click("Withdraw the offer")
    expect(guest.control("again")).to_have_text("Rematch")
    host.open(offered).says("No rematch")


def test_an_offer_never_puts_a_live_button_under_a_finger(screen, server):
    game, ada, bo = server.pair()
    ada.command(game, "resign")
    player = screen(PHONE, player=bo).open(game)
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1)
    ada.command(game, "rematch")
    player.says("Ada wants a rematch")
    for key in ("decline", "again"):
        player.page.touchscreen.tap(*player.control(key).evaluate(CENTER))
        expect(player.control(key)).to_be_disabled()
    player.page.clock.run_for(1000)
    expect(player.control("again")).to_be_enabled()
    assert bo.view(bo.view(game)["rematch"]["id"])["status"] == "waiting"


def test_with_three_players_one_who_has_accepted_waits_for_the_last(screen, server):
    ada, bo, cy = (server.player(name) for name in ("Ada", "Bo", "Cy"))
    game = server.plant(STAR_WINS_NEXT, [ada, bo, cy])
    ada.act(game, "skip"), bo.act(game, "skip"), cy.act(game, "W@center")
    offered = ada.command(game, "rematch").json()["id"]
    player = screen(player=bo).open(game)
    player.click("Accept rematch")
    player.says("Waiting for an answer")
    cy.command(offered, "join")
    player.leaves(game)
    assert player.game == offered
