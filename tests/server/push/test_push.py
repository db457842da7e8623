"""Web push, from a move to a push service that decrypts what it gets. No other service is allowed."""

import json
import re
import threading
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from zipfile import ZipFile

import pytest
from pydantic import ValidationError
from sqlalchemy import select

from five_towers.server.push.known_services import service_of
from five_towers.server.settings import Settings, read_push_services
from five_towers.server.store.tables import events, push_keys, push_subscriptions, pushes
from tests.push_service import PushService, encoded
from tests.servers import Client, Server, at_once, eventually, heard

HOUR = 3600


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(service, tmp_path_factory):
    folder = tmp_path_factory.mktemp("push")
    with Server(folder, push_services=service.url, public_url="https://towers.example/play") as server:
        yield server


def rows(server, table, *conditions):
    return server.sql(lambda connection: connection.execute(select(table).where(*conditions)).all())


def dealt_with(server, game, kind="your_turn"):
    """Wait until every push of this kind has been sent or dropped."""
    owed = (pushes.c.game_id == game, pushes.c.kind == kind)
    eventually(lambda: not rows(server, events) and not rows(server, pushes, *owed))


def held_back(server, game):
    eventually(lambda: rows(server, pushes, pushes.c.game_id == game, pushes.c.failures == 1))


def under_way(server, **options):
    """With no event left over that a later subscription would hear of."""
    game, ada, bo = server.under_way(**options)
    dealt_with(server, game)
    return game, ada, bo


def say_sight(socket, visible):
    socket.send(json.dumps({"type": "sight", "visible": visible}))
    socket.send('{"type": "ping"}')
    heard(socket, lambda message: message["type"] == "pong")


def test_a_turn_in_a_slow_game_reaches_each_device_and_holds_no_secret(site, service):
    game, ada, bo = under_way(site, clock="3d")
    secret = bo.post("/api/me/link").json()["secret"]
    tablet = Client(site, site.visitor().post("/api/devices", json={"secret": secret}).json()["token"])
    phone, other, own = (
        service.subscribe(bo),
        service.subscribe(tablet, language="de"),
        service.subscribe(ada),
    )
    site.plant("1F/2W/-/-/- FW/FWS 1 9 0", [bo, site.player()])
    ada.act(game, "skip")
    told = {"kind": "your_turn", "game": game, "title": "Your turn", "waiting": 2}
    told["body"] = "Against Ada (guest) · 3 days left"
    assert phone.next() == told | {"language": "en"}
    german = {"title": "Du bist dran", "body": "Gegen Ada (Gast) · noch 3 Tage", "language": "de"}
    assert other.next() == told | german
    assert phone.claims["sub"] == "https://towers.example"
    assert 71 * HOUR < int(phone.headers["ttl"]) <= 72 * HOUR
    assert game not in str(phone.headers)
    assert (phone.headers["urgency"], phone.headers["authorization"]) == (
        "high",
        other.headers["authorization"],
    )
    dealt_with(site, game)
    assert all(device.requests.empty() for device in (phone, other, own))


def test_only_a_game_in_sight_spares_its_player(site, service):
    game, ada, bo = under_way(site)
    phone = service.subscribe(bo)
    with bo.socket(game) as tab, bo.socket(game) as hidden, bo.feed():
        say_sight(hidden, False)
        say_sight(hidden, False)
        ada.act(game, "skip")
        held_back(site, game)
        site.skip_ahead(45)
        dealt_with(site, game)
        assert phone.requests.empty()
        bo.act(game, "skip")
        say_sight(tab, False)
        ada.act(game, "skip")
        assert phone.next()["body"] == "Against Ada (guest)"

        bo.act(game, "skip")
        say_sight(tab, True)  # And then its line dies.
        ada.act(game, "skip")
        held_back(site, game)
        assert phone.requests.empty()
    eventually(lambda: not ada.view(game)["players"][1]["connected"])
    site.skip_ahead(45)
    assert phone.next()["kind"] == "your_turn"


@pytest.fixture
def tabs():
    with ExitStack() as stack:
        yield stack


def test_one_who_has_left_a_timed_game_is_told_before_it_can_be_claimed(site, service):
    game, ada, bo = site.under_way(clock="100+3")
    bos = service.subscribe(bo)
    ada.act(game, "skip")
    eventually(lambda: not rows(site, events))
    site.skip_ahead(31)
    assert re.fullmatch(r"Against Ada \(guest\) · \d+ seconds left", bos.next()["body"])
    bo.command(game, "resign")


def test_a_challenge_then_its_start_then_low_time_but_no_turn_of_a_fast_game(site, service, tabs):
    ada, bo = site.player(), site.player()
    for client, username in ((ada, "Ada"), (bo, "Bo")):
        client.post(
            "/api/account", json={"username": username, "password": "a long way round"}
        ).raise_for_status()
    adas, bos = service.subscribe(ada), service.subscribe(bo)
    game = ada.create("online", clock="100+3", opponent="Bo")["id"]
    challenge = bos.next()
    assert (challenge["title"], challenge["body"]) == (
        "A challenge from Ada",
        "100 min each, plus 3 s a turn",
    )
    assert (challenge["game"], challenge["waiting"]) == (game, 1)
    for client in (ada, bo):  # Each has the game open, and so cannot lose it by a claim.
        tabs.enter_context(client.socket(game, "?hidden=1", max_queue=None))
    with bo.socket(game):
        bo.command(game, "join").raise_for_status()
        eventually(lambda: not rows(site, events))
        site.skip_ahead(3)
        started = adas.next()
        assert started["title"] == "Your game has started"
        assert started["body"] == "Against Bo · Your turn · 19 minutes left"
        assert adas.headers["urgency"] == "high"
        dealt_with(site, game, "started")
    for client in (ada, bo, ada):
        client.act(game, "skip")
    dealt_with(site, game)
    site.skip_ahead(78 * 60)
    assert (adas.requests.qsize(), bos.requests.qsize()) == (0, 0)
    site.skip_ahead(2 * 60 + 3)
    low = bos.next()
    assert (low["title"], low["body"]) == ("Your time is running low", "Against Ada · 19 minutes left")
    dealt_with(site, game, "time_low")
    assert (adas.requests.qsize(), bos.requests.qsize()) == (0, 0)


def test_a_service_in_trouble_delays_nobody_else_and_is_asked_again(site, service):
    slow, busy, gone, moved, _ = clients = [site.player() for _ in range(5)]
    devices, release = {client: service.subscribe(client) for client in clients}, threading.Event()
    devices[slow].answers = [lambda: release.wait(30) and (201, {})]
    devices[busy].answers = [(429, {"retry-after": "100"})]
    devices[gone].answers = [(410, {})]
    devices[moved].answers = [(307, {"location": f"{service.url}/elsewhere"})]
    for client in clients:
        assert client.post("/api/me/push/test").status_code == 204
        assert devices[client].next()["title"] == "Notifications are on"
    tests = pushes.c.kind == "test"
    eventually(lambda: sorted(row.failures for row in rows(site, pushes, tests)) == [0, 1])
    release.set()
    assert gone.post("/api/me/push/test").json()["code"] == "not_subscribed"
    assert gone.post("/api/me/push", json=devices[gone].subscription).json()["code"] == "push_expired"
    service.subscribe(gone)
    eventually(lambda: len(rows(site, pushes, tests)) == 1)
    site.skip_ahead(100)
    assert devices[busy].next()["kind"] == "test"
    dealt_with(site, "", "test")
    assert all(device.requests.empty() for device in devices.values())
    assert service.strays == []
    assert service.url in site.log.read_text()
    assert "/push/" not in site.log.read_text()


@pytest.mark.parametrize("way", ["/api/me/push", "/api/sessions/current", "/api/me/link", "/api/me"])
def test_a_subscription_goes_with_its_token(site, service, way):
    game, ada, first = under_way(site, clock="3d")
    secret = first.post("/api/me/link").json()["secret"]
    bo = Client(site, site.visitor().post("/api/devices", json={"secret": secret}).json()["token"])
    phone = service.subscribe(bo)
    its_own = push_subscriptions.c.endpoint == phone.subscription["endpoint"]
    ada.act(game, "skip")
    assert phone.next()["kind"] == "your_turn"
    assert rows(site, pushes, pushes.c.game_id == game, pushes.c.kind == "time_low")
    assert (first if way == "/api/me/link" else bo).request("DELETE", way).status_code == 204
    assert rows(site, push_subscriptions, its_own) == rows(site, pushes, pushes.c.game_id == game) == []


def test_a_browser_tells_only_its_latest_player(site, service):
    before, after = site.player(), site.player()
    phone = service.subscribe(before)
    for _ in range(2):
        assert after.post("/api/me/push", json=phone.subscription).status_code == 204
    assert [client.post("/api/me/push/test").status_code for client in (before, after)] == [409, 204]
    assert phone.next()["kind"] == "test"


def test_a_guests_subscription_neither_follows_a_sign_in_nor_shows_in_an_export(site, service):
    guest, signed_up = site.player(), {"username": "Cy", "password": "a long way round"}
    site.player().post("/api/account", json=signed_up).raise_for_status()
    phone = service.subscribe(guest, language="pt-BR")
    exported = ZipFile(BytesIO(guest.get("/api/me/export").content)).read("data.json").decode()
    assert "pt-BR" in exported
    assert not any(secret in exported for secret in (service.url, *phone.subscription["keys"].values()))
    guest.post("/api/sessions", json=signed_up).raise_for_status()
    assert rows(site, push_subscriptions, push_subscriptions.c.language == "pt-BR") == []


def test_a_bad_subscription_is_refused_and_the_last_one_kept(site, service):
    player = site.player()
    phone = service.subscribe(player)
    good = phone.subscription
    for change, code in [
        ({"endpoint": good["endpoint"].replace("http:", "https:")}, "unknown_push_service"),
        ({"endpoint": good["endpoint"] + "\0"}, "unknown_push_service"),
        ({"endpoint": good["endpoint"] + "a" * 2048}, "bad_field"),
        ({"keys": good["keys"] | {"p256dh": encoded(b"\4" + bytes(64))}}, "bad_push_keys"),
        ({"keys": good["keys"] | {"auth": "short"}}, "bad_push_keys"),
        ({"keys": good["keys"] | {"auth": "ключ"}}, "bad_push_keys"),
        ({"keys": None}, "bad_field"),
        ({"language": "en\n"}, "bad_field"),
    ]:
        refusal = player.post("/api/me/push", json=good | change)
        assert (refusal.status_code, refusal.json()["code"]) == (422, code), change
    assert site.visitor().post("/api/me/push", json=good).status_code == 401
    player.post("/api/me/push/test")
    assert phone.next()["kind"] == "test"


def test_which_endpoints_belong_to_a_listed_service():
    """Of text alone: nothing is sent."""
    services = read_push_services(" Known, https://*.Push.example/ ,http://relay.example:8080")
    for origin in ("https://fcm.googleapis.com", "https://web.push.apple.com", "https://a.b.push.example"):
        assert service_of(f"{origin}/w/?token=a%2Bb:c_d-e=", services) == origin
    assert service_of("http://relay.example:8080/x", services)
    for endpoint in (
        "http://a.push.example/x",
        "https://a.push.example:8443/x",
        "https://a.push.example.other.example/x",
        "https://apush.example/x",
        "https://a.push.example@other.example/x",
        "https://other.example\\.push.example/x",
        "https://other.example#.push.example/x",
        "https://other.example/.push.example/x",
        "https://a.push.example/x\n",
        "http://relay.example/x",
    ):
        assert service_of(endpoint, services) is None, endpoint
    assert read_push_services("none") == ()
    for bad in ({"push_services": "push.example"}, {"push_services": "https://*"}, {"push_contact": "Ada"}):
        with pytest.raises(ValidationError):
            Settings(**bad)


def test_two_nodes_send_once_and_one_finishes_for_another_that_is_killed(service, postgres, tmp_path):
    address = postgres.new_database()
    one, two = nodes = [Server(tmp_path, address, push_services=service.url) for _ in range(2)]
    with ExitStack() as running:
        at_once(*(partial(running.enter_context, node) for node in nodes))
        assert len(rows(one, push_keys)) == 1
        games = [one.under_way(clock="3d") for _ in range(4)]
        eventually(lambda: not rows(one, events))
        phones = [service.subscribe(Client(two, bo.token)) for _, _, bo in games]
        watched, watcher = games[0][0], Client(two, games[0][2].token)
        with watcher.socket(watched):
            eventually(lambda: one.visitor().view(watched)["players"][1]["connected"])
            at_once(
                *(partial(Client(nodes[n % 2], g[1].token).act, g[0], "skip") for n, g in enumerate(games))
            )
            held_back(one, watched)
            for game, _, _ in games[1:]:
                dealt_with(one, game)
        assert [phone.requests.qsize() for phone in phones] == [0, 1, 1, 1]

        (game, ada, bo), phone, release = games[0], phones[0], threading.Event()
        phone.answers = [lambda: release.wait(30) and (201, {})]
        bo.act(game, "skip")
        eventually(lambda: not one.visitor().view(game)["players"][1]["connected"])
        ada.act(game, "skip")
        assert phone.next()["game"] == game
        topic = phone.headers["topic"]
        for node in nodes:  # Either may have taken it.
            node.kill()
        release.set()
        one.start().skip_ahead(45)
        assert (phone.next()["game"], phone.headers["topic"]) == (game, topic)
        dealt_with(one, game)
        assert phone.requests.empty()


def test_a_private_name_is_no_contact_and_windows_throttling_is_logged_and_tried_again(tmp_path, service):
    with Server(tmp_path, push_services=service.url) as server:
        device = service.subscribe(me := server.player())
        device.answers = [(406, {"x-wns-error-description": f"Throttled {device.subscription['endpoint']}"})]
        me.post("/api/me/push/test")
        device.next()
        signature = device.headers["authorization"]
        eventually(lambda: rows(server, pushes, pushes.c.failures == 1))
        server.skip_ahead(5)
        assert device.next()["kind"] == "test"
        assert (device.claims["sub"], device.headers["authorization"]) == ("https://example.com", signature)
    assert f"status 406, 'Throttled {service.url}/push/...'" in server.log.read_text()
