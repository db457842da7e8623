import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screens import DESKTOP, Screen, launch
from tests.servers import Server


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def quiet(tmp_path_factory):
    """A server with a public address, whose lobby every test leaves empty."""
    with Server(tmp_path_factory.mktemp("quiet"), public_url="http://towers.example") as server:
        yield server


@pytest.fixture
def screen(browser, server):
    """Makes browsers. A script error or a breach of the content security policy in any fails the test."""
    made = []

    def make(size=DESKTOP, on=server, kind=Screen, **options):
        made.append(kind(browser, on, size, **options))
        return made[-1]

    yield make
    faults = [fault for each in made for fault in each.faults]
    for each in made:
        each.close()
    assert faults == []


@pytest.fixture
def at(screen, server):
    """A browser at seat 1 of a game that starts from a position."""

    def make(position, size=DESKTOP, others=("novice",), **options):
        me = server.player("Ada")
        game = server.plant(position, [me, *(me if other == "me" else other for other in others)])
        return screen(size, player=me, **options).open(game)

    return make


@pytest.fixture
def pair(screen, server):
    """The browsers of Ada and Bo, at seats 1 and 2 of an online game."""

    def make(position=None, size=DESKTOP, on=server, **options):
        if position:
            players = [on.player("Ada"), on.player("Bo")]
            game = on.plant(position, players)
        else:
            game, *players = on.pair(**options)
        return [screen(size, on, player=player).open(game) for player in players]

    return make
