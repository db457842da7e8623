"""The arithmetic of rates, with the time given."""

from contextlib import suppress
from types import SimpleNamespace

from starlette.requests import HTTPConnection

from five_towers.match.refusals import Refused
from five_towers.server.http import limits
from five_towers.server.live.pacing import Pacer
from five_towers.server.settings import Settings


def test_a_burst_goes_at_once_and_the_rest_is_spread_until_it_has_rested():
    pacer = Pacer(rate=4, burst=2)
    assert [pacer.book(1, now=10) for _ in range(5)] == [0, 0, 0.25, 0.5, 0.75]
    assert pacer.book(2, now=10.5) == 0.75
    assert [pacer.book(1, now=60) for _ in range(3)] == [0, 0, 0.25]


def test_each_address_has_its_own_window_of_requests(monkeypatch):
    allowances = limits.Allowances(Settings(max_requests=2))

    def allowed(host, now):
        with monkeypatch.context() as patch, suppress(Refused):
            patch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now))
            allowances.spend(HTTPConnection({"type": "http", "client": (host, 1)}))
            return True
        return False

    assert [allowed("a", now) for now in (0, 1, 2)] == [True, True, False]
    assert [allowed("b", now) for now in (5, 6, 7)] == [True, True, False]
    assert [allowed("a", 9.9), allowed("a", 10), allowed("b", 14.9), allowed("b", 15)] == [False, True] * 2
