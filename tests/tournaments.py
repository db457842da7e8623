"""Clients of a tournament, and the checks that hold of any tournament at any moment."""

from collections import Counter

from five_towers.server.tournaments import schemas
from tests.servers import eventually


class Club:
    """An organiser, a tournament, and the players who have entered it, by name."""

    def __init__(self, server, names="", organiser=None, **terms):
        self.server, self.organiser, self.players = server, organiser or server.player("Olga"), {}
        terms = {"name": "Club night", "format": "swiss", "clock": "5+3", "break_seconds": 0} | terms
        made = self.organiser.post("/api/tournaments", json={"rounds": 3, "minutes": 30} | terms)
        assert made.status_code == 201, made.text
        self.id = made.json()["id"]
        self.path = f"/api/tournaments/{self.id}"
        for name in names.split():
            self.enter(name)

    def enter(self, name, player=None):
        self.players[name] = player or self.server.player(name)
        return self.ask(name, "join")

    def ask(self, name, what):
        return checked(self.players[name].post(f"{self.path}/{what}"))

    def organise(self, what, method="POST", **body):
        return checked(self.organiser.request(method, f"{self.path}/{what}", json=body or None))

    def view(self):
        return checked(self.organiser.get(self.path))

    def row(self, name):
        return next(row for row in self.view()["standings"] if row["name"] == name)

    def points(self):
        return {row["name"]: row["points"] for row in self.view()["standings"]}

    def in_play(self):
        """The names in seats 1 and 2, by game."""
        view = self.view()
        names = {row["entrant"]: row["name"] for row in view["standings"]}
        return {g["id"]: [names[each] for each in g["players"]] for g in view["games"] if not g["result"]}

    def begin(self, game):
        """Each side has a turn, without which a game lifts no rating."""
        for name in self.in_play()[game]:
            self.players[name].act(game, "skip")

    def resign(self, game, name):
        self.players[name].command(game, "resign").raise_for_status()

    def finish_round(self):
        """The name that sorts first wins each game."""
        for game, names in (tables := self.in_play()).items():
            self.resign(game, max(name for name in names if name in self.players))
        return list(tables.values())


def reach(club, round_number):
    return eventually(lambda: (view := club.view())["round"] == round_number and view)


def ends(club):
    return eventually(lambda: (view := club.view())["status"] == "over" and view)


def checked(response):
    assert response.status_code == 200, response.text
    view = response.json()
    assert schemas.Tournament.model_validate(view).model_dump(mode="json") == view
    return view


def check_against_the_games(client, view):
    """Nobody is paired twice in a round, nor in a Swiss twice with anyone, and the points are the games'."""
    points, paired = Counter(bye["entrant"] for bye in view["byes"]), [(*b.values(),) for b in view["byes"]]
    names = {row["entrant"]: row["name"] for row in view["standings"]}
    for game in view["games"]:
        played = client.get(f"/api/games/{game['id']}").raise_for_status().json()
        assert [player["name"] for player in played["players"]] == [names[each] for each in game["players"]]
        paired += [(game["round"], entrant) for entrant in game["players"]]
        if (outcome := played["outcome"]) and outcome["reason"] != "aborted":
            for seat, entrant in enumerate(game["players"], 1):
                points[entrant] += 0.5 if not outcome["winner"] else outcome["winner"] == seat
    assert len(set(paired)) == len(paired)
    if view["format"] == "swiss":
        assert len({frozenset(game["players"]) for game in view["games"]}) == len(view["games"])
    assert [row["points"] for row in view["standings"]] == [points[entrant] for entrant in names]
    assert [points[entrant] for entrant in names] == sorted((points[each] for each in names), reverse=True)
