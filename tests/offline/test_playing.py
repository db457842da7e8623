"""The app with no server, as a person uses it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.screens import DESKTOP, PHONE, move_for
from tests.offline.hosts import Device, FileServer
from tests.servers import eventually


def play_on(phone, moves=1000):
    while moves and not (view := phone.client.view(phone.game))["outcome"]:
        if view["legal"]:
            phone.settle(view["step"])
            phone.play(move_for(view, "casual", 0))
            moves -= 1


def test_master_is_played_and_reviewed_with_the_host_stopped_across_a_restart(browser, built, tmp_path):
    with FileServer(built) as files:
        phone = Device.lasting(browser, files, tmp_path).install()
        phone.says("Ready to play with no network", "#toast")
    phone.visit("/")
    phone.click("Play the CPU")
    phone.page.locator("[name=level][value=master]").check()
    phone.click("Start")
    phone.page.wait_for_url("**/game/*")
    phone.settle()
    play_on(phone, 2)
    game, seen = phone.game, phone.client.view(phone.game)
    phone.kill()

    phone = Device.lasting(browser, files, tmp_path).open(game)
    view = phone.client.view(game)
    assert (view["history"][: len(seen["history"])], view["commitment"]) == (
        seen["history"],
        seen["commitment"],
    )
    play_on(phone)
    phone.says("Match: You")
    phone.visit(f"/game/{game}/replay")
    phone.page.locator("#open-review.main").click()
    expect(phone.page.locator("#review .summary")).to_be_visible()
    with phone.page.expect_download() as download:
        phone.visit("/history").click("Download all finished games", "link")
    assert "CPU (master)" in download.value.path().read_text()
    assert phone.faults == []
    phone.close()


@pytest.mark.parametrize(
    "path", ["/learn/build", "/puzzles/daily", "/analysis?position=1F/2S/-/-/- FW/S 1 3 0"]
)
def test_a_first_visit_by_a_deep_link(device, path):
    phone = device().visit(path)
    phone.settle()
    expect(phone.page.locator("#board svg [data-space], #board svg").first).to_be_visible()
    assert phone.page.url.startswith(phone.url + path.split("/daily")[0].split("?")[0])


def test_every_page_opens_and_none_leads_to_what_needs_a_server(device):
    desk = device(size=DESKTOP).install()
    desk.client.create("local")
    for path in ("/", "/puzzles", "/history", "/rules", "/rules/variants", "/analysis/editor", "/lobby"):
        desk.visit(path).page.wait_for_load_state("networkidle")
        links = desk.page.eval_on_selector_all("a[href]", "all => all.map(link => link.href)")
        assert [link for link in links if re.search(r"/(lobby|me|players|tournaments|sharing)\b", link)] == []
        assert "@" not in desk.page.locator("head").inner_html()
    desk.says("There is nothing at this address", "main")
    desk.visit("/").says("runs the Five Towers server", "#play-a-friend")
    desk.says("Your games", "#first")
    desk.audit()


def test_the_device_s_language_and_then_the_player_s_choice(device):
    phone = device(locale="de-AT").visit("/")
    phone.says("Gegen die CPU", ".way.main")
    assert phone.page.url == f"{phone.url}/"
    phone.click("Einstellungen")
    phone.page.get_by_label("Sprache").select_option("es")
    phone.says("CPU", ".way.main")
    expect(phone.page.locator("html")).to_have_attribute("lang", "es")
    phone.visit("/learn/claim").settle()
    expect(phone.page.locator("[name=language]")).to_have_value("es")
    phone.says("centro")


def test_two_tabs_share_one_game(device):
    one = device(size=DESKTOP).install()
    one.open(game := one.client.create("local", position=screens.MIDGAME)["id"])
    other = one.context.new_page()
    other.goto(one.page.url)
    step = one.client.view(game)["step"]
    both = """([url, step]) => Promise.all(["F@a3", "F@c1"].map(async action =>
        (await fetch(url, {method: "POST", body: JSON.stringify({action, step})})).status))"""
    assert sorted(other.evaluate(both, [f"{one.url}/api/games/{game}/actions", step])) == [200, 409]
    for page in (one.page, other):
        expect(page.locator("#stage")).to_have_attribute("data-step", str(step + 1))


def test_a_worker_that_the_browser_has_stopped_starts_again_under_a_game(device):
    phone = device(size=PHONE).install()
    phone.open(phone.client.create("cpu", level="novice")["id"])
    phone.stop_worker()
    phone.play("skip")
    eventually(lambda: phone.client.view(phone.game)["turn"] > 2)
