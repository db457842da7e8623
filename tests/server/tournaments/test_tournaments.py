"""Tournaments through the API."""

import csv
import io
import json
from datetime import UTC, datetime, timedelta, timezone

import openpyxl
import pytest
from sqlalchemy import insert

from five_towers import records
from five_towers.records import proof
from five_towers.server.store import players
from five_towers.server.store.tables import entrants
from five_towers.server.tournaments import limits, schemas
from five_towers.server.tournaments.spreadsheets import as_text
from tests.server.games.test_challenges import refusal
from tests.servers import at_once, eventually, heard
from tests.tournaments import Club, check_against_the_games, checked, ends, reach


def test_a_whole_swiss_runs_by_itself_and_its_rounds_are_cut_to_a_round_robin(server):
    club = Club(server, "Ada Bo Cy", rounds=9, variants="Capture")
    assert refusal(club.players["Ada"].post(f"{club.path}/start")) == (403, "not_organiser")
    first, again = at_once(*[lambda: club.organise("start")] * 2)
    assert first["games"] == again["games"]
    assert (first["status"], first["round"], first["rounds"], first["rounds_asked"]) == ("playing", 1, 3, 9)
    assert "after 3 rounds, so the 9 rounds are cut" in first["notes"][0]

    ((game, names),) = club.in_play().items()
    one, two = (club.players[name] for name in names)
    (card,) = one.get("/api/games").json()["games"]
    assert (card["id"], card["status"], card["mode"], card["variants"]) == (
        game,
        "playing",
        "online",
        "capture",
    )
    assert "abort" not in one.view(game)["can"]
    assert refusal(one.command(game, "abort")) == (409, "no_abort_in_tournament")
    one.act(game, "skip")
    assert club.organiser.get(f"{club.path}/record").text == ""
    for player in (one, two):
        player.command(game, "draw").raise_for_status()
    assert sorted(club.points().values())[:2] == [0.5, 0.5]
    assert refusal(one.command(game, "rematch")) == (409, "no_rematch_in_tournament")
    for number in (2, 3):
        reach(club, number)
        club.finish_round()
    view = ends(club)
    check_against_the_games(club.organiser, view)
    assert [row["byes"] for row in view["standings"]] == [1, 1, 1]
    assert refusal(server.player().post(f"{club.path}/join")) == (409, "tournament_over")

    found = list(records.read(server.visitor().get(f"{club.path}/record").text))
    assert [(each.tags["Event"], each.tags["Round"]) for each in found] == [("Club night", n) for n in "123"]
    assert proof.verify(found[0].game, found[0].tags, card["commitment"]) == (9, 0)


def test_players_come_late_sit_out_and_withdraw(server):
    club = Club(server, "Ada Bo Cy Di Ed", rounds=4)
    assert len(club.ask("Ed", "leave")["standings"]) == 4
    club.organise("start")
    assert club.enter("Flo")["you"] | {"entrant": 0} == {
        "entrant": 0,
        "state": "in",
        "game": None,
        "organiser": False,
        "removed": [],
    }
    assert club.ask("Ada", "sit-out")["you"]["game"], "a game in play goes on"
    club.finish_round()
    reach(club, 2)
    assert {name for names in club.in_play().values() for name in names} == {"Bo", "Cy", "Di", "Flo"}
    club.ask("Ada", "join")
    club.ask("Bo", "leave")
    club.finish_round()
    reach(club, 3)
    assert {name for names in club.in_play().values() for name in names} <= {"Ada", "Cy", "Di", "Flo"}
    assert (club.row("Bo")["state"], club.row("Bo")["games"], club.row("Ada")["games"]) == ("withdrawn", 2, 1)
    assert refusal(club.players["Ed"].post(f"{club.path}/sit-out")) == (409, "not_entered")
    check_against_the_games(club.organiser, club.organise("end", now=True))


def test_a_no_show_forfeits_and_is_left_out_until_they_are_back(hurried):
    club = Club(hurried, "Ada Bo Cy Di Ed Flo", rounds=4)
    club.organise("start")
    (timed_out, (came, absent)), (claimed, (gone, waiting)), (played, (_, loser)) = club.in_play().items()
    club.players[came].act(timed_out, "skip")
    club.players[waiting].view(claimed)
    club.resign(played, loser)
    hurried.skip_ahead(61)
    reach(club, 2)
    assert hurried.visitor().view(claimed)["outcome"] == {"winner": 2, "reason": "abandonment"}
    assert [club.row(name)["points"] for name in (came, waiting, absent, gone)] == [1, 1, 0, 0]
    assert [club.row(name)["state"] for name in (absent, gone, loser)] == ["absent", "absent", "in"]
    assert club.ask(absent, "join")["you"]["state"] == "in"
    assert {absent, gone}.isdisjoint(name for names in club.finish_round() for name in names)
    reach(club, 3)
    assert club.row(absent)["playing"] or club.row(absent)["byes"]
    assert (club.row(gone)["playing"], club.row(gone)["byes"]) == (None, 0)


def test_if_neither_player_comes_neither_scores_and_nobody_wins(hurried):
    club, member = Club(hurried, "Ada Bo Cy"), hurried.account("Absentee")
    club.enter("Absentee", member)
    club.organise("start")
    hurried.skip_ahead(61)
    view = eventually(lambda: (view := club.view())["waiting_for"] and view)
    assert {(game["result"], game["reason"]) for game in view["games"]} == {("none", "abandonment")}
    assert {(row["points"], row["state"]) for row in view["standings"]} == {(0, "absent")}
    assert {row["place"] for row in club.organise("end")["standings"]} == {None}
    assert member.get("/api/players/absentee/tournaments").json()["tournaments"] == []


def test_a_round_that_cannot_be_paired_waits_and_says_why(hurried):
    club = Club(hurried, "Ada Bo Cy Di")
    away = club.organise("start")["games"][0]["players"]
    for name in next(iter(club.in_play().values())):
        club.ask(name, "sit-out")
    club.finish_round()
    hurried.skip_ahead(600)
    view = club.organise("resume")
    assert (view["status"], sorted(view["waiting_for"]), view["next_in"]) == ("playing", sorted(away), None)
    assert view["notes"][0].startswith("Round 2 cannot be paired")
    view = club.organise(f"entrants/{away[0]}")
    assert (view["round"], view["waiting_for"]) == (2, [])
    club.organise("end", now=True)


@pytest.mark.parametrize("finished", [0, 1])
def test_a_bye_is_called_off_with_the_games_of_its_round(server, finished):
    club = Club(server, "Ada Bo Cy Di Ed", rounds=5)
    club.organise("start")
    for number in (1, 2):
        reach(club, number)
        club.finish_round()
    resting = reach(club, 3)["byes"][-1]["entrant"]
    for game, names in list(club.in_play().items())[:finished]:
        club.resign(game, names[0])
    before = {row["entrant"]: row["points"] - (row["entrant"] == resting) for row in club.view()["standings"]}
    view = club.organise("end", now=True)
    assert {row["entrant"]: row["points"] for row in view["standings"]} == before
    assert (sum(before.values()), [bye["round"] for bye in view["byes"]]) == (6 + finished, [1, 2])
    assert club.organiser.get(f"{club.path}/results").text.count(",bye") == 2


def test_the_organiser_pauses_corrects_removes_and_ends(server):
    club = Club(server, "Ada Bo Cy Di Ed Flo", rounds=5)
    assert refusal(club.organiser.post(f"{club.path}/pause")) == (409, "tournament_not_started")
    club.organise("start")
    assert club.organise("pause")["paused"]
    (first, (one, two)), (second, (three, four)), (third, (five, six)) = club.in_play().items()
    club.resign(first, two)
    club.organise("corrections", game=first, result="2")
    club.organise("corrections", game=second, result="draw")
    assert server.visitor().view(second)["outcome"]["reason"] == "aborted"
    removed = f"entrants/{club.row(five)['entrant']}"
    view = club.organise(removed, "DELETE")
    assert club.points() == {one: 0, two: 1, three: 0.5, four: 0.5, five: 0, six: 1}
    assert (view["round"], view["standings"][-1]["name"], view["standings"][-1]["place"]) == (1, five, None)
    assert refusal(club.players[five].post(f"{club.path}/join")) == (403, "removed_from_tournament")
    assert not club.organise("corrections", game=first, result=None)["games"][0]["corrected"]
    assert club.points()[one] == 1
    club.organise(removed)

    assert len(club.organise("resume")["games"]) == 6
    assert club.organise("end")["status"] == "playing"
    assert refusal(server.player().post(f"{club.path}/join")) == (409, "tournament_closed")
    game, names = club.in_play().popitem()
    club.resign(game, names[0])
    view = club.organise("end", now=True)
    assert (view["status"], view["rounds"]) == ("over", 2)
    assert [game["result"] for game in view["games"][3:]] == ["none", "none", "2"]

    for method, what in [("POST", each) for each in ("pause", "resume", "end", "cpu", "entrants/1")] + [
        ("DELETE", "entrants/1"),
        ("POST", "corrections"),
    ]:
        answer = club.players[one].request(method, f"{club.path}/{what}", json={"game": third, "result": "1"})
        assert refusal(answer) == (403, "not_organiser")


def test_the_cpu_evens_the_numbers_and_gives_no_hints(server):
    club = Club(server, "Ada Bo Cy")
    club.organise("cpu", level="Novice")
    assert not club.organise("start")["byes"]
    game, names = next(table for table in club.in_play().items() if "CPU (novice)" in table[1])
    player = club.players[min(set(names) & set(club.players))]
    assert not any(player.view(game)["policy"][name] for name in ("hints", "takebacks", "discard"))
    eventually(lambda: player.view(game)["legal"])
    player.act(game, "skip")
    eventually(lambda: player.view(game)["legal"])
    club.enter("Di")
    club.finish_round()
    reach(club, 2)
    assert [club.row("CPU (novice)")[name] for name in ("points", "place", "playing")] == [1, None, None]
    club.organise("end", now=True)


def test_an_arena_starts_at_its_time_pairs_again_at_once_and_ends(hurried):
    there = datetime.now(timezone(timedelta(hours=9))) + timedelta(seconds=1)
    club = Club(hurried, "Ada Bo", format=" Arena", minutes=0.4, starts_at=there.isoformat())
    assert datetime.fromisoformat(club.view()["starts_at"]) == there.astimezone(UTC).replace(microsecond=0)
    assert 0 < reach(club, 1)["ends_in"] <= 24
    (names,) = club.finish_round()
    reach(club, 2)
    ((game, swapped),) = club.in_play().items()
    assert swapped == names[::-1]
    hurried.skip_ahead(25)
    assert (club.view()["status"], club.view()["closed"]) == ("playing", True)
    club.resign(game, "Ada")
    check_against_the_games(club.organiser, ends(club))


def test_a_rated_tournament_is_for_accounts_and_shows_on_their_profiles(server):
    club, private = Club(server, rounds=1, rated=True, listed=True), Club(server, rounds=1)
    assert refusal(server.player().post(f"{club.path}/join")) == (403, "rated_tournament")
    listed = schemas.OpenTournaments(**server.visitor().get("/api/tournaments").json()).listed
    assert {club.id, private.id} & {each.id for each in listed} == {club.id}
    members = {name: server.account(name) for name in ("Tia", "Tom")}
    for each in (club, private):
        for name, member in members.items():
            each.enter(name, member)
        (game,) = each.organise("start")["games"]
        assert members["Tia"].view(game["id"])["rated"] == (each is club)
        each.begin(game["id"])
        each.finish_round()
        ends(each)
    assert server.visitor().get("/api/players/tia").json()["rating"]["games"] == 1
    private.organise("corrections", game=game["id"], result="draw")

    def past(viewer):
        found = viewer.get("/api/players/tom/tournaments").json()["tournaments"]
        return [(each["id"], each["place"], each["points"], each["entrants"]) for each in found]

    assert past(server.visitor()) == [(None, 1, 0.5, 2), (club.id, 2, 0, 2)]
    assert past(members["Tom"])[0][0] == private.id
    assert [each["id"] for each in members["Tom"].get("/api/tournaments").json()["yours"]] == [
        private.id,
        club.id,
    ]


def test_the_socket_shows_boards_and_never_a_hand_even_to_a_player(server):
    club = Club(server, "Ada Bo")
    with club.players["Ada"].connect(f"{club.path}/live", max_queue=None) as socket:
        assert schemas.TournamentMessage(**heard(socket)).you.state == "in"
        club.players["Bo"].request("PATCH", "/api/me", json={"name": "ada"})
        heard(socket, lambda message: message.get("standings", [{}])[-1].get("name") == "ada (2)")
        (game,) = club.organise("start")["games"]
        mover = list(club.players.values())[game["players"][0] - 1]
        placed = next(action for action in mover.view(game["id"])["legal"] if "@" in action)
        mover.act(game["id"], placed)
        message = heard(socket, lambda message: '"owner": 1' in json.dumps(message))
        assert schemas.BoardsMessage(**message).model_dump() == message
        assert message["boards"][0]["towers"] == server.visitor().view(game["id"])["towers"]
        assert not any(player["connected"] for player in server.visitor().view(game["id"])["players"])
    with server.visitor().connect("/api/tournaments/nothing/live") as socket:
        assert heard(socket)["code"] == "no_such_tournament"


def test_results_download_with_every_name_as_text(server):
    club = Club(server, rounds=1, name='Дом "5"/вечер')
    for name in ("=1+1", 'Zoë, "Z"', "李雷"):
        club.enter(name)
    club.organise("start")
    club.finish_round()
    view, response = ends(club), server.visitor().get(f"{club.path}/results")
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.headers["content-disposition"].endswith(
        "%D0%94%D0%BE%D0%BC-5-%D0%B2%D0%B5%D1%87%D0%B5%D1%80.csv"
    )
    assert response.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {"'=1+1", 'Zoë, "Z"', "李雷"}
    assert [float(row["points"]) for row in rows] == [row["points"] for row in view["standings"]]
    assert [row["round_1"] for row in rows] == ["bye", "W3", "L2"]


def test_the_workbook_has_names_as_text_and_points_as_numbers(server):
    club = Club(server, "=1+1 007 <r>&</r> http://a.example", rounds=1)
    for game in club.organise("start")["games"]:
        view = club.organise("corrections", game=game["id"], result="draw")
    response = server.visitor().get(f"{club.path}/results?format=xlsx")
    assert response.headers["content-type"].endswith("spreadsheetml.sheet")
    assert response.headers["content-disposition"].endswith("Club-night.xlsx")
    headings, *rows = openpyxl.load_workbook(io.BytesIO(response.content)).active.rows
    assert [headings[at].value for at in (2, 4, -1)] == ["name", "points", "round_1"]
    assert [(row[2].value, row[2].data_type, row[4].value) for row in rows] == [
        (row["name"], "s", 0.5) for row in view["standings"]
    ]
    assert refusal(server.visitor().get(f"{club.path}/results?format=pdf"))[0] == 422


def test_what_a_spreadsheet_would_not_keep_as_text_is_marked():
    for name in ("=A1", "+1", "-x", "@me", "007", "1/2", "1e5", "3 May", "TRUE", "#N/A", "＝1"):
        assert as_text(name) == f"'{name}"
    assert as_text("a;=1+1") == "a;'=1+1"
    for name in ("Ada", "Guest 1234", "May", "R2-D2", "Anne-Marie", "4ever"):
        assert as_text(name) == name


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"rounds": None}, "swiss_needs_rounds"),
        ({"format": "arena"}, "arena_needs_minutes"),
        ({"format": "arena", "minutes": 5, "clock": "2d"}, "arena_needs_fast_clock"),
        ({"format": "knockout"}, "bad_field"),
        ({"rounds": limits.MAX_ROUNDS + 1}, "bad_field"),
        ({"clock": None}, "tournament_needs_clock"),
        ({"clock": "fast"}, "bad_clock"),
        ({"name": " "}, "name_is_blank"),
        ({"variants": "players=3"}, "tournament_is_for_two"),
        ({"variants": "capture", "rated": True}, "variant_is_not_rated"),
        ({"starts_at": "1970-01-01T00:00:00Z"}, "start_has_passed"),
        ({"starts_at": "9999-12-31T23:59:59-12:00"}, "start_too_far"),
        ({"starts_at": "2030-01-01T19:00"}, "bad_field"),
    ],
)
def test_bad_terms_are_refused_with_their_cause(server, terms, code):
    body = {"name": "Night", "format": "swiss", "rounds": 3, "clock": "5+3"} | terms
    assert server.player().post("/api/tournaments", json=body).json()["code"] == code


def test_the_limits_hold(server):
    organiser = server.player()
    clubs = [Club(server, organiser=organiser) for _ in range(limits.MAX_OPEN)]
    body = {"name": "More", "format": "arena", "minutes": 5, "clock": "5+3"}
    assert refusal(organiser.post("/api/tournaments", json=body)) == (429, "too_many_tournaments")
    assert refusal(organiser.post(f"{clubs[0].path}/start")) == (409, "too_few_entrants")
    assert clubs[0].organise("end")["status"] == "over"
    assert organiser.post("/api/tournaments", json=body).status_code == 201

    def fill(connection):
        entered = {"tournament_id": clubs[1].id, "state": "in", "ready_in": 0}
        for number in range(1, limits.MAX_ENTRANTS):
            player = players.create(connection, f"P{number}")[0]
            connection.execute(insert(entrants), entered | {"number": number, "player_id": player.id})

    server.sql(fill)
    late = [server.player() for _ in range(3)]
    answers = at_once(*(lambda player=player: player.post(f"{clubs[1].path}/join") for player in late))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409]
    assert len(checked(organiser.get(clubs[1].path))["standings"]) == limits.MAX_ENTRANTS
