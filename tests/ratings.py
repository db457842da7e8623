"""Rated games for tests, and the check that each was counted exactly once."""

import secrets
from collections import defaultdict

from sqlalchemy import select, update

from five_towers.match.applying import apply
from five_towers.match.changes import Change
from five_towers.match.commands import Act, CpuAct
from five_towers.match.log import Entry, EntryKind, Holder
from five_towers.rules.actions import SKIP
from five_towers.server.ratings.counting import count
from five_towers.server.ratings.skill import START
from five_towers.server.store import appends
from five_towers.server.store import players as store_players
from five_towers.server.store.tables import games, players, rating_changes, ratings, seats
from five_towers.server.usernames import key_of
from tests.servers import Client, joined_game


def account(server, name="Player", kind="account"):
    """With a name that no other test has, and no password, whose hash would take longer than most tests."""
    username = f"{name}{secrets.token_hex(3)}"

    def make(connection):
        player, token = store_players.create(connection, username)
        made = update(players).values(kind=kind, name_key=key_of(username))
        connection.execute(made.where(players.c.id == player.id))
        return player._replace(kind=kind), token

    player, token = server.sql(make)
    client = Client(server, token)
    client.player, client.name = player, username
    return client


def rated_game(one, two, **options):
    game = one.create("online", rated=True, **options)
    two.command(game["id"], "join", invite=game["invite"]).raise_for_status()
    return game["id"]


def played_game(one, two, **options):
    game = rated_game(one, two, **options)
    one.act(game, "skip")
    two.act(game, "skip")
    return game


def beat(winner, loser, **options):
    game = played_game(winner, loser, **options)
    loser.command(game, "resign").raise_for_status()
    return game


def profile(client, viewer=None, part="", **query):
    viewer = viewer or client.server.visitor()
    return viewer.get(f"/api/players/{client.name}{part}", params=query).raise_for_status().json()


def plant_results(server, results):
    """Store and count many rated games at once. Each is a winner and a loser: a client, or a level.

    The CPU never resigns, so its losses cannot be had quickly in any other way.
    """

    def work(connection):
        for number, sides in enumerate(results):
            holders = [Holder(level=s) if isinstance(s, str) else s.player.holder for s in sides]
            way = -1 if number % 2 else 1
            game = joined_game(holders[::way], rated=True)
            for holder in holders[::way]:
                step = game.after.step
                skip = CpuAct(SKIP, step) if holder.level else Act(holder.player_id, [SKIP], step)
                game = game.then(skip, 0)
            end = Entry(game.after.version + 1, 0, EntryKind.END, 1 if way == 1 else 2, "resignation")
            game = Change(game.before, [*game.entries, end], apply(game.after, end))
            appends.append(connection, [appends.Append.of(game, None)._replace(events=())])
            count(connection, [game.after.setup.id])

    server.sql(work)


def miscounted(connection):
    """All that is wrong with the ratings, once no event waits. It is worked out from the games' results."""
    played, counted = defaultdict(dict), defaultdict(list)
    query = select(seats, games.c.variants).join(games, games.c.id == seats.c.game_id)
    query = query.where(games.c.rated == 1, seats.c.result.in_(["won", "drawn", "lost"]))
    for seat in connection.execute(query.where(seats.c.player_id.is_not(None))):
        played[seat.player_id, "one_swap" if seat.variants else "standard"][seat.game_id] = seat.result
    for change in connection.execute(select(rating_changes).order_by(rating_changes.c.number)):
        counted[change.player_id, change.pool].append(change)
    stored = {(row.player_id, row.pool): row for row in connection.execute(select(ratings))}
    faults = []
    for key in played.keys() | counted.keys() | stored.keys():
        results, steps, rating = list(played[key].values()), counted[key], stored.get(key)
        values = [START, *(step.value for step in steps)]
        if sorted(played[key]) != sorted(step.game_id for step in steps):
            faults.append((key, "a game was counted twice, or not at all"))
        elif [step.value - step.change for step in steps] != values[:-1]:
            faults.append((key, "a change did not start from the one before"))
        elif not rating or round(rating.mean) != values[-1]:
            faults.append((key, "the rating is not the sum of its changes"))
        elif any(getattr(rating, result) != results.count(result) for result in ("won", "drawn", "lost")):
            faults.append((key, "the results are not those of the games"))
    return faults


class Rivals:
    """For some of a crowd's threads: a few accounts that end many rated games, often at the same moment."""

    def __init__(self, crowd):
        self.crowd, self.tokens = crowd, [account(crowd.servers[0]).token for _ in range(3)]
        self.ended, self.told = [], {}
        """The games that are known to be over, and the changes of rating that were shown for some."""

    def __call__(self, chooser):
        def ask(token, path, method="POST", **body):
            return self.crowd.http(chooser, token, method, path, **body)[1]

        while True:
            one, two = chooser.sample(self.tokens, 2)
            mode, variants = chooser.choice(["online", "online", "cpu"]), chooser.choice(["", "", "swaps=1"])
            made = ask(one, "/games", mode=mode, variants=variants, rated=True)
            game = f"/games/{made['id']}"
            if mode == "online":
                ask(two, f"{game}/join", invite=made["invite"])
                for token in (one, two):
                    ask(token, f"{game}/actions", action="skip", step=ask(token, game, "GET")["step"])
            drawn = mode == "online" and chooser.random() < 0.2
            for token in (one, two) if drawn else (one,):
                ask(token, f"{game}/draw" if drawn else f"{game}/resign")
            self.ended.append(game)
            # Asking hurries the count, so most games are left to the server's own rounds.
            if chooser.random() < 0.1 and not (shown := ask(one, f"{game}/ratings", "GET"))["pending"]:
                self.told[game] = shown["seats"]

    def check(self):
        """Once play has stopped and no event waits."""
        server = self.crowd.servers[0]
        assert server.sql(miscounted) == []
        counted = server.sql(lambda connection: set(connection.scalars(select(rating_changes.c.game_id))))
        assert {game.removeprefix("/games/") for game in self.ended} <= counted
        for game, shown in self.told.items():
            assert server.visitor().get(f"/api{game}/ratings").json()["seats"] == shown
