"""Which games are rated, what they forbid, and what they do to ratings."""

import pytest

from five_towers.match.applying import apply
from five_towers.match.log import Entry, EntryKind, Holder
from five_towers.match.rated import counted_seats
from five_towers.server.ratings.anchors import ANCHORS
from five_towers.server.ratings.routes import GameRatings
from five_towers.server.ratings.skill import START
from tests.ratings import account, beat, played_game, profile, rated_game
from tests.servers import eventually, heard, joined_game


def refusal(response):
    return response.status_code, response.json()["code"]


def ratings_in(client, game):
    found = GameRatings.model_validate(client.get(f"/api/games/{game}/ratings").json())
    return found.model_dump(exclude={"needs_account", "unplayed"})


def test_a_result_moves_both_ratings_in_its_own_pool_and_a_rematch_is_rated(server):
    ada, bo = account(server), account(server)
    game = played_game(ada, bo, variants="swaps=1")
    fresh = {"value": START, "provisional": True, "change": None, "ceiling": None}
    assert ratings_in(ada, game) == {"pool": "one_swap", "seats": [fresh, fresh], "pending": False}
    bo.command(game, "resign")
    won, lost = ratings_in(server.visitor(), game)["seats"]
    assert lost["change"] < 0 < won["change"] == won["value"] - START
    shown = profile(ada)
    assert (shown["rating"]["games"], shown["rating"]["value"]) == (0, START)
    assert shown["ratings"]["one_swap"].items() >= {"value": won["value"], "games": 1, "won": 1}.items()

    rematch = ada.command(game, "rematch").json()["id"]
    assert bo.command(rematch, "join").json()["rated"]
    for player in (bo, ada):
        player.act(rematch, "skip")
    for player in (ada, bo):
        player.command(rematch, "draw")
    assert [seat["change"] > 0 for seat in ratings_in(ada, rematch)["seats"]] == [True, False]
    assert profile(bo)["ratings"]["one_swap"].items() >= {"games": 2, "drawn": 1, "lost": 1}.items()
    assert ratings_in(ada, game)["seats"] == [won, lost]


def test_aborted_and_casual_games_change_nothing(server):
    ada, bo = account(server), account(server)
    aborted, casual = rated_game(ada, bo), ada.create("cpu", level="novice")["id"]
    assert ada.command(aborted, "abort").json()["result"] == "void"
    ada.command(casual, "resign")
    assert ratings_in(ada, casual) == {"pool": None, "seats": [None, None], "pending": False}
    assert not ratings_in(ada, aborted)["pending"]
    assert [profile(player)["rating"]["games"] for player in (ada, bo)] == [0, 0]


def test_someone_who_never_came_loses_no_points_unless_it_was_to_the_cpu():
    ada = Holder("ada", name="Ada", kind="account")
    for other, counted in ((ada._replace(player_id="bo"), []), (Holder(level="novice"), [1])):
        match = joined_game([ada, other], rated=True).after
        lost = apply(match, Entry(match.version + 1, 0, EntryKind.END, 2, "abandonment"))
        assert counted_seats(lost) == counted


def test_a_guest_can_neither_make_nor_join_a_rated_game(server):
    ada, guest, refused = account(server), server.player(), (403, "rated_needs_account")
    for mode in ("cpu", "online"):
        assert refusal(guest.post("/api/games", json={"mode": mode, "rated": True})) == refused
    for public in (False, True):
        game = ada.create("online", rated=True, public=public)
        assert refusal(guest.command(game["id"], "join", invite=game["invite"])) == refused
        assert ada.command(game["id"], "abort").json()["result"] == "unplayed"
    assert guest.get("/api/me/ratings").json() == {"pools": []}


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"mode": "local"}, "one_device_is_not_rated"),
        ({"mode": "cpu", "position": "1SFWFS/2WS/-/2S/- FW/FWS 1 9 0"}, "position_is_not_rated"),
        ({"mode": "cpu", "variants": "capture swaps=1"}, "variant_is_not_rated"),
        ({"mode": "online", "variants": "swaps=2"}, "variant_is_not_rated"),
        ({"seats": ["me", "invite", "novice"]}, "variant_is_not_rated"),
        ({"mode": "cpu", "rated": "yes"}, "bad_field"),
    ],
)
def test_what_cannot_be_rated(server, options, code):
    assert refusal(account(server).post("/api/games", json={"rated": True} | options)) == (422, code)


def test_a_rated_game_against_the_cpu_has_no_help_and_no_way_out(server):
    ada = account(server)
    game = ada.create("cpu", level="casual", rated=True)["id"]
    path, view = f"/api/games/{game}", ada.view(game)
    assert view["can"] == ["resign"]
    for response in (
        ada.get(f"{path}/hint"),
        ada.get(f"{path}/odds"),
        ada.command(game, "takeback", step=view["step"]),
    ):
        assert refusal(response) == (403, "no_help_when_rated")
    assert refusal(ada.command(game, "abort")) == (409, "cannot_abort_rated")
    assert refusal(ada.request("DELETE", path)) == (403, "cannot_discard_rated")
    assert refusal(ada.request("DELETE", f"/api/history/{game}")) == (409, "still_in_play")
    for response in (ada.command(game, "continue", at=2), ada.command(game, "tries", at=2)):
        assert refusal(response) == (403, "not_over")

    ada.command(game, "resign")
    own, cpu = ratings_in(ada, game)["seats"]
    assert (own["change"] < 0, cpu["value"], cpu["change"]) == (
        True,
        ANCHORS["standard"].levels["casual"],
        None,
    )
    assert not ada.command(game, "continue", at=len(view["history"])).json()["rated"]
    assert ada.request("DELETE", f"/api/history/{game}").status_code == 204
    assert profile(ada)["rating"].items() >= {"value": own["value"], "lost": 1}.items()


def test_a_rated_game_against_the_cpu_is_lost_after_three_days_away(hurried):
    ada = account(hurried)
    rated, casual = (ada.create("cpu", level="novice", rated=rated)["id"] for rated in (True, False))
    waits = {card["id"]: card["waits"] for card in ada.get("/api/games").json()["games"]}
    assert waits == {rated: "your_turn", casual: "solo"}
    hurried.skip_ahead(3 * 86400 + 60)
    assert eventually(lambda: ada.view(rated)["outcome"]) == {"winner": 2, "reason": "abandonment"}
    assert not ada.view(casual)["outcome"]
    assert profile(ada)["rating"]["lost"] == 1
    with ada.feed() as feed:
        assert (rated, "result") in [(card["id"], card["waits"]) for card in heard(feed)["games"]]


def test_deleting_an_account_gives_its_opponent_the_win_and_erases_its_own(server):
    ada, bo = account(server), account(server)
    earlier, left = beat(bo, ada), played_game(ada, bo)
    solo, before = bo.create("cpu", level="novice", rated=True)["id"], profile(ada)["rating"]["value"]
    assert bo.request("DELETE", "/api/me").status_code == 204
    own, gone = ratings_in(ada, left)["seats"]
    assert (own["value"] > before, gone, ratings_in(ada, earlier)["seats"][0]) == (True, None, None)
    assert ada.get(f"/api/games/{solo}").status_code == ada.get(f"/api/players/{bo.name}").status_code == 404
