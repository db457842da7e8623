"""What the pages outside a game share: the navigation, the settings, and fitting a phone."""

import inspect
import re

from playwright.sync_api import expect

from five_towers.solo.problems import STATUSES
from five_towers.words.errors import SENTENCES
from tests.browser.screens import MIDGAME, PHONE, TINY

FAULTS = """() => {
    const shown = selector => [...document.querySelectorAll(selector)].filter(each => each.offsetWidth > 1);
    const small = shown("input:not([type=radio], [type=checkbox]), select, textarea")
        .filter(field => parseFloat(getComputedStyle(field).fontSize) < 16);
    const spilling = shown("dialog, button, .button, label, .site, .site a")
        .filter(box => box.scrollWidth > box.clientWidth + 1);
    return [...small, ...spilling].map(each => each.outerHTML.slice(0, 200));
}"""


def check(visitor):
    visitor.audit()
    assert visitor.page.evaluate(FAULTS) == []


def test_every_page_and_dialog_is_accessible_and_fits_the_smallest_phone(screen, server):
    me = server.player("W" * 40)
    server.plant(MIDGAME, [me, "novice"])
    rival = server.player("M" * 40)
    lost = server.plant(MIDGAME, [me, rival])
    me.act(lost, "M@e0")
    me.command(lost, "resign")
    rival.command(lost, "rematch")
    me.create("online")
    server.player("W" * 40).create("online", public=True, clock="1d", variants="capture swaps=1")
    watched = server.player("M" * 40).create("online", public=True, clock="1d")["id"]
    server.player("W" * 40).command(watched, "join")
    visitor = screen(TINY, player=me)
    for path, ready in {
        "/rules": ".example button",
        "/rules/variants": ".board",
        "/sharing": "h1",
        f"/link#{rival.post('/api/me/link').json()['secret']}": "#replaces",
        "/game/0123456789abcdef": "h1",
        "/puzzles": "#today li",
        "/history": "#games .board",
        "/lobby": "#challenges .board",
        "/me": ".qr",
        "/": "#first li",
    }.items():
        visitor.visit(path)
        if path == "/me":
            visitor.click("Make a private link")
        visitor.page.locator(ready).first.wait_for()
        check(visitor)
    for opener in ("Settings", "Play the CPU", "Play on this device", "Play a friend online"):
        visitor.page.keyboard.press("Escape")
        visitor.click(opener)
        check(visitor)
    visitor.click("More options")
    visitor.click("Three players", "checkbox")
    check(visitor)
    expect(visitor.page.locator("#start")).to_be_in_viewport(ratio=1)


def test_a_newcomer_on_the_smallest_phone_is_two_taps_from_a_game(screen):
    visitor = screen(TINY).visit("/")
    visitor.page.locator("#welcome").wait_for()
    assert visitor.page.evaluate("document.documentElement.scrollHeight") == 568
    visitor.click("Play the CPU")
    visitor.click("Start")
    visitor.leaves(None)
    assert visitor.client.view(visitor.game)["status"] == "playing"


def test_the_bottom_bar_stays_put_says_where_you_are_and_covers_nothing(screen):
    visitor = screen(PHONE).visit("/")
    bar = visitor.page.get_by_role("navigation", name="Site")
    for place in ("Lobby", "You", "History", "Play", "Puzzles"):
        bar.get_by_role("link", name=place).tap()
        expect(bar.locator("[aria-current]")).to_have_text(place)
    last = visitor.page.locator("#themes a").last
    last.wait_for()
    visitor.page.evaluate("scrollTo(0, 1e6)")
    box, tile = bar.bounding_box(), last.bounding_box()
    assert box["y"] + box["height"] == 640
    assert tile["y"] + tile["height"] <= box["y"]


def test_settings_that_the_release_saved_are_kept(screen):
    visitor = screen(color_scheme="light").visit("/")
    saved = {"theme": '"dark"', "sound": "false", "threats": "false", "counter": "true", "muted": "true"}
    for name, value in saved.items():
        visitor.page.evaluate("([key, value]) => localStorage[key] = value", [f"five-towers:{name}", value])
    visitor.visit("/lobby").click("Settings")
    expect(visitor.page.locator("html")).to_have_css("color-scheme", "dark")
    assert visitor.page.locator("#settings input:checked").evaluate_all(
        "fields => fields.map(field => `${field.name}=${field.value}`)"
    ) == ["theme=dark", "speed=normal", "counter=on", "muted=on"]


def test_a_setting_takes_effect_at_once_in_every_tab_and_is_kept(screen):
    visitor = screen(color_scheme="dark", reduced_motion="no-preference").visit("/")
    other = visitor.context.new_page()
    other.goto(f"{visitor.url}/rules")
    expect(other.locator("html")).to_have_css("color-scheme", "dark")
    visitor.click("Settings")
    visitor.click("Light", "radio")
    visitor.click("Fast", "radio")
    visitor.click("Confirm every move", "checkbox")
    for page in (visitor.page, other):
        expect(page.locator("html")).to_have_css("color-scheme", "light")
        expect(page.locator("html")).to_have_css("--motion", "0.5")
    visitor.visit("/me").click("Settings")
    expect(visitor.page.get_by_role("checkbox", name="Confirm every move")).to_be_checked()
    visitor.page.emulate_media(reduced_motion="reduce")
    expect(visitor.page.locator("html")).to_have_css("--motion", "0")
    expect(visitor.page.locator("#still")).to_be_visible()


def test_with_cookies_and_storage_blocked_a_person_is_told_so_and_can_still_read(screen, server):
    def lose_the_cookie(route):
        route.fulfill(status=201, json=server.visitor().post("/api/players", json={}).json())

    visitor = screen(PHONE)
    visitor.page.route("**/api/players", lose_the_cookie)
    visitor.page.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {get() { throw new DOMException("Denied", "SecurityError"); }});
    }""")
    visitor.visit("/lobby").click("10+5")
    visitor.says("Allow cookies for this site", "#quick-news")
    visitor.visit("/").click("Play the CPU")
    visitor.click("Start")
    visitor.says("Allow cookies for this site", "#new-game .problem")
    visitor.visit("/me").says("Allow cookies for this site", "#standing")
    visitor.visit("/history").says("No games yet", "#games")


def test_no_refusal_reaches_a_page_in_words_meant_for_a_program(screen):
    facts = {"limit": 2, "count": 2, "seconds": 2, "actions": 2, "levels": [], "languages": ["en"]}
    details = {
        code: SENTENCES[code](
            **{name: facts.get(name, "x") for name in inspect.signature(SENTENCES[code]).parameters}
        )
        for code in STATUSES
        if code != "illegal_action"
    }
    visitor = screen().visit("/sharing")
    shown = visitor.page.evaluate(
        """async ([api, details]) => {
            const {ApiError} = await import(api);
            return Object.entries(details).map(([code, detail]) => new ApiError(400, {code, detail}).message);
        }""",
        [visitor.module("lib/api.js"), details],
    )
    jargon = re.compile(r'token|JSON|POST|/api|socket|request|method|\bbody\b|\bstep\b|"me"')
    assert len(shown) == len(details)
    assert [sentence for sentence in shown if jargon.search(sentence)] == []
