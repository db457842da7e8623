"""Games of three: setting one up, the Merchant's choice, and people who leave."""

import re

from playwright.sync_api import expect

from tests.browser.games.test_coaching import hinted
from tests.browser.screens import PHONE, play_out
from tests.browser.stage.test_layout import LAYOUT
from tests.servers import eventually

THREE = "1FS/2W/3FSW/3W/2SF MWL/FFWS/FWA 1 10 0"
STAR_WINS_NEXT = "1F/2W/3FSWSF/-/- W/F/SW 1 10 0"
MOON_HAS_EVERY_FARMER = "-/-/-/-/- SW/FFFFFFF/W 1 1 0"
"""So Sun cannot win in two turns, whatever it draws."""


def choose_seats(host, way, *seats):
    host.visit("/").click(way)
    host.click("More options")
    host.click("Three players", "checkbox")
    for number, holder in enumerate(seats, 1):
        host.page.locator(f"[name=seat{number}]").select_option(holder)


def test_a_whole_game_of_two_people_and_a_cpu_on_one_device(screen):
    player = screen()
    choose_seats(player, "Play on this device", "novice", "novice", "casual")
    player.click("Start")
    player.says("at least one seat", "#new-game .problem")
    choose_seats(player, "Play on this device", "me", "me", "casual")
    player.click("Start")
    player.leaves(None)
    player.says("Hands are covered", "#cover")
    view = play_out([player])
    assert [each["level"] for each in view["players"]] == [None, None, "casual"]
    expect(player.control("again")).to_have_text("Rematch")


def test_one_invite_seats_two_friends_and_one_who_resigns_watches(screen, server):
    ada, bo, cy = (screen(PHONE, player=server.player(name)) for name in ("Ada", "Bo", "Cy"))
    choose_seats(ada, "Play a friend online", "me", "invite", "invite")
    ada.page.get_by_label("5+3").check()
    ada.page.get_by_label("List it in the lobby").check()
    ada.audit()
    ada.click("Start")
    link = ada.page.get_by_label("Invite link").input_value()
    bo.visit("/lobby").says("Three players", f'#challenges [href$="{ada.game}"]')
    for guest in (bo, cy):
        guest.page.goto(link)
        guest.says("Three players", "#sheet")
    bo.press("join")
    cy.says("Bo", "#sheet .seats")
    cy.audit()
    cy.press("join")
    ada.says("Your turn")
    expect(ada.page.locator("#far .clock")).to_have_text(["5:00", "5:00"])

    bo.menu("Resign")
    bo.says("The CPU plays your seat", "dialog[open]")
    bo.click("Resign")
    ada.says("resigned, CPU plays", '[data-seat="2"]')
    bo.open(ada.game).says("You resigned. You have lost", "#hand")
    cy.client.command(ada.game, "resign")
    ada.says("resigned", '[data-seat="3"]')
    ada.menu("Resign")
    ada.says("ends with no winner", "dialog[open]")
    ada.click("Resign")
    bo.says("You lose You resigned. No person is left")


def test_a_phone_holds_both_opponents_and_the_merchants_choice(at):
    player = at(THREE, PHONE, others=("novice", "novice"))
    assert player.page.locator("#board").bounding_box()["width"] >= 290
    player.switch("Stone counter")
    first = player.page.evaluate(LAYOUT)
    assert (first["size"], first["clipped"]) == ([360, 640], [])
    hinted(player)
    expect(player.page.locator("#far .odds")).to_have_count(2)
    expect(player.page.locator("#far .name")).to_have_text(["Moon (Pip)", "Star (Pip)"])
    spills = "bars => bars.filter(bar => bar.scrollHeight > bar.clientHeight + 1).length"
    assert player.page.locator("#far .player").evaluate_all(spills) == 0
    player.play("M@a2")
    assert player.page.evaluate(LAYOUT)["boxes"] == first["boxes"]
    player.audit()
    player.play("trade:3")
    player.says("traded hands with Star (Pip)", ".side .log")


def test_everything_since_ones_last_turn_is_told_and_marked(screen, server):
    ada, bo, cy = (server.player(name) for name in ("Ada", "Bo", "Cy"))
    game = server.plant(THREE, [ada, bo, cy])
    player = screen(PHONE, player=ada).open(game)
    player.play("skip")
    bo.act(game, "S@b1", "stop")
    player.settle(cy.act(game, "A@d1", "x:a0")["step"])
    told = "Bo placed a Seer on b1. Cy placed an Assassin on d1. The Assassin brought down tower a."
    expect(player.page.locator("#last-words")).to_have_text(told)
    expect(player.page.locator("#board .recent")).to_have_count(2)
    assert player.page.evaluate(LAYOUT)["clipped"] == []


def test_a_seat_that_wins_after_its_person_left_is_the_cpus_win(screen, server):
    ada, bo, cy = (server.player(name) for name in ("Ada", "Bo", "Cy"))
    game = server.plant(STAR_WINS_NEXT, [ada, bo, cy])
    leaver = screen(PHONE, player=cy).open(game)
    cy.command(game, "resign")
    ada.act(game, "skip")
    bo.act(game, "skip")
    result = "You lose You resigned. The CPU reached the center as Star."
    expect(leaver.page.locator("#prompt")).to_contain_text(result, timeout=60_000)
    leaver.settle()
    leaver.says("CPU (Star) placed", "#last-words")
    leaver.press("review")
    expect(leaver.page.locator("#graph .area")).to_have_count(3, timeout=60_000)
    leaver.audit()


def test_a_leaver_loses_a_drawn_game_and_is_credited_only_with_their_own_moves(screen, server):
    ada, bo, cy = (server.player(name) for name in ("Ada", "Bo", "Cy"))
    game = server.plant(MOON_HAS_EVERY_FARMER, [ada, bo, cy])
    ada.act(game, "S@a0")
    ada.command(game, "resign")
    eventually(lambda: bo.view(game)["to_act"] == 2, 60)
    bo.act(game, "skip"), cy.act(game, "skip")
    eventually(lambda: bo.view(game)["to_act"] == 2, 60)
    bo.command(game, "draw"), cy.command(game, "draw")
    leaver = screen(player=ada).open(game)
    leaver.says("You lose You resigned. The others drew.")
    rows = leaver.page.locator(".side .log li")
    expect(rows).to_have_text(
        [re.compile(each) for each in ("You placed a Seer", "Bo", "Cy", r"^4CPU \(Sun\)")]
    )
    record = ada.get(f"/api/games/{game}/record").content
    reader = server.player()
    imported = reader.post("/api/history", content=record).json()["games"][0]
    leaver.open(imported)
    expect(rows.last).to_have_text(re.compile(r"^4CPU \(Sun\)"))


def test_on_one_device_the_others_play_on_after_a_resignation(at):
    player = at(THREE, others=("me", "me"))
    player.press("reveal")
    player.says("Sun, your turn")
    player.menu("Resign for Sun", "Resign")
    expect(player.control("reveal")).to_have_text("Show Moon's hand", timeout=60_000)
    expect(player.page.locator("#hand .pick")).to_have_count(0)
    player.menu("Resign for Moon", "Resign")
    player.says("resigned", '[data-seat="2"]')
    player.menu("Resign for Star", "Resign")
    player.says("Nobody wins")


def test_resigning_with_a_hand_showing_never_uncovers_the_last_players(at):
    player = at(THREE, others=("me", "novice"))
    player.press("reveal")
    player.says("Sun, your turn")
    player.menu("Resign for Sun", "Resign")
    expect(player.control("reveal")).to_have_text("Show Moon's hand", timeout=60_000)
    assert (player.stones("#hand"), player.page.locator("#toast").text_content().count("not yours")) == (
        [],
        0,
    )
    assert player.open(player.game).stones("#hand") == []
    player.press("reveal")
    player.says("Moon, your turn")
