"""Finding some of my games, and deleting one."""

import pytest
from sqlalchemy import event

from five_towers.server.history import queries as history_queries
from five_towers.solo.history import model as history_model
from tests.server.history.test_history import WON, bring, page, record
from tests.servers import eventually, heard


def listed(client, **query):
    return {game["id"] for game in page(client, **query)["games"]}


def test_filters_combine(server):
    online, ada, bo = server.pair()
    bo.command(online, "resign")
    novice, capture, local = (
        ada.create(mode, **options)["id"]
        for mode, options in (
            ("cpu", {"level": "novice"}),
            ("cpu", {"level": "casual", "variants": "capture"}),
            ("local", {}),
        )
    )
    for game in (novice, local):
        ada.command(game, "resign").raise_for_status()
    (imported,) = bring(ada, WON)
    for query, games in (
        ({}, {online, novice, capture, local, imported}),
        ({"opponent": "Bo"}, {online}),
        ({"opponent": "Ada"}, set()),
        ({"level": "novice"}, {novice}),
        ({"result": "won"}, {online}),
        ({"result": "lost"}, {novice}),
        ({"result": "drawn"}, set()),
        ({"kind": "cpu"}, {novice, capture}),
        ({"kind": "online"}, {online}),
        ({"kind": "local"}, {local}),
        ({"kind": "imported"}, {imported}),
        ({"kind": "variant"}, {capture}),
        ({"kind": "cpu", "result": "lost"}, {novice}),
        ({"opponent": "Bo", "result": "lost"}, set()),
    ):
        assert listed(ada, **query) == games, query
    assert ada.get("/api/history/opponents").json() == {"names": ["Bo"]}
    for query in ("level=wizard", "result=void", "kind=chess", "opponent=a%00"):
        assert ada.get(f"/api/history?{query}").status_code == 422


def test_a_filter_holds_from_page_to_page(server):
    me = server.player()
    me.create("local")
    imported = bring(me, WON * 21)
    first = page(me, kind="imported")
    rest = listed(me, kind="imported", before=first["next"])
    assert {game["id"] for game in first["games"]} | rest == set(imported)


@pytest.mark.parametrize(
    "wanted", [{}, {"opponent": "Bo"}, {"level": "novice"}, {"result": "won"}, {"kind": "cpu"}], ids=str
)
def test_a_filter_walks_the_index_by_date_and_sorts_nothing(server, wanted):
    def plan(connection):
        sent = []
        event.listen(connection, "before_cursor_execute", lambda *call: sent.append(call[2:4]))
        history_queries.history(
            connection, "ada", history_model.Place(5, "x"), 21, history_model.Filter(**wanted)
        )
        statement, values = sent[0]
        return "\n".join(
            row[3] for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
        )

    steps = server.sql(plan)
    assert "seats_by_date" in steps
    assert "SCAN" not in steps
    assert "ORDER BY" not in steps


def test_deleting_a_game_of_my_own_erases_it(server):
    me = server.player()
    game = me.create("cpu", level="novice")["id"]
    assert me.request("DELETE", f"/api/history/{game}").json()["code"] == "still_in_play"
    me.command(game, "resign")
    assert server.player().request("DELETE", f"/api/history/{game}").json()["code"] == "not_in_history"
    assert server.visitor().request("DELETE", f"/api/history/{game}").status_code == 401
    assert [me.request("DELETE", f"/api/history/{game}").status_code for _ in range(2)] == [204, 404]
    assert (listed(me), me.get(f"/api/games/{game}").status_code) == (set(), 404)
    assert me.get("/api/history/scores").json()["novice"]["lost"] == 0


def test_a_shared_game_stays_as_it_was_for_the_other_player(server):
    def open_for(client):
        with client.feed() as feed:
            return heard(feed)["games"]

    game, ada, bo = server.under_way()
    bo.command(game, "resign")
    eventually(lambda: open_for(ada))
    text, theirs = record(ada, game), page(bo)
    assert [ada.request("DELETE", f"/api/history/{game}").status_code for _ in range(2)] == [204, 404]
    assert (listed(ada), open_for(ada), ada.get("/api/history/record").text) == (set(), [], "")
    assert ada.get("/api/history/opponents").json() == {"names": []}
    assert (page(bo), record(bo, game)) == (theirs, text)
    imported = bring(ada, text)
    assert listed(ada) == set(imported)
