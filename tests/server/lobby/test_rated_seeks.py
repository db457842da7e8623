"""A rated quick match. Each test has clocks of its own, since the servers are shared."""

from five_towers.server.ratings.model import Stored
from five_towers.server.store import players
from five_towers.server.store.tables import ratings
from five_towers.server.store.uptime import wall_time
from tests.server.games.test_challenges import account, refusal
from tests.server.lobby.test_seeks import seek
from tests.servers import heard


def rated_at(server, value, deviation=60):
    client = account(server)

    def store(connection):
        player_id = players.find(connection, client.token).id
        rating = Stored(player_id, "standard", value, deviation, 20, 0, 20, 0, wall_time(), 0)
        connection.execute(ratings.insert().values(rating._asdict()))

    server.sql(store)
    return client


def test_rated_and_unrated_seeks_are_apart_and_a_guest_is_told_why_not(server):
    ada, bo, guest = account(server), account(server), server.player()
    game = seek(ada, "7+51", rated=True)["id"]
    lobby, terms = guest.get("/api/lobby").json(), {"clock": "7+51", "variants": ""}
    assert (terms in lobby["rated_seeks"], terms in lobby["seeks"]) == (True, False)
    for player, body, code in [
        (guest, {}, "rated_needs_account"),
        (bo, {"variants": "capture"}, "variant_is_not_rated"),
    ]:
        assert (
            refusal(player.post("/api/lobby/quick", json={"clock": "7+51", "rated": True, **body}))[1] == code
        )
    unrated = seek(guest, "7+51")["id"]
    assert (unrated != game, seek(bo, "7+51", rated=True)["id"]) == (True, game)
    assert bo.command(game, "join").json()["rated"] is True
    guest.command(unrated, "abort")
    bo.command(game, "abort")


def test_the_nearest_rating_is_preferred_and_the_range_widens_with_the_wait(hurried):
    low, high, near_high = (rated_at(hurried, value) for value in (200, 3200, 3100))
    first = seek(low, "7+52", rated=True)["id"]
    with low.socket(first) as lows:
        heard(lows)
        second = seek(high, "7+52", rated=True)["id"]
        with high.socket(second) as highs:
            heard(highs)
            assert first != second == seek(high, "7+52", rated=True)["id"]
            hurried.skip_ahead(200)
            assert seek(near_high, "7+52", rated=True)["id"] == second
            assert seek(high, "7+52", rated=True)["id"] == first
            assert high.view(second)["status"] == "over"


def test_a_slow_seek_pairs_at_once_as_its_maker_will_not_ask_again(server):
    low, high = rated_at(server, 200), rated_at(server, 3200)
    game = seek(low, "11d", rated=True)["id"]
    assert seek(high, "11d", rated=True)["id"] == game
    low.command(game, "abort")
