"""Nobody gains rating by anything but play, and nobody loses it for a game that they never saw."""

import pytest

from five_towers.server.ratings import counting
from five_towers.server.ratings.skill import NEWCOMER_CEILING, START
from tests.hosting.test_old_databases import unpack
from tests.ratings import account, beat, plant_results, played_game, profile, rated_game
from tests.servers import Client, Server, eventually, heard
from tests.tournaments import Club, ends


def value(player):
    return profile(player)["rating"]["value"]


def test_a_loser_who_deletes_their_account_is_worth_as_much_as_one_who_resigns(server):
    gains = []
    for how in ("resigns", "leaves in play", "leaves at the end"):
        ada, strong = account(server), account(server)
        plant_results(server, [(strong, "master")] * 6)
        game = played_game(ada, strong)
        if how != "leaves in play":
            strong.command(game, "resign")
        if how != "resigns":
            assert strong.request("DELETE", "/api/me").status_code == 204
        gains.append(value(ada) - START)
    assert gains == [gains[0]] * 3
    assert gains[0] > 100


def test_games_that_were_not_played_lift_nobody_and_cost_one_who_saw_their_hand(server):
    ada, feeder = account(server), account(server)
    for _ in range(20):
        feeder.command(game := rated_game(ada, feeder), "resign")
    assert profile(ada)["rating"].items() >= {"value": START, "games": 0}.items()
    assert value(feeder) < START - 100
    assert (
        ada.get(f"/api/games/{game}/ratings").json().items() >= {"unplayed": True, "pending": False}.items()
    )


def test_one_opponent_is_worth_less_and_less_and_new_accounts_only_so_much(server):
    ada, bo, cy = account(server), account(server), account(server)
    plant_results(server, [(bo, "casual"), ("casual", bo)] * 3)
    plant_results(server, [(ada, bo)] * 30)
    values = [point["value"] for point in profile(ada, part="/graph")["points"]]
    assert values[0] - START > values[1] - values[0] > values[4] - values[3] > values[-1] - values[-2] == 0
    assert profile(ada)["rating"]["provisional"]
    plant_results(server, [(cy, account(server)) for _ in range(12)])
    assert value(cy) == NEWCOMER_CEILING


def test_a_rated_hand_that_was_seen_is_played_or_paid_for(hurried):
    ada, bo = account(hurried), account(hurried)
    game = rated_game(ada, bo, clock="5+3")
    assert ada.get(f"/api/games/{game}", params={"hidden": 1}).json()["hand"] is None
    assert ada.command(game, "messages", message="hello").json()["hand"] is None
    assert len(ada.view(game)["hand"]) == 3
    for player in (ada, bo):
        assert "abort" not in player.view(game)["can"]
        assert player.command(game, "abort").json()["code"] == "cannot_abort_rated"
    hurried.skip_ahead(61)
    assert eventually(lambda: bo.view(game)["outcome"]) == {"winner": 2, "reason": "abandonment"}
    assert (value(ada) < START, value(bo)) == (True, START)


@pytest.mark.parametrize("end", ["abort", "resign", "time"])
def test_one_who_never_saw_a_rated_game_loses_nothing(hurried, end):
    ada, bo = account(hurried), account(hurried)
    game = ada.create("online", rated=True, clock="5+3")
    with ada.socket(game["id"], "?hidden=1") as socket:
        bo.command(game["id"], "join", invite=game["invite"])
        assert heard(socket, lambda view: view["status"] == "playing")["hand"] is None
        if end == "time":
            hurried.skip_ahead(61)
        else:
            ada.command(game["id"], end).raise_for_status()
        eventually(lambda: bo.view(game["id"])["outcome"])
    assert [profile(player)["rating"]["games"] for player in (ada, bo)] == [0, 0]


def test_a_hand_is_turned_up_as_soon_as_its_player_looks(server):
    ada, bo = account(server), account(server)
    game = ada.create("online", rated=True)
    with ada.socket(game["id"], "?patches=1") as first:
        bo.command(game["id"], "join?hidden=1", invite=game["invite"])
        assert heard(first, lambda view: view.get("status") == "playing")["legal"]
        with bo.socket(game["id"], "?hidden=1&patches=1") as second:
            assert heard(second)["hand"] is None
            second.send('{"type": "sight", "visible": true}')
            view = heard(second, lambda view: view.get("hand"))
    assert (view["seat"], view["log_since"], view["hand"]) == (2, 0, bo.view(game["id"])["hand"])


def test_the_cpu_gives_no_advice_on_a_live_rated_position_whatever_the_other_hand(server):
    ada, bo = account(server), account(server)
    game = played_game(ada, bo)
    hand, refusals = ada.view(game)["hand"], set()
    for other in (bo.view(game)["hand"], "-", next(kind for kind in "FWS" if hand.count(kind) < 7)):
        for position in (f"-/-/-/-/- {hand}/{other} 1 3 0", f"-/-/-/-/- {other}/{hand[1:]} 2 8 0"):
            refusals.add(ada.post("/api/analysis", json={"position": position}).text)
            refusals.add(ada.post("/api/games", json={"mode": "cpu", "position": position}).text)
    local = ada.create("local", position=f"-/-/-/-/- {hand}/- 1 3 0")["id"]
    refusals.add(ada.get(f"/api/games/{local}/hint").text)
    assert len(refusals) == 1
    assert "position_is_live" in refusals.pop()
    assert ada.post("/api/analysis", json={"position": "1SS/2S/-/-/- FFFS/W 1 5 0"}).json()["lines"]
    bo.command(game, "resign")
    assert ada.post("/api/analysis", json={"position": f"-/-/-/-/- {hand}/- 1 3 0"}).json()["lines"]


def test_signing_out_gets_no_advice_either_and_tells_nothing_of_a_hand(server):
    ada, bo = account(server), account(server)
    game = rated_game(ada, bo)
    while (view := ada.view(game))["phase"] != "turn" or sum(len(t["stones"]) for t in view["towers"]) < 4:
        mover = (ada, bo)[view["to_act"] - 1]
        legal = mover.view(game)["legal"]
        mover.act(game, "stop" if "stop" in legal else next((a for a in legal if "@" in a), legal[0]))
    towers = "/".join(f"{t['owner']}{t['stones']}" if t["owner"] else "-" for t in reversed(view["towers"]))
    hands = [player.view(game)["hand"] or "-" for player in (ada, bo)]
    for guess in (hands, hands[::-1]):
        asked = server.visitor().post("/api/analysis", json={"position": f"{towers} {'/'.join(guess)} 1 9 0"})
        assert asked.json()["code"] == "position_is_live"
    bo.command(game, "resign")


def finished_pair(server, organiser_plays=False):
    """A rated tournament of one game, which seat 1 has won."""
    one, two = account(server), account(server)
    club = Club(server, organiser=one if organiser_plays else None, rated=True, rounds=1)
    for player in (one, two):
        club.enter(player.name, player)
    club.organise("start")
    ((game, names),) = club.in_play().items()
    first, second = (club.players[name] for name in names)
    first.act(game, "skip")
    second.act(game, "skip")
    return club, game, first, second


def test_ratings_follow_a_correction_there_and_back(server):
    (club, game, first, second), (_, other, *same) = finished_pair(server), finished_pair(server)
    second.command(game, "resign")
    same[0].command(other, "resign")
    ends(club)
    as_played = [profile(player)["rating"] for player in (first, second)]
    club.organise("corrections", game=game, result="2")
    assert [profile(player)["rating"] for player in (first, second)] == [profile(p)["rating"] for p in same]
    assert first.get(f"/api/games/{game}/ratings").json()["seats"][0]["change"] == value(first) - START
    club.organise("corrections", game=game, result="none")
    assert [(value(each), profile(each)["rating"]["games"]) for each in (first, second)] == [(START, 0)] * 2
    club.organise("corrections", game=game, result=None)
    assert [profile(player)["rating"] for player in (first, second)] == as_played
    club.organise("corrections", game=game, result="none")
    beat(first, second)
    assert [point["value"] for point in profile(first, part="/graph")["points"]] == [START, value(first)]


def test_an_organiser_cannot_correct_their_own_loss_into_rating(server):
    club, game, first, _ = finished_pair(server, organiser_plays=True)
    club.organiser.command(game, "resign")
    lost = value(club.organiser)
    for result in ("1" if first is club.organiser else "2", "draw", "none"):
        club.organise("corrections", game=game, result=result)
        assert value(club.organiser) == lost < START


def test_a_game_counted_under_database_version_2_follows_a_correction(tmp_path):
    stored = unpack(2, tmp_path)
    with Server(tmp_path) as server:
        gil, path = Client(server, stored["tokens"]["Gil"]), f"/api/tournaments/{stored['tournament']}"
        game = gil.get(path).json()["games"][0]

        def changes(result):
            gil.post(f"{path}/corrections", json={"game": game["id"], "result": result}).raise_for_status()
            return [seat["change"] for seat in gil.get(f"/api/games/{game['id']}/ratings").json()["seats"]]

        played = changes(None)
        reversed_ = changes("1" if game["result"] == "2" else "2")
        assert all(
            one * other < 0 and 20 < abs(other) < 100 for one, other in zip(played, reversed_, strict=True)
        )
        assert (changes("none"), changes(None)) == ([0, 0], played)


def test_a_refund_gives_back_each_loss_once_and_leaves_wins_alone(server):
    cheat, victim, winner = account(server), account(server), account(server)
    plant_results(server, [(cheat, victim), (cheat, victim), (winner, cheat)])
    before = [value(player) for player in (cheat, winner)]
    assert [server.sql(lambda connection: counting.refund(connection, cheat.player.id)) for _ in "12"] == [
        2,
        0,
    ]
    assert [value(player) for player in (victim, cheat, winner)] == [START, *before]


@pytest.mark.parametrize("clock", [None, "5+3"])
def test_a_card_shows_the_time_until_a_claim_unless_its_player_is_at_the_game(server, clock):
    game, ada, bo = server.under_way(clock=clock)

    def card(player):
        return player.get("/api/games").json()["games"][0]

    assert card(ada)["claimable"]
    assert 50 < card(ada)["due_in"] <= 60
    assert not card(bo)["claimable"]
    with ada.feed() as feed:
        heard(feed)
        with ada.socket(game):
            left = heard(feed, lambda message: not message["summary"]["claimable"])["summary"]["due_in"]
            assert left > 280 if clock else left is None
        assert heard(feed, lambda message: message["summary"]["claimable"])["summary"]["due_in"] <= 60


def test_a_first_move_in_a_tournament_has_one_deadline(server):
    club = Club(server, "Ada Bo", clock="10+5")
    club.organise("start")
    ((game, (_, second)),) = club.in_play().items()
    view = club.players[second].view(game)
    assert (view["claim_in"], 100 < view["grace"] <= 120) == (None, True)
