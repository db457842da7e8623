"""Entering a large tournament costs no more than entering a small one, and the answer is still right."""

from five_towers.server.tournaments import schemas
from five_towers.server.tournaments.views import LISTED_TO_ENTRANTS

LISTS = ("standings", "games", "byes", "lists_left_out")


def test_past_a_size_an_entrant_s_answer_is_the_tournament_without_its_lists(server):
    organiser, plan = server.player("Olga"), {"name": "Open", "format": "swiss", "rounds": 5, "clock": "30+0"}
    path = "/api/tournaments/" + organiser.post("/api/tournaments", json=plan).json()["id"]

    def check(player, act, left_out):
        answer, whole = player.post(f"{path}/{act}").json(), player.get(path).json()
        schemas.Tournament.model_validate(answer)
        assert (answer["lists_left_out"], whole["lists_left_out"]) == (left_out, False)
        assert answer["standings"] == ([] if left_out else whole["standings"])
        assert answer | dict.fromkeys(LISTS) == whole | dict.fromkeys(LISTS)
        assert answer["entrants"] == len(whole["standings"])
        return answer

    players = [server.player("Ada") for _ in range(LISTED_TO_ENTRANTS + 4)]
    for count, player in enumerate(players, 1):
        assert check(player, "join", count > LISTED_TO_ENTRANTS)["entrants"] == count
    assert check(players[0], "leave", True)["entrants"] == len(players) - 1
    assert check(players[1], "sit-out", True)["you"]["state"] == "sitting_out"
    players[2].request("PATCH", "/api/me", json={"name": "Bo"})
    players[3].request("DELETE", "/api/me")
    assert check(players[1], "join", True)["entrants"] == len(players) - 2
    assert "Bo" in [row["name"] for row in organiser.get(path).json()["standings"]]
    organiser.post(f"{path}/start").raise_for_status()
    assert check(players[1], "sit-out", True)["you"]["game"]
    organiser.post(f"{path}/end", json={"now": True}).raise_for_status()
