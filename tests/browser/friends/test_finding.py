"""How two people find each other: invites and the private link."""

import json
import os
import re
import signal

from playwright.sync_api import expect

from tests.browser.screens import MIDGAME, PHONE
from tests.hosting.cloudflared import ADDRESS
from tests.servers import Server
from tests.tournaments import Club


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
    host.says("with --tunnel for a friend anywhere, or with --share", "#sheet")
    host.says("this computer only", "#sheet")
    expect(host.page.get_by_role("link", name="distant friend")).to_have_attribute("href", "/sharing")
    expect(host.page.locator(".qr")).to_have_count(0)


def test_an_open_invite_and_the_projector_follow_a_tunnel(screen, tmp_path, cloudflared_report):
    with Server(tmp_path, tunnel=True) as server:
        club = Club(server, "Ada Bo")
        host, projector = screen(PHONE, server), screen(on=server, player=club.organiser)
        host.url = server.url
        invite(host)
        projector.visit(f"/tournaments/{club.id}/projector")
        host.says("The link ends when the app stops", "#sheet")
        expect(host.page.get_by_label("Invite link")).to_have_value(re.compile(f"^{ADDRESS}/game/"))
        projector.says(ADDRESS.removeprefix("https://"), "#join")

        os.kill(json.loads(cloudflared_report.read_text())["pid"], signal.SIGKILL)
        host.says("The tunnel is not open", "#sheet")
        expect(projector.page.locator("#join")).not_to_contain_text("trycloudflare")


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
    phone.says("signs this browser in as Lovelace", "#owner")
    phone.click("Sign in here")
    phone.click("(CPU)", "link")
    phone.says("Lovelace", "#near")
    desk.click("Revoke the link")
    desk.says("Revoked", "#toast")
    phone.says("This device was signed out", "#notice")
    phone.page.goto(link)
    phone.says(phone.client.post("/api/devices", json={"secret": "old"}).json()["detail"], "#owner")
    assert phone.client.get("/api/me").status_code == 401


def test_an_open_invite_takes_the_address_that_a_restart_brings(screen, tmp_path):
    with Server(tmp_path) as server:
        game = (me := server.player("Ada")).create("online")["id"]
        host = screen(on=server)
        host.url = server.url  # Under any other name, that name would be the link.
        host.context.add_cookies([{"name": server.cookie, "value": me.token, "url": host.url}])
        host.visit(f"/game/{game}")
        host.says("Other devices cannot reach", "#sheet")
        server.kill()
        server.settings["public_url"] = "https://towers.example"
        server.start()
        expect(host.page.get_by_label("Invite link")).to_have_value(re.compile("^https://towers.example/"))
