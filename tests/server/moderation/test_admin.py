"""The administrator's acts, and every route against each kind of caller."""

import re

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from five_towers.cli import app
from five_towers.server import description
from five_towers.server.http.context import ALWAYS_OPEN
from five_towers.server.store.tables import metadata
from tests.servers import Client, Server, heard

PASSWORD = "a long password"
NEED_AN_ACCOUNT = {"POST /api/account/password", "POST /api/account/recovery-code"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("admin"), max_requests=100_000) as server:
        yield server


@pytest.fixture(scope="module")
def admin(server):
    client = server.account("Chefïn")
    assert (
        "no administrator" in server.player().post("/api/players/Chefïn/report", json={"reason": "name"}).text
    )
    assert command(server, "grant", "CHEFÏN").exit_code == 0
    return client


def command(server, *words):
    return CliRunner().invoke(app, ["admin", *words, "--database", server.database])


def act(admin, whom, what, **body):
    found = admin.get("/api/admin/players", params={"q": whom}).json()["players"]
    return admin.post(f"/api/admin/players/{found[0]['id']}/{what}", json=body)


def logged(admin, count):
    return [(one["act"], one["admin"]) for one in admin.get("/api/admin/log").json()["acts"][:count]][::-1]


def code(response):
    return response.json()["code"] if response.is_error else None


def every_route(client, game):
    """Each route of the description, with whether it takes a token, and this caller's refusal if any."""
    fills = {"id": game, "username": "Chefïn", "player": "0" * 24, "report": "0" * 24, "device": "0" * 16}
    for path, methods in description.describe()["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            if route not in ("DELETE /api/me", "DELETE /api/sessions/current"):
                url = re.sub("{(.*?)}", lambda name: fills.get(name[1], "1"), path)
                response = client.request(method.upper(), url, json={})
                assert response.status_code < 500 or code(response) == "cpu_compiling", route
                yield route, "security" in operation, code(response)


def stored(server):
    tables = [table for table in metadata.sorted_tables if table.name not in ("uptime", "events", "guesses")]
    return server.sql(lambda link: {table.name: link.execute(select(table)).all() for table in tables})


def test_every_route_against_a_visitor_a_guest_an_account_and_a_banned_one(server, admin):
    game, *_ = server.under_way()
    outlaw = server.account("Outlaw")
    assert act(admin, "outlaw", "role", role="banned").status_code == 204
    for route, secured, refusal in every_route(server.visitor(), game):
        assert (refusal == "needs_token") == secured, route
        assert secured or "/admin" not in route
    for client, unfit in ((server.player(), NEED_AN_ACCOUNT), (server.account("Plain"), set())):
        refusals = {route: refusal for route, _, refusal in every_route(client, game)}
        assert {r for r in refusals if refusals[r] == "needs_admin"} == {r for r in refusals if "/admin" in r}
        assert {route for route in refusals if refusals[route] == "needs_account"} == unfit
    before = stored(server)
    for route, secured, refusal in every_route(outlaw, game):
        assert refusal == "banned" or not secured or route in ALWAYS_OPEN, route
    changed = {name for name, rows in stored(server).items() if rows != before[name]}
    assert changed <= {"players", "tokens"}, "a banned player changed more than by becoming a new guest"
    for path in ("/api/me/live", f"/api/games/{game}/live"):
        with outlaw.connect(path) as socket:
            assert heard(socket)["code"] == "banned"
    assert outlaw.request("DELETE", "/api/me").status_code == 204


def test_a_report_leads_to_a_new_name_a_muting_and_a_ban(server, admin):
    game, rude, bo = server.under_way()
    rude.request("PATCH", "/api/me", json={"name": "Élan 100% rude"})
    for text in ("first", "first", "see\x00 <b>his</b>\nname"):
        assert bo.command(game, "report", seat=1, reason="name", text=text).status_code == 204
    assert code(bo.command(game, "report", seat=2, reason="name")) == "nobody_to_report"
    bo.post("/api/tournaments", json={"name": "Secret", "format": "swiss", "rounds": 1, "clock": "5+3"})
    overview = admin.get("/api/admin").json()
    assert [(one["name"], one["organiser"]["name"]) for one in overview["tournaments"]] == [("Secret", "Bo")]
    first, report = overview["reports"]
    assert first["text"] == "first"
    assert (report["about"]["name"], report["text"]) == ("Élan 100% rude", "see <b>his</b> name")
    assert game in [summary["id"] for summary in overview["games"]]
    assert admin.view(game)["hand"] is None
    assert code(act(admin, "élan 100%", "name", name="CPU (master)")) == "name_is_the_cpus"
    act(admin, "élan 100%", "name", name="Politeness")
    assert bo.view(game)["players"][0]["name"] == "Politeness"
    act(admin, "Politeness", "role", role="muted")
    for refused in (
        rude.command(game, "messages", message="gg"),
        rude.request("PATCH", "/api/me", json={"name": "Rude"}),
        rude.post("/api/games", json={"mode": "online", "opponent": "Chefïn"}),
        rude.post("/api/tournaments", json={}),
    ):
        assert code(refused) == "muted"
    assert rude.act(game, "skip")["to_act"] == 2
    with rude.socket(game) as socket:
        heard(socket)
        act(admin, "Politeness", "role", role="banned")
        assert heard(socket, lambda message: message["type"] == "error")["status"] == 401
    assert bo.view(game)["outcome"] == {"winner": 2, "reason": "resignation"}
    answers = [admin.post(f"/api/admin/reports/{report['id']}", json={"answer": "Done"}) for _ in range(2)]
    assert list(map(code, answers)) == [None, "report_is_answered"]
    assert bo.get("/api/me/reports").json()["reports"][0]["answer"] == "Done"
    act(admin, "Politeness", "role", role="player")
    assert rude.get("/api/me").json()["role"] == "muted"
    assert code(act(admin, "Politeness", "role", role="player", was="banned")) == "role_has_changed"
    assert logged(admin, 5) == [
        (one, "Chefïn") for one in ("rename", "mute", "ban", "answer_report", "unban")
    ]
    rude.request("DELETE", "/api/me")
    assert not re.search("Politeness|rude", str(stored(server)))
    assert len(logged(admin, 5)) == 5
    (waiting,) = admin.get("/api/admin").json()["reports"]
    assert (waiting["text"], waiting["about"]["name"], waiting["about"]["id"]) == ("first", "Anonymous", "")
    assert len(bo.get("/api/me/reports").json()["reports"]) == 2


def test_an_offensive_tournament_is_ended_and_renamed(server, admin):
    host, other = server.player(), server.player()
    plan = {"name": "Vile cup", "format": "swiss", "rounds": 1, "clock": "5+3"}
    path = "/tournaments/" + host.post("/api/tournaments", json=plan).json()["id"]
    for client, step in ((host, "join"), (other, "join"), (host, "start")):
        client.post(f"/api{path}/{step}").raise_for_status()
    for _ in range(2):
        assert admin.post(f"/api/admin{path}/end").status_code == 204
    (found,) = admin.get("/api/admin", params={"tournament": "vile"}).json()["tournaments"]
    assert found["status"] == "over"
    for _ in range(2):
        assert admin.post(f"/api/admin{path}/name", json={"name": "Nice cup"}).status_code == 204
    assert other.get(f"/api{path}").json()["name"] == "Nice cup"
    acts = admin.get("/api/admin/log").json()["acts"][:2]
    assert [(one["act"], one["tournament"]["name"]) for one in acts] == [
        ("rename_tournament", "Nice cup"),
        ("end_tournament", "Nice cup"),
    ]


def test_a_refund_is_logged(server, admin):
    server.account("Cheat")
    assert act(admin, "Cheat", "refund").status_code == 204
    assert logged(admin, 1) == [("refund", "Chefïn")]
    assert code(admin.post(f"/api/admin/players/{'0' * 24}/refund")) == "player_is_gone"


def test_no_account_is_renamed_to_a_name_that_is_reserved_in_any_language(server, admin):
    server.account("Renamed")
    for name in ("Anonym", "Gast4821", "anonimo", "INVITADO_7", "Felix-CPU"):
        assert code(act(admin, "Renamed", "name", name=name)) == "username_reserved"


def test_nor_signs_up_with_one(server):
    for name in ("Anonym", "Gast4821"):
        refused = server.player().post("/api/account", json={"username": name, "password": PASSWORD})
        assert code(refused) == "username_reserved"


def test_a_password_is_reset_and_a_game_aborted(server, admin):
    lost = server.account("Forgetful")
    reset = act(admin, "Forgetful", "password").json()
    old = server.visitor().post("/api/sessions", json={"username": "Forgetful", "password": PASSWORD})
    assert (lost.get("/api/me").status_code, old.status_code) == (401, 401)
    assert server.visitor().post("/api/account/recovery", json=reset | {"new_password": PASSWORD}).is_success
    assert code(act(admin, "Chefïn", "role", role="banned")) == "player_is_admin"
    game, ada, _ = server.under_way()
    assert [code(admin.post(f"/api/admin/games/{game}/abort")) for _ in range(2)] == [None, "game_over"]
    assert ada.view(game)["outcome"] == {"winner": None, "reason": "aborted"}
    printed = command(server, "reset", "forgetful").output.split()[-1]
    recovery = {"username": "Forgetful", "recovery_code": printed, "new_password": PASSWORD}
    assert server.visitor().post("/api/account/recovery", json=recovery).is_success
    assert logged(admin, 3) == [("reset_password", "Chefïn"), ("abort", "Chefïn"), ("reset_password", None)]
    missing = command(server, "grant", "nobody\x1b[31m")
    assert (missing.exit_code, "\x1b" in missing.output, "No account" in missing.output) == (1, False, True)


def test_the_door(server, admin):
    game, member, _ = server.pair()
    admin.post("/api/admin/door", json={"door": "closed"})
    assert code(server.visitor().post("/api/players")) == "server_closed"
    assert server.visitor().view(game)["id"] == member.view(game)["id"]
    with server.visitor().socket(game) as socket:
        heard(socket)
        admin.post("/api/admin/door", json={"door": "invited"})
        heard(socket, lambda message: message["type"] == "error")
    for route, _, refusal in every_route(server.visitor(), game):
        assert refusal == "needs_invitation" or route in ALWAYS_OPEN, route
    for path in description.SOCKETS:
        with server.visitor().connect(path.replace("{id}", game)) as socket:
            assert heard(socket)["code"] == "needs_invitation"
    assert code(server.visitor().post("/api/players")) == "needs_invitation"
    assert server.visitor().get("/metrics").is_success
    old, new = (admin.post("/api/admin/invitation").json() for _ in range(2))
    assert code(server.visitor().post("/api/invitation", json=old)) == "invitation_replaced"
    assert Client(server, server.visitor().post("/api/invitation", json=new).json()["token"]).view(game)
    assert member.view(game)["yours"] == [1]
    admin.post("/api/admin/door", json={"door": "invited", "shut_out": True})
    assert code(member.get(f"/api/games/{game}")) == "needs_invitation"
    member.post("/api/invitation", json=new)
    assert member.view(game)["yours"] == [1]
    admin.post("/api/admin/door", json={"door": "open"})
    assert server.player().view(game)
