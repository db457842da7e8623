"""The installed app: its manifest, its offline page, upgrades, and notifications.

127.0.0.1 is a secure context, so these tests have a service worker, and the others have none.
"""

import json
import sys

import pytest
from playwright.sync_api import expect

from five_towers.web.build import BUILD
from tests.browser.screens import TINY
from tests.push_service import PushService
from tests.servers import Server, eventually

AS_ANOTHER_BUILD = """
from five_towers.web import build
build.BUILD = "0123456789"
from five_towers.cli import main
main()
"""
CACHED = """async () => {
    const found = {};
    for (const name of await caches.keys()) {
        found[name] = (await (await caches.open(name)).keys()).map(request => request.url);
    }
    return found;
}"""
PUSH_MANAGER = """subscription => {
    // A real one would call its maker's service. The headless shell also denies every notification.
    const bytes = text => Uint8Array.from(atob(text), letter => letter.charCodeAt(0)).buffer;
    const made = key => key && {
        options: {applicationServerKey: bytes(key.replaceAll("-", "+").replaceAll("_", "/"))},
        toJSON: () => subscription,
        unsubscribe: async () => delete localStorage.vapid,
    };
    PushManager.prototype.subscribe = async given => made(localStorage.vapid = given.applicationServerKey);
    PushManager.prototype.getSubscription = async () => made(localStorage.vapid) ?? null;
    Object.defineProperty(Notification, "permission", {get: () => localStorage.asked ?? "default"});
    Notification.requestPermission = async () => localStorage.asked = "granted";
    navigator.setAppBadge = async count => { window.badge = count; };
}"""
RECORD_THE_WORKER = """() => {
    self.done = [];
    registration.showNotification = async (title, options) => done.push({title, ...options});
    navigator.setAppBadge = async count => done.push(count);
    // These two need a real tap.
    clients.openWindow = async url => done.push(`open ${url}`);
    WindowClient.prototype.focus = async function () { done.push(`focus ${this.url}`); };
}"""
TAP = """async data => {
    let work;
    const event = Object.assign(new Event("notificationclick"), {
        notification: {data, close: () => done.push("close")},
        waitUntil: promise => { work = promise; },
    });
    dispatchEvent(event);
    await work;
    return done.splice(0);
}"""
HIDE = """() => new Promise(heard => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        send.call(this, text);
        if (!text.includes("sight")) return;
        this.addEventListener("message", ({data}) => data.includes("pong") && heard());
        send.call(this, '{"type": "ping"}');
    };
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"));
    setTimeout(heard, 15000);
})"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(service, tmp_path_factory):
    folder = tmp_path_factory.mktemp("phone")
    with Server(folder, push_services=service.url, public_url="http://towers.example/towers") as server:
        yield server


def secure(phone, root="/towers"):
    phone.url = phone.server.url + root
    if cookies := phone.context.cookies():
        phone.context.add_cookies(
            [{"name": phone.server.cookie, "value": cookies[0]["value"], "url": phone.server.url}]
        )
    return phone


def has_worker(phone):
    phone.page.wait_for_function(
        "() => navigator.serviceWorker.controller?.state === 'activated'", polling=50
    )


def can_be_installed(phone):
    session = phone.context.new_cdp_session(phone.page)
    found = session.send("Page.getAppManifest")
    assert (found["url"], found["errors"]) == (f"{phone.url}/manifest.webmanifest", [])
    assert {found["manifest"][name] for name in ("id", "startUrl", "scope")} == {f"{phone.url}/"}
    # The headless shell finds no fault with any page. A whole Chromium does.
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    sizes = {icon["src"]: icon["sizes"] for icon in json.loads(found["data"])["icons"]}
    sizes[phone.page.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    measure = """async src => {
        const image = Object.assign(new Image(), {src});
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    assert {src: phone.page.evaluate(measure, src) for src in sizes} == sizes
    assert len(sizes) == 5


def test_without_a_server_the_rulebook_opens_and_then_the_upgraded_game(screen, tmp_path):
    with Server(tmp_path, push_services="none") as server:
        game, ada, _ = server.pair(clock="3d")
        phone = secure(screen(TINY, on=server, player=ada), "").visit("/me")
        phone.says("has turned notifications off", "#push-note")
        can_be_installed(phone)
        has_worker(phone)
        assert phone.page.goto(f"{phone.url}/api/me").json()["name"] == "Ada"
        server.kill()
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        with pytest.raises(Exception, match="net::ERR"):
            phone.context.new_page().goto(f"{phone.url}/api/me")

        failed = []
        phone.page.on("requestfailed", lambda request: failed.append(request.url))
        phone.visit("/rules/variants").says("Variants", ".chapters h1")
        phone.visit(f"/game/{game}").says("The server cannot be reached", "#offline-note")
        expect(phone.page.locator("#glance [data-scene] svg").first).to_be_visible()
        phone.click("Try now")
        phone.says("Still no answer", "#offline-status")
        phone.audit()
        assert [url for url in failed if "/static/" in url] == []
        ((name, kept),) = phone.page.evaluate(CACHED).items()
        assert name.endswith(BUILD)
        assert [url for url in kept if "/offline/" not in url] == []

        server.command = [sys.executable, "-c", AS_ANOTHER_BUILD, "serve"]
        server.start()
        phone.says("Your turn")
        expect(phone.page.locator("html")).to_have_attribute("data-build", "0123456789")
        eventually(lambda: [name[-10:] for name in phone.page.evaluate(CACHED)] == ["0123456789"])


def test_from_the_offer_in_a_slow_game_to_a_tap_on_the_notification(screen, site, service):
    game, ada, bo = site.under_way(clock="3d")
    device = service.device(bo.get("/api/push").json()["public_key"])
    phone = secure(screen(TINY, on=site, player=bo))
    phone.context.add_init_script(f"({PUSH_MANAGER})({json.dumps(device.subscription)})")
    session, registrations = phone.context.new_cdp_session(phone.page), []
    session.on("ServiceWorker.workerRegistrationUpdated", lambda e: registrations.extend(e["registrations"]))
    session.send("ServiceWorker.enable")
    phone.open(game)
    assert phone.page.evaluate("Notification.permission") == "default"
    eventually(phone.has_socket)
    expect(phone.control("table-resign")).to_be_visible()
    phone.click("Notify me")
    phone.says("This device will tell you", "#toast")
    expect(phone.control("notify")).to_be_hidden()
    can_be_installed(phone)
    has_worker(phone)

    phone.page.evaluate(HIDE)
    ada.act(game, "skip")
    message = device.next()
    phone.page.wait_for_function("() => window.badge === 1")
    (worker,) = phone.context.service_workers
    worker.evaluate(RECORD_THE_WORKER)
    to = {"origin": site.url, "registrationId": registrations[0]["registrationId"]}
    session.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
    shown, badge = eventually(lambda: worker.evaluate("done.length === 2 && done.splice(0)"))
    assert (shown["title"], shown["body"], shown["tag"], badge) == ("Your turn", message["body"], game, 1)
    assert [phone.context.request.get(shown[name]).status for name in ("icon", "badge")] == [200, 200]

    at_game = f"{phone.url}/game/{game}"
    assert worker.evaluate(TAP, shown["data"]) == ["close", f"focus {at_game}"]
    assert worker.evaluate(TAP, {"game": "another"}) == ["close", f"open {phone.url}/game/another"]
    phone.visit("/")
    assert worker.evaluate(TAP, shown["data"]) == ["close", f"focus {phone.url}/"]
    phone.page.wait_for_url(at_game)
    phone.settle()
    phone.play("skip")
    phone.page.wait_for_function("() => window.badge === 0")

    phone.visit("/me").click("Send a test")
    assert device.next()["kind"] == "test"
    phone.page.get_by_label("Notify me on this device").uncheck()
    eventually(lambda: bo.post("/api/me/push/test").status_code == 409)
    phone.open(game)
    expect(phone.control("notify")).to_be_hidden()


def test_plain_http_and_an_iphone_are_told_what_it_would_take(screen, site):
    game, _, bo = site.pair(clock="3d")
    phone = screen(TINY, on=site, player=bo)
    phone.open(game).click("Notify me", "link")
    phone.says("This address has no HTTPS", "#device")
    expect(phone.page.get_by_label("Notify me on this device")).to_be_disabled()
    phone.click("How to get HTTPS", "link")
    expect(phone.page.locator("#https")).to_be_in_viewport()

    phone.context.add_init_script("navigator.standalone = false; delete window.PushManager")
    secure(phone).visit("/me").says("once Five Towers is on the Home Screen", "#push-note")
    expect(phone.page.get_by_text("The installed app has its own cookies")).to_be_visible()
    expect(phone.page.locator("#needs-https")).to_be_hidden()
