from five_towers.server.live.pacing import Pacer


def test_a_burst_goes_at_once_and_the_rest_is_spread_until_it_has_rested():
    pacer = Pacer(rate=4, burst=2)
    assert [pacer.book(1, now=10) for _ in range(5)] == [0, 0, 0.25, 0.5, 0.75]
    assert pacer.book(2, now=10.5) == 0.75
    assert [pacer.book(1, now=60) for _ in range(3)] == [0, 0, 0.25]
