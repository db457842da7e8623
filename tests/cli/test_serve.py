import os
import signal
import sqlite3
import sys
import webbrowser
from contextlib import closing

import pytest
from typer.testing import CliRunner

from five_towers.cli import app
from five_towers.server import addresses, launch
from five_towers.server.settings import Settings
from five_towers.server.store.database import Database
from tests.servers import Server, eventually

NOBODY = 65534


@pytest.fixture(autouse=True)
def never_serves(monkeypatch):
    """A start that should have failed must not leave a server running inside the tests."""
    monkeypatch.setattr(launch._Server, "run", lambda *_: pytest.fail("it started"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.sqlite"


def refusal(path, *options, **variables):
    arguments = ["serve", "--port", "0", "--database", f"sqlite:///{path}", *map(str, options)]
    result = CliRunner().invoke(app, arguments, env=variables, catch_exceptions=False)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.stderr
    return result.stderr


def stored(path, statement):
    Database(f"sqlite:///{path}").close()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(statement)
    return path


def test_a_busy_port(server, path):
    assert f"Port {server.port} is already in use" in refusal(path, "--port", server.port)
    assert not path.exists()


def test_a_database_that_another_server_has_open(server, path):
    assert "Another Five Towers server" in refusal(path, "--database", server.database)


@pytest.mark.skipif(os.name != "posix", reason="it needs POSIX permissions")
def test_an_unwritable_folder(path):
    path.parent.chmod(0o500)
    user = os.geteuid()
    os.seteuid(user or NOBODY)  # Root may write anywhere.
    try:
        said = refusal(path)
    finally:
        os.seteuid(user)
    assert f"Cannot write to the database {path}: Permission denied" in said


def test_a_folder_that_cannot_be_made(path):
    path.touch()
    assert "Cannot write to the database" in refusal(path / "games.sqlite")
    assert "Cannot write to the database" in refusal(path.parent)
    assert "Cannot find the database" in refusal("~no-such-user/games.sqlite")


def test_a_database_from_a_later_version_is_left_alone(path):
    before = stored(path, "UPDATE alembic_version SET version_num = '999'").read_bytes()
    assert "from a later version" in refusal(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("intact", [0, 100, 3 * 4096])
def test_a_corrupt_database(path, intact):
    data = stored(path, "").read_bytes()
    path.write_bytes(data[:intact].ljust(len(data), b"x"))
    assert f"Cannot open the database {path}" in refusal(path)


@pytest.mark.parametrize("damage", ["DROP TABLE seats", "DELETE FROM uptime"])
def test_a_database_with_a_part_missing(path, damage):
    assert f"Cannot open the database {path}" in refusal(stored(path, damage))


@pytest.mark.parametrize("url", ["games.sqlite", "sqlite://", "sqlite:///:memory:", "mysql://x"])
def test_a_database_address_of_another_kind(path, url):
    assert "sqlite:///PATH" in refusal(path, "--database", url)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MAX_REQUESTS", "many"),
        ("MAX_SOCKETS", "0"),
        *[("INVITE_DAYS", value) for value in ("-1", "inf", "nan", "1e300")],
        *[
            ("PUBLIC_URL", url)
            for url in ("example.org", "http://", "http://[", "http://a:b", "http://a/é", "http://a/?")
        ],
    ],
)
def test_a_bad_setting(path, name, value):
    assert f"FIVE_TOWERS_{name}" in refusal(path, **{f"FIVE_TOWERS_{name}": value})


def test_a_variable_meant_for_another_server_is_ignored(path, monkeypatch):
    monkeypatch.setenv("WEB_CONCURRENCY", "auto")
    with closing(Database(f"sqlite:///{path}")) as database:
        assert launch._config(Settings(), database).workers == 1


def test_a_host_that_is_not_a_name(path):
    assert "not a host name" in refusal(path, "--host", "é..é")


@pytest.mark.parametrize("arguments", [["serve", "--port", "70000"], ["--share", "serve"], ["dance"]])
def test_bad_usage(arguments):
    assert CliRunner().invoke(app, arguments).exit_code == 2


@pytest.mark.parametrize(("options", "host"), [([], "127.0.0.1"), (["--share"], "0.0.0.0")])
def test_the_app_opens_a_browser_and_only_share_leaves_loopback(monkeypatch, options, host):
    hosts, opened = [], []
    monkeypatch.setattr(
        launch, "serve", lambda settings, ready: (hosts.append(settings.host), ready(settings))
    )
    monkeypatch.setattr(webbrowser, "open", opened.append)
    wifi = addresses.ifaddr.Adapter("wlan0", "wlan0", [addresses.ifaddr.IP("192.168.1.7", 24, "wlan0")])
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [wifi])
    said = CliRunner().invoke(app, options, env={"FIVE_TOWERS_PORT": "8123"}).stdout
    assert (hosts, eventually(lambda: opened)) == ([host], ["http://127.0.0.1:8123"])
    assert ("Others can join at http://192.168.1.7:8123" in said) == bool(options)


def test_under_a_subpath_the_browser_opens_the_public_url(monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "serve", lambda settings, ready: ready(settings))
    monkeypatch.setattr(webbrowser, "open", opened.append)
    CliRunner().invoke(app, ["--public-url", "https://example.org/towers/"])
    assert eventually(lambda: opened) == ["https://example.org/towers"]


@pytest.mark.parametrize(
    ("options", "host", "workers"),
    [("", "::1", 3), ("--share", "0.0.0.0", 3), ("--share --host 127.0.0.2 --workers 2", "127.0.0.2", 2)],
)
def test_options_come_before_variables(monkeypatch, options, host, workers):
    given = []
    monkeypatch.setattr(launch, "serve", lambda settings, _: given.append((settings.host, settings.workers)))
    variables = {"FIVE_TOWERS_HOST": "::1", "FIVE_TOWERS_WORKERS": "3"}
    CliRunner().invoke(app, ["serve", *options.split()], env=variables)
    assert given == [(host, workers)]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_a_public_url_sets_links_and_origins_and_ctrl_c_stops_quietly(tmp_path):
    public = "https://example.org/towers"
    with Server(tmp_path, public_url=public) as server:
        me = server.player()
        assert me.get("/api/address").json() == {"url": public, "local": False, "tunnel": False}
        assert '"/towers/static/' in me.get("/").text
        proxied = {"origin": "https://example.org", "x-forwarded-proto": "https"}
        cookie = me.post("/api/players", headers=proxied).headers["set-cookie"].split("; ")
        assert {"Secure", "Path=/towers"} <= set(cookie)
        with me.socket(me.create("local")["id"]):
            server.process.send_signal(signal.SIGINT)
            server.process.communicate()
    said = f"Made a new, empty database at {tmp_path / 'games.sqlite'}\n"
    assert (server.process.returncode, server.log.read_text()) == (0, said)
