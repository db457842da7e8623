"""Wrong passwords are slowed, and the owner still gets in. Addresses come from a proxy that is trusted."""

import pytest
from sqlalchemy import update

from five_towers.server.accounts import login_throttle
from five_towers.server.store.tables import guesses
from tests.servers import Server, at_once

PASSWORD = "a long password"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guessing")) as server:
        yield server


def attempt(server, address, username, password="a wrong guess", **headers):
    body, headers = {"username": username, "password": password}, {"X-Forwarded-For": address, **headers}
    return server.visitor().post("/api/sessions", json=body, headers=headers)


def test_a_burst_gets_its_tries_and_then_ever_longer_waits(server):
    server.account("Ada")
    burst = at_once(*(lambda n=n: attempt(server, f"2001:db8::{n}", "ada").status_code for n in range(12)))
    assert sorted(burst) == [401] * login_throttle.TRIES + [429] * 7
    for wait in (15, 30):
        refused = attempt(server, "2001:db8::1", "ADA", PASSWORD)
        assert wait - 10 < int(refused.headers["retry-after"]) <= wait
        earlier = update(guesses).values(last_at=guesses.c.last_at - wait * 1000)
        server.sql(lambda connection, earlier=earlier: connection.execute(earlier))
        last = attempt(server, "2001:db8::1", "Ada", PASSWORD if wait == 30 else "again")
    assert (last.status_code, attempt(server, "2001:db8::1", "Ada").status_code) == (201, 401)


def test_strangers_are_slowed_at_one_account_and_its_owner_is_not(server):
    owner = server.account("Bo")
    cookies = attempt(server, "192.0.2.0", "Bo", PASSWORD).cookies
    known = next(f"{name}={value}" for name, value in cookies.items() if name.endswith("_known"))
    for n in range(login_throttle.ATTACK):
        assert attempt(server, f"192.0.2.{n}", "Bo").status_code == 401
    assert attempt(server, "192.0.2.0", "Bo", PASSWORD).status_code == 429
    assert attempt(server, "192.0.2.0", "Bo", PASSWORD, Cookie=known + "0").status_code == 429
    assert attempt(server, "192.0.2.0", "Bo", PASSWORD, Cookie=known).status_code == 201
    assert attempt(server, "192.0.2.200", "Bo", PASSWORD).status_code == 201
    body = {"username": "Bo", "recovery_code": owner.recovery_code, "new_password": "another password"}
    recovered = server.visitor().post(
        "/api/account/recovery", json=body, headers={"X-Forwarded-For": "192.0.2.0"}
    )
    assert recovered.status_code == 201


def test_one_address_is_slowed_across_names(server):
    answers = [
        attempt(server, "198.51.100.1", f"nobody{n}").status_code
        for n in range(login_throttle.TRIES_OF_ADDRESS + 1)
    ]
    assert answers == [401] * login_throttle.TRIES_OF_ADDRESS + [429]
