"""Making an account, signing in and out, and what comes along."""

import io
import json
import zipfile

import pytest
from sqlalchemy import select

from five_towers.learning.collection import collection
from five_towers.match.names import BadName
from five_towers.server import player as server_player
from five_towers.server.store import players
from five_towers.server.store.tables import metadata
from five_towers.server.usernames import clean_username, key_of, look_of
from five_towers.solo.puzzles import rating
from five_towers.solo.puzzles.rating import Solver
from tests.server.puzzles.test_puzzles import overview, solve, tried
from tests.servers import Client, at_once, eventually, heard

PASSWORD = "a long password"


def sign_in(client, username, password=PASSWORD, **more):
    return client.post("/api/sessions", json={"username": username, "password": password}, **more)


def session(client, username, password=PASSWORD):
    return Client(client.server, sign_in(client, username, password).raise_for_status().json()["token"])


def sign_up(client, username, password=PASSWORD):
    return client.post("/api/account", json={"username": username, "password": password})


@pytest.mark.parametrize(
    "spellings",
    [
        ("Zoë", "ZOË", "Zoe\u0308", " zoë ", "Ｚｏë", "Zo\u200bë"),
        ("Straße", "STRASSE"),
        ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
        ("Işık", "IŞIK", "işik", "İşık"),
        ("ﾀﾜｰ", "タワー"),
        ("علی\u200cرضا", "علیرضا"),
        ("李明",),
        ("हिन्दी",),
    ],
)
def test_a_user_name_is_one_name_however_it_is_typed(spellings):
    assert {key_of(typed) for typed in spellings} == {key_of(clean_username(spellings[0]))}


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("a", "username_length"),
        ("a" * 31, "username_length"),
        *((name, "username_characters") for name in ("Ada L", "a/b", "..", "<b>", "=1+1", "ada😀", "a%41")),
        *((name, "name_is_the_cpus") for name in ("cpu", "CPU_master", "СРU")),
        *((name, "username_reserved") for name in ("anonymous", "Guest1234", "Anοnymous")),
        ("adaשלום", "username_directions"),
        ("a\x00b", "name_has_controls"),
    ],
)
def test_what_is_no_user_name(typed, code):
    with pytest.raises(BadName, match=code):
        clean_username(typed)


def test_names_that_look_the_same():
    assert look_of("Ada") == look_of("Аdа") != look_of("Adá")
    assert look_of("Milo") == look_of("MiI0")


def test_a_guest_becomes_an_account_and_stays_the_same_player(server):
    game, ada, bo = server.pair()
    with bo.socket(game) as socket:
        assert heard(socket)["players"][0]["kind"] == "guest"
        assert sign_up(ada, " Adele ").status_code == 201
        assert heard(socket)["players"][0].items() >= {"name": "Adele", "kind": "account"}.items()
    assert ada.view(game)["yours"] == [1]
    assert bo.request("PATCH", "/api/me", json={"name": "Adele"}).status_code == 204
    assert [player["kind"] for player in ada.view(game)["players"]] == ["account", "guest"]
    for response, code in [
        (sign_up(bo, "ADELE"), "username_taken"),
        (sign_up(bo, "Аdele"), "username_looks_taken"),
        (sign_up(bo, "Boris", "short"), "password_too_short"),
        (sign_up(bo, "Borislav", "borislav"), "password_is_username"),
        (sign_up(ada, "Other"), "has_account"),
        (sign_up(server.visitor(), "Other"), "needs_token"),
        (ada.request("PATCH", "/api/me", json={"name": "Other"}), "name_is_username"),
    ]:
        assert response.json()["code"] == code


def test_one_of_several_gets_a_name(server):
    guests = [server.player() for _ in range(4)]
    answers = at_once(*(lambda guest=guest: sign_up(guest, "Wanted").status_code for guest in guests))
    assert sorted(answers) == [201, 409, 409, 409]


def test_devices_are_listed_and_signed_out(server):
    desk = server.account("Devi", "pässword long")
    agent = {"User-Agent": "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130 Safari/537.36"}
    phone = Client(
        server, sign_in(server.visitor(), "DEVI ", "pa\u0308ssword long", headers=agent).json()["token"]
    )
    third = session(server.visitor(), "devi", "pässword long")
    own, _, listed = desk.get("/api/sessions").json()["devices"]
    assert (own["current"], listed["browser"], listed["system"]) == (True, "Chrome", "Android")
    assert server.player().request("DELETE", f"/api/sessions/{listed['id']}").status_code == 404
    with phone.feed() as feed:
        heard(feed)
        assert desk.request("DELETE", f"/api/sessions/{listed['id']}").status_code == 204
        assert heard(feed)["code"] == "token_revoked"
    assert third.request("DELETE", "/api/sessions/current").status_code == 204
    assert [client.get("/api/me").status_code for client in (desk, phone, third)] == [200, 401, 401]
    assert sign_in(third, "Devi", "pässword long").status_code == 201


def test_a_new_password_or_a_recovery_signs_the_other_devices_out(server):
    first = server.account("Pat")
    second, secret = session(server.visitor(), "Pat"), first.post("/api/me/link").json()["secret"]
    change = {"password": "not the one", "new_password": "the second one"}
    assert first.post("/api/account/password", json=change).status_code == 401
    assert first.post("/api/account/password", json=change | {"password": PASSWORD}).status_code == 204
    assert [client.get("/api/me").status_code for client in (first, second)] == [200, 401]
    assert server.visitor().post("/api/devices", json={"secret": secret}).status_code == 403
    assert sign_in(server.visitor(), "Pat").status_code == 401

    def recover(code, password="the third one"):
        body = {"username": "pat", "recovery_code": code, "new_password": password}
        return server.visitor().post("/api/account/recovery", json=body)

    code = first.post("/api/account/recovery-code", json={"password": "the second one"}).json()[
        "recovery_code"
    ]
    assert recover(first.recovery_code).status_code == 401
    recovered = recover(code.lower().replace("-", " ").replace("0", "o").replace("1", "l")).json()
    assert (recover(code, "the fourth one").status_code, first.get("/api/me").status_code) == (401, 401)
    assert session(server.visitor(), "Pat", "the third one").get("/api/me").json()["name"] == "Pat"
    stored = str(server.sql(lambda link: [link.execute(select(t)).all() for t in metadata.sorted_tables]))
    secrets = [PASSWORD, "the third one", recovered["token"], recovered["recovery_code"]]
    secrets.append(secrets[-1].replace("-", ""))
    assert [secret for secret in secrets if secret in stored + server.log.read_text()] == []


def follow(server, link):
    answer = server.visitor().post("/api/devices", json=link)
    return Client(server, answer.json()["token"]) if answer.is_success else answer.json()["code"]


@pytest.mark.parametrize("lost", ["made the link", "opened it"])
def test_a_device_that_is_signed_out_cannot_come_back_by_the_private_link(server, lost):
    maker = server.player()
    link = maker.post("/api/me/link").json()
    opener, tablet = follow(server, link), follow(server, link)
    phone, desk = (maker, opener) if lost == "made the link" else (opener, maker)
    desk.request("DELETE", f"/api/sessions/{phone.get('/api/sessions').json()['devices'][0]['id']}")
    assert follow(server, link) == "link_revoked"
    assert [client.get("/api/me").status_code for client in (phone, desk, tablet)] == [401, 200, 200]


def test_signing_out_here_ends_the_link_only_if_it_leads_back_in_to_an_account(server):
    for owner, ends in ((server.account("Borrower"), True), (server.player(), False)):
        link = owner.post("/api/me/link").json()
        owner.request("DELETE", "/api/sessions/current")
        follow(server, link).request("DELETE", "/api/sessions/current")
        assert (follow(server, link) == "link_revoked") == ends


def test_a_request_whose_answer_was_lost_can_be_repeated_and_gives_the_same_code(server):
    guest = server.player()

    def repeated(send):
        answers = [answer.raise_for_status().json() for answer in (*at_once(send, send), send())]
        (code,) = {answer["recovery_code"] for answer in answers}
        return code, answers

    def recover(code, password="the second one"):
        body = {"username": "Echo", "recovery_code": code, "new_password": password}
        return server.visitor().post("/api/account/recovery", json=body)

    first, _ = repeated(lambda: sign_up(guest, "Echo"))
    assert sign_up(guest, "Echo", "another password").json()["code"] == "has_account"
    assert sign_up(server.player(), "Echo").json()["code"] == "username_taken"
    second, answers = repeated(lambda: recover(first))
    assert (
        recover("0" * 20).json()["code"] == recover(first, PASSWORD).json()["code"] == "wrong_recovery_code"
    )
    device = Client(server, answers[0]["token"])
    change = {"password": "the second one", "new_password": "the third one"}
    assert [device.post("/api/account/password", json=change).status_code for _ in range(2)] == [204, 204]
    assert [recover(code, "the third one").status_code for code in (first, second)] == [401, 201]


def test_a_guests_puzzles_come_along(server):
    account, guest, (failed, *others) = server.account("Solver"), server.player(), list(collection())[:4]
    tried(account, failed, show=True)
    for key in (failed, *others):
        solve(guest, key)
    own, brought = (overview(each)["standing"] for each in (account, guest))
    sign_in(guest, "Solver").raise_for_status()
    now = overview(account)["standing"]
    assert (now["streak"], now["best_streak"], now["days"]) == (4, 4, 1)
    assert now["rating"] == round((own["rating"] + 3 * brought["rating"]) / 4)
    assert account.get(f"/api/training/puzzles/{failed}").json()["result"] == "retried"


@pytest.mark.parametrize(
    ("own", "guest", "repeats", "joined"),
    [
        (Solver(), Solver(900, 5, 2, 3, 10, 4), 0, Solver(900, 5, 2, 3, 10, 4)),
        (Solver(900, 5), Solver(1500, 5), 5, Solver(900, 5)),  # The answers were known.
        (Solver(day=10, days=5), Solver(day=12, days=2), 0, Solver(day=12, days=7)),
        (Solver(day=12, days=9), Solver(day=10, days=2), 0, Solver(day=12, days=9)),
        (Solver(day=9, days=5), Solver(day=12, days=2), 0, Solver(day=12, days=2)),
    ],
)
def test_two_solvers_become_one(own, guest, repeats, joined):
    assert rating.joined(own, guest, repeats) == joined


def test_a_guests_games_come_along_and_their_link_gains_nothing(server):
    account, (game, guest, bo) = server.account("Mo"), server.pair()
    solo, secret = guest.create("cpu")["id"], guest.post("/api/me/link").json()["secret"]
    assert bo.view(game)["players"][0]["name"] == "Ada"
    assert sign_in(guest, "Mo").json().items() >= {"games_brought": 2, "games_left": 0}.items()
    assert {card["id"] for card in account.get("/api/games").json()["games"]} == {game, solo}
    assert account.act(game, "skip")["to_act"] == 2
    assert bo.view(game)["players"][0].items() >= {"name": "Mo", "kind": "account"}.items()
    assert guest.get("/api/me").status_code == 401
    assert server.visitor().post("/api/devices", json={"secret": secret}).status_code == 403


def test_signing_in_never_gives_one_player_both_sides(server):
    game, guest, account = server.pair()
    sign_up(account, "Both")
    solo = guest.create("local")["id"]
    assert sign_in(guest, "Both").json().items() >= {"games_brought": 1, "games_left": 1}.items()
    assert (guest.view(game)["yours"], account.view(game)["yours"]) == ([1], [2])
    assert (guest.view(solo)["yours"], account.view(solo)["yours"]) == ([], [1, 2])
    invite = guest.create("online")
    at_once(
        lambda: sign_in(guest, "Both"), lambda: account.command(invite["id"], "join", invite=invite["invite"])
    )
    assert len(account.view(invite["id"])["yours"]) == 1


def test_a_private_link_says_whose_it_is_and_leaves_its_own_browser_alone(server):
    desk = server.player("Ada")
    link = {"secret": desk.post("/api/me/link").json()["secret"]}
    owner = server.visitor().post("/api/devices/owner", json=link).json()
    assert owner == {"name": "Ada", "kind": "guest", "yours": False}
    phone = Client(server, server.visitor().post("/api/devices", json=link).json()["token"])
    again = server.visitor().post(
        "/api/devices", json=link, headers={"Cookie": f"{server.cookie}={desk.token}"}
    )
    phone.request("DELETE", "/api/me/link")
    assert Client(server, again.json()["token"]).get("/api/me").status_code == 200


def test_every_column_that_names_a_player_is_marked():
    columns = [
        c for table in metadata.sorted_tables for c in table.c if c.name.endswith(("player_id", "other_id"))
    ]
    assert {str(c) for c in columns if "player" not in c.info} == {"jobs.player_id", "seats.player_id"}


def test_an_export_has_everything_but_secrets_and_a_deletion_leaves_nothing(server):
    eve, other = server.account("Eve"), server.account("Evan")
    game = eve.create("cpu", level="novice", rated=True)["id"]
    eve.act(game, "skip")
    eve.command(game, "resign")
    eve.create("online")
    for one, name in ((eve, "Evan"), (other, "Eve")):
        one.post(f"/api/players/{name}/follow").raise_for_status()
    eventually(lambda: eve.get("/api/players/Eve").json()["rating"]["games"])
    with zipfile.ZipFile(io.BytesIO(eve.get("/api/me/export").content)) as archive:
        text, games = (archive.read(name).decode() for name in ("data.json", "games.ftg"))
    data = json.loads(text)
    assert games == eve.get(f"/api/games/{game}/record").text
    assert (data["player"][0]["name"], len(data["tokens"])) == ("Eve", 1)
    assert sorted(one["status"] for one in data["open_games"]) == ["over", "waiting"]  # One result is unseen.
    assert data["ratings"]
    assert [row["other"] for row in data["follows"]] == ["Evan"]
    player = server.sql(lambda link: players.find(link, eve.token))
    assert not any(secret in text for secret in ("argon2", server_player.hashed(eve.token), player.id))
    assert eve.request("DELETE", "/api/me").status_code == 204
    stored = server.sql(lambda link: {t.name: link.execute(select(t)).all() for t in metadata.sorted_tables})
    assert [name for name, rows in stored.items() if player.id in str(rows)] == []
    assert (sign_in(other, "Eve").status_code, sign_up(server.player(), "Eve").status_code) == (401, 201)
