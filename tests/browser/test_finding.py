"""How two people find each other: invites, the lobby and the private link."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE
from tests.servers import Server


@pytest.fixture(scope="module")
def quiet(tmp_path_factory):
    """A server with nobody else in its lobby, and a public address."""
    with Server(tmp_path_factory.mktemp("quiet"), public_url="http://towers.example") as server:
        yield server


def invite(host):
    host.visit("/").click("Play a friend online")
    host.click("Me", "radio")
    host.click("Start")
    return host.page.get_by_label("Invite link").input_value()


def test_an_invite_seats_the_first_to_press_join_and_the_other_watches(screen):
    host, guest, late = screen(), screen(PHONE), screen()
    link = invite(host)
    assert link.startswith(f"{host.url}/game/{host.game}#invite=")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    late.open(host.game).says("Not started yet")
    expect(late.control("join")).to_have_count(0)
    for each in (guest, late):
        each.page.goto(link)
        each.says("A seat is free")
    assert host.client.view(host.game)["status"] == "waiting"
    assert guest.context.cookies() == []

    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("join")
    host.says("Bo", "#far")
    host.says("online", "#far")
    late.says("Every seat is taken", "#toast")
    late.says("You are watching", "#hand")
    expect(guest.page.locator("#hand .pick").first).to_be_visible()
    expect(guest.page).to_have_url(link.split("#")[0])


def test_without_a_shareable_address_the_invite_says_how_to_get_one(screen, server):
    host = screen()
    host.url = server.url
    invite(host)
    host.says("start it again with --share", "#sheet")
    host.says("this computer only", "#sheet")
    expect(host.page.get_by_role("link", name="distant friend")).to_have_attribute("href", "/sharing")
    expect(host.page.locator(".qr")).to_have_count(0)


def test_from_loopback_the_invite_uses_the_public_address(screen, quiet):
    host = screen(on=quiet)
    host.url = quiet.url
    assert invite(host).startswith("http://towers.example/game/")


def test_a_cancelled_invite_says_so(screen):
    host, guest = screen(), screen()
    guest.page.goto(invite(host))
    guest.says("A seat is free")
    host.click("Cancel game")
    guest.says("The invite was withdrawn")


def test_an_empty_lobby_offers_the_cpu_and_quick_match_pairs_by_clock(screen, quiet):
    quiet.player("Private").create("online", clock="5+3")
    one, other = (screen(on=quiet).visit("/lobby") for _ in range(2))
    expect(one.page.locator("#nobody").get_by_role("button", name="Play the CPU")).to_be_visible()
    one.says("No open challenges", "#challenges")
    one.click("5+3")
    one.says("Nobody else is waiting", "#sheet")
    expect(one.control("cpu")).to_be_visible()
    other.visit("/lobby").says("someone waits", '[data-clock="5+3"]')
    expect(other.page.get_by_text("someone waits")).to_have_count(1)
    expect(other.page.locator("#nobody")).to_be_hidden()
    other.click("5+3")
    other.leaves(None)
    expect(one.page.locator("#sheet")).to_be_hidden()
    assert one.game == other.game
    assert one.client.view(one.game)["clock"] == "5+3"


def test_a_quick_match_with_one_swap_is_offered_as_that(screen, quiet):
    one, other = (screen(on=quiet).visit("/lobby") for _ in range(2))
    one.click("One swap", "checkbox")
    one.click("10+5")
    one.leaves(None)
    other.visit("/lobby").says("a game with one swap", "#other-seeks")
    expect(other.page.locator('[data-clock="10+5"]')).to_have_text("10+5")
    other.click("Someone waits for a game with one swap")
    other.leaves(None)
    view = one.client.view(other.game)
    assert (view["status"], view["variants"], len(view["yours"])) == ("playing", "swaps=1", 1)


def test_a_public_challenge_is_joined_and_watched_from_the_lobby(screen, server):
    host, guest = screen(player=server.player("Challenger")).visit("/lobby"), screen()
    host.click("Post a challenge")
    host.click("Start")
    host.says("Listed in the lobby", "#sheet")
    guest.visit("/lobby").click("Challenger", "link")
    guest.press("join")
    expect(host.page.locator("#sheet")).to_be_hidden()
    spectator = screen().visit("/lobby")
    spectator.page.locator("#playing").get_by_role("link", name="Challenger").click()
    spectator.says("You are watching", "#hand")


def test_the_lobby_keeps_the_focus_on_a_challenge_as_others_arrive(screen, server):
    server.player("First").create("online", public=True)
    visitor = screen().visit("/lobby")
    first = visitor.page.get_by_role("link", name="First")
    first.focus()
    server.player("Second").create("online", public=True)
    visitor.says("Second", "#challenges")
    expect(first).to_be_focused()


def test_a_private_link_warns_whom_it_would_replace(screen, server):
    screen(player=server.player("Ada")).visit("/link#secret").says("now plays as Ada", "#replaces")


def test_a_private_link_brings_a_name_and_its_games_until_it_is_revoked(screen, server):
    me = server.player("Ada")
    server.plant(MIDGAME, [me, "novice"])
    desk, phone = screen(player=me).visit("/me"), screen()
    expect(desk.page.get_by_label("Your name")).to_have_value("Ada")
    desk.page.get_by_label("Your name").fill("Lovelace")
    desk.click("Save")
    desk.says("Name saved", "#toast")
    desk.click("Make a private link")
    link = desk.page.get_by_role("textbox", name="Private link").input_value()
    phone.page.goto(link)
    phone.click("Sign in here")
    phone.click("Against CPU", "link")
    phone.says("Lovelace", "#near")
    desk.click("Revoke the link")
    desk.says("Revoked", "#toast")
    phone.open(phone.game).says("You are watching", "#hand")
    phone.page.goto(link)
    phone.click("Sign in here")
    phone.says(phone.client.post("/api/devices", json={"secret": "old"}).json()["detail"], "#toast")
    assert phone.client.get("/api/me").status_code == 401
