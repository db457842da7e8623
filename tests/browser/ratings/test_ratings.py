"""Playing a rated game, and finding it again on a profile and the leaderboard."""

from playwright.sync_api import expect

from five_towers.server.ratings.anchors import ANCHORS
from five_towers.server.ratings.skill import START
from tests.browser.screens import TINY
from tests.ratings import account, beat, plant_results, profile
from tests.servers import eventually


def test_a_rated_game_against_the_cpu_shows_its_stakes_and_its_cost(screen, server):
    ada = account(server)
    phone = screen(TINY, player=ada).visit("/#cpu")
    page, rated = phone.page, phone.page.locator("[name=rated]")
    rated.check()
    phone.click("More options")
    page.get_by_label("Capture and reclaim").check()
    expect(rated).to_be_disabled()
    page.get_by_label("Capture and reclaim").uncheck()
    expect(rated).to_be_checked()
    phone.click("Start")
    phone.leaves("none")
    phone.says(f"{START}?", "#near")
    phone.says(str(ANCHORS["standard"].levels["novice"]), "#far")
    expect(page.locator("#ask-hint")).to_be_hidden()

    # The first answer about the result is lost, and the page asks again.
    page.route("**/ratings", lambda route: route.abort(), times=1)
    ada.command(phone.game, "resign")
    value = profile(ada)["rating"]["value"]
    phone.says(f"Your provisional rating is {value} (−{START - value}).")
    phone.says(f"{value}? −{START - value}", "#near")


def test_the_leaderboard_leads_to_a_profile_whose_graph_works_by_keyboard(screen, server):
    ada, bo = account(server), account(server, "Żółć")
    plant_results(server, [(bo, "master"), ("master", bo)] * 12)
    public, _ = beat(ada, bo, public=True), beat(bo, account(server))
    phone = screen(TINY, player=ada).visit("/lobby")
    phone.click("Leaderboard", "link")
    phone.says("is provisional", "#standing")
    phone.audit()
    phone.click(bo.name, "link")
    phone.says(f"{profile(bo)['rating']['value']} after game 26", "#graph")
    expect(phone.page.locator("#graph a")).to_have_count(0)
    phone.page.get_by_label("Rating after each game").press("ArrowLeft")
    expect(phone.page.locator("#graph a")).to_have_attribute("href", f"/game/{public}/replay")
    expect(phone.page.locator("#score dd")).to_have_text(["1", "0", "0"])
    expect(phone.page.locator("#public-games li")).to_contain_text([f"Against {ada.name}"])
    phone.audit()


def test_a_guest_at_a_rated_invite_makes_an_account_and_comes_back_to_join(screen, server):
    ada = account(server)
    game = ada.create("online", rated=True)
    guest = screen().visit(f"/game/{game['id']}#invite={game['invite']}")
    guest.says(f"{ada.name} {START}?", "#sheet")
    guest.click("Make an account, or sign in", "link")
    guest.page.locator("#username").fill(f"Friend-of-{ada.name}")
    guest.page.locator("#password").fill("a long password")
    guest.click("Make my account")
    guest.click("I have kept it")
    guest.click("Join the game")
    guest.says(f"{START}?", "#near")
    eventually(lambda: ada.view(game["id"])["status"] == "playing")
