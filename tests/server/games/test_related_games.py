"""Offers that lead somewhere, games that can be found, and what people expect at the table."""

from five_towers import records
from tests.server.feed.test_feed import open_games
from tests.servers import eventually, heard, play_out


def test_a_slow_games_result_and_rematch_offer_wait_for_the_opponent(hurried):
    game, ada, bo = hurried.pair(clock="1d")
    ada.command(game, "resign")
    following = ada.command(game, "rematch").json()["id"]
    hurried.skip_ahead(2 * 24 * 3600)
    assert [(g["id"], g["result"]) for g in bo.get("/api/history").json()["games"]] == [(game, "won")]
    bo.command(game, "seen", version=bo.view(game)["version"])
    ((shown, card),) = open_games(bo).items()
    assert (shown, card["waits"], card["rematch"]) == (game, "offer", {"by": 1, "id": following})
    assert [bo.view(following)[name] for name in ("invited", "previous")] == [True, game]
    assert bo.command(following, "join").json()["status"] == "playing"
    assert list(open_games(bo)) == [following]


def test_a_rematch_that_is_cancelled_or_lapses_is_gone_for_both(hurried):
    game, ada, bo = hurried.pair()
    ada.command(game, "resign")
    ada.command(ada.command(game, "rematch").json()["id"], "abort")
    assert ada.view(game)["rematch"] is bo.view(game)["rematch"] is None
    ada.command(game, "rematch")
    assert bo.view(game)["rematch"]
    hurried.skip_ahead(3601)
    eventually(lambda: not bo.view(game)["rematch"])


def test_spectators_follow_a_rematch_and_the_score_follows_the_players(server):
    game, ada, bo = server.pair()
    assert ada.view(game)["score"] is None
    for loser, score in ((bo, [0, 1]), (bo, [2, 0]), (ada, [1, 2])):
        loser.command(game, "resign")
        following = ada.command(game, "rematch").json()["id"]
        assert server.visitor().view(game)["next_game"] is None
        assert bo.command(following, "join").json()["score"] == score
        assert server.visitor().view(game)["next_game"] == following
        assert server.visitor().view(following)["previous"] is None
        game = following


def test_every_open_game_is_listed_and_the_urgent_come_first(server):
    me, other = server.player(), server.player()
    slow, slower = (server.plant(None, [me, other], clock=clock) for clock in ("1d", "3d"))
    untimed, theirs = server.plant(None, [me, other]), server.plant(None, [other, me], clock="1d")
    solo = [me.create("local")["id"] for _ in range(60)]
    listed = [game["id"] for game in me.get("/api/games").json()["games"]]
    # The untimed one can be claimed in a minute.
    assert (listed[:3], set(listed[3:-1]), listed[-1]) == ([untimed, slow, slower], set(solo), theirs)


def test_a_guest_who_leaves_a_room_opens_the_seat_and_the_host_ends_it(server):
    host, guest, late = server.player(), server.player("Guest one"), server.player("Late")
    made = host.create("online", variants="players=3")
    game, invite = made["id"], made["invite"]
    assert "leave" in guest.command(game, "join", invite=invite, value="aa").json()["can"]
    assert "leave" not in host.view(game)["can"]
    view = guest.command(game, "abort").json()
    assert (view["status"], view["yours"], view["players"][1]["name"]) == ("waiting", [], None)
    assert (open_games(guest), guest.get("/api/history").json()["games"]) == ({}, [])
    assert late.command(game, "join", invite=invite).json()["yours"] == [2]
    assert host.command(game, "abort").json()["status"] == "over"


def test_a_leavers_result_and_the_cpus_moves_are_told_apart_in_imports_too(server):
    ada, bo, cy = (server.player() for _ in range(3))
    game = server.plant(None, [ada, bo, cy])
    ada.act(game, "skip")
    at = len(bo.command(game, "resign").json()["history"])
    play_out(game, [ada, cy])
    (imported,) = (
        server.player().post("/api/history", content=bo.get(f"/api/games/{game}/record").text).json()["games"]
    )
    assert bo.view(game)["result"] == "lost"
    for shown in (game, imported):
        leaver = bo.view(shown)["players"][1]
        assert (leaver["left"], leaver["left_at"], leaver["level"]) == ("resignation", at, "expert")


def test_a_message_keeps_its_place_in_the_log(server):
    game, ada, bo = server.pair()
    ada.command(game, "messages", message="hello")
    ada.act(game, "skip")
    ada.command(game, "messages", message="oops")
    assert [(said["key"], said["at"]) for said in bo.view(game)["messages"]] == [("hello", 6), ("oops", 10)]


def test_spectators_are_counted_once_each(server):
    game, ada, _ = server.pair()
    fan = server.player()
    with ada.socket(game, "?patches=1") as socket:
        assert heard(socket)["spectators"] == 0
        with fan.socket(game), fan.socket(game), server.visitor().socket(game), ada.socket(game):
            heard(socket, lambda message: message == {"type": "spectators", "count": 2})
            assert ada.view(game)["spectators"] == 2
        heard(socket, lambda message: message == {"type": "spectators", "count": 0})


def dated(*dates):
    return "".join(
        f'[Round "{n}"] [Date "{day}"] [Result "2"] [Termination "resignation"] 0. +FFF +SSS\n'
        for n, day in enumerate(dates)
    )


def test_importing_twice_gives_the_same_games_and_says_so(server):
    me, text = server.player(), dated("2026-01-05") * 2 + dated("2026-01-04")
    first, second = (me.post("/api/history", content=form).json() for form in (text, text.encode("utf-16")))
    assert (len(set(first["games"])), first["known"], first["notes"]) == (3, [], [])
    assert second["games"] == second["known"] == first["games"]
    assert "3 games were in your history already" in second["notes"][0]
    assert len(me.get("/api/history").json()["games"]) == 3
    assert set(server.player().post("/api/history", content=text).json()["games"]).isdisjoint(first["games"])


def test_a_history_keeps_its_order_and_days_through_a_download(server):
    me, other = server.player(), server.player()
    me.post(
        "/api/history", content=dated("2025.03.09", "9 March 2025", "20250309", "25/02/2025", "Jan 2nd, 2024")
    )
    for _ in range(3):
        me.command(me.create("local")["id"], "resign")
    text = me.get("/api/history/record").text
    other.post("/api/history", content=text)
    assert other.get("/api/history/record").text == text
    assert [record.tags["Round"] for record in records.read(text) if "Round" in record.tags] == list("01234")
    days = [[game["created"][:10] for game in p.get("/api/history").json()["games"]] for p in (me, other)]
    assert days[0] == days[1]
    assert days[0][3:] == ["2025-03-09"] * 3 + ["2025-02-25", "2024-01-02"]
    assert len(me.post("/api/history", content=text).json()["known"]) == 8


def test_an_ambiguous_date_is_named_and_a_tags_limit_counts_characters(server):
    me = server.player()
    (note,) = me.post("/api/history", content=dated("01/02/2024", "????.??.??")).json()["notes"]
    assert note.startswith("line 1: the Date '01/02/2024' is not clearly one day")
    for letters, status in ((15_000, 201), (16_100, 413)):
        tags = "".join(f'[T{n} "{"李" * (letters // 100)}"]' for n in range(100))
        assert me.post("/api/history", content=tags + " 0. +FFF +SSS").status_code == status
