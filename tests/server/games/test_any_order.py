"""Several players seek, join, leave, offer, drop and return in any order, on a real server."""

import json
from collections import Counter
from contextlib import ExitStack, suppress

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.servers import Server, eventually, heard

people = st.integers(0, 2)
picks = st.integers(0, 5)
clocks = st.sampled_from(["3+2", "5+3", "1d"])
COMPARED = ("status", "to_act", "outcome", "yours", "waits", "rematch", "draw_offers")


class Person:
    def __init__(self, server):
        self.client, self.feed, self.cards = server.player(), None, {}
        self.on_a_page, self.at_a_game = ExitStack(), ExitStack()
        self.come_back()

    def come_back(self):
        self.feed = self.feed or self.on_a_page.enter_context(self.client.feed())

    def drop(self):
        self.at_a_game.close()
        self.on_a_page.close()
        self.feed = None

    def go_to(self, game):
        self.at_a_game.close()
        if game:
            self.at_a_game.enter_context(self.client.socket(game, max_queue=None))

    def games(self, *statuses):
        """From lists, since asking about a game counts as being at it."""
        path = "/api/history" if "over" in statuses else "/api/games"
        return [game for game in self.client.get(path).json()["games"] if game["status"] in statuses]

    def fresh_look(self):
        with self.client.feed() as feed:
            return {card["id"]: card for card in heard(feed, lambda told: told["type"] == "open")["games"]}

    def feed_agrees(self):
        with suppress(TimeoutError):
            while told := json.loads(self.feed.recv(timeout=0)):
                if told["type"] == "open":
                    self.cards = {card["id"]: card for card in told["games"]}
                else:
                    self.cards[told["game"]] = told["summary"]
        told, fresh = (
            {game: [card[name] for name in COMPARED] for game, card in cards.items() if card["open"]}
            for cards in (self.cards, self.fresh_look())
        )
        return told == fresh


class Club(RuleBasedStateMachine):
    def __init__(self, server, seen):
        super().__init__()
        self.server, self.seen = server, seen
        self.people = [Person(server) for _ in range(3)]
        self.games, self.moved, self.resigned, self.waits = {}, set(), set(), 0

    def one_of(self, who, pick, *statuses):
        """The view of one of this player's games."""
        order = list(self.games)
        found = sorted((game["id"] for game in self.people[who].games(*statuses)), key=order.index)
        return self.people[who].client.view(found[-1 - pick % len(found)]) if found else None

    def enter(self, who, summary, invite=None):
        person, self.games[summary["id"]] = self.people[who], None
        if summary["yours"] or person.client.command(summary["id"], "join", invite=invite).status_code == 200:
            person.come_back()
            person.go_to(summary["id"])

    @initialize(clock=clocks)
    def two_have_just_played(self, clock):
        self.invite(0, 1, clock, "")
        self.move(0)
        self.leave_or_offer(0, 0, "resign")
        self.after_a_game(1, 0, "rematch")

    @rule(who=people, clock=clocks)
    def seek(self, who, clock):
        self.enter(who, self.people[who].client.post("/api/lobby/quick", json={"clock": clock}).json())

    @rule(who=people, guest=people, clock=clocks, variants=st.sampled_from(["", "", "players=3"]))
    def invite(self, who, guest, clock, variants):
        made = self.people[who].client.create("online", clock=clock, variants=variants)
        self.enter(who, made)
        self.enter(guest, made | {"yours": []}, made["invite"])

    @rule(pick=picks)
    def move(self, pick):
        for who, person in enumerate(self.people):
            view = self.one_of(who, pick, "playing")
            if view and view["legal"]:
                answer = person.client.command(view["id"], "actions", action="skip", step=view["step"])
                if answer.is_success:
                    self.moved.add((view["id"], who))

    @rule(who=people, pick=picks, name=st.sampled_from(["abort", "resign", "draw", "claim"]))
    def leave_or_offer(self, who, pick, name):
        view = self.one_of(who, pick, "waiting", "playing")
        if view and self.people[who].client.command(view["id"], name).is_success and name == "resign":
            self.resigned.add((view["id"], who))

    @rule(who=people, pick=picks, answer=st.sampled_from(["rematch", "rematch", "decline", "seen"]))
    def after_a_game(self, who, pick, answer):
        client = self.people[who].client
        if not (view := self.one_of(who, pick, "over")):
            return
        if answer == "decline":
            client.request("DELETE", f"/api/games/{view['id']}/rematch").raise_for_status()
        elif answer == "seen":
            client.command(view["id"], "seen", version=view["version"]).raise_for_status()
        elif (offered := client.command(view["id"], "rematch")).is_success:
            self.enter(who, offered.json())

    @rule(who=people, how=st.sampled_from(["home", "drop", "return"]))
    def wander(self, who, how):
        person = self.people[who]
        {"home": lambda: person.go_to(None), "drop": person.drop, "return": person.come_back}[how]()

    @precondition(lambda self: self.waits < 2)
    @rule(seconds=st.sampled_from([70, 400, 4000]))
    def time_passes(self, seconds):
        self.waits += 1
        self.server.skip_ahead(seconds)

    @invariant()
    def nobody_is_in_two_quick_games(self):
        for person in self.people:
            playing = person.games("playing")
            assert sum(game["listing"] == "quick" and "+" in game["clock"] for game in playing) <= 1

    def offers_can_be_answered(self, person):
        offered = [card["rematch"]["id"] for card in person.fresh_look().values() if card["rematch"]]
        self.seen["offers"] += len(offered)
        return all(person.client.view(game)["status"] == "waiting" for game in offered)

    def teardown(self):
        try:
            for who, person in enumerate(self.people):
                if person.feed:
                    eventually(person.feed_agrees, 10)
                eventually(lambda person=person: self.offers_can_be_answered(person), 10)
                for game in self.games:
                    result = person.client.view(game)["result"]
                    self.seen[result] += 1
                    assert result != "lost" or (game, who) in self.moved | self.resigned
        finally:
            for person in self.people:
                person.drop()
                person.client.request("DELETE", "/api/me")


def test_nothing_is_left_hanging(tmp_path):
    seen = Counter()
    chosen = settings(
        max_examples=8,
        stateful_step_count=30,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    with Server(tmp_path) as server:
        run_state_machine_as_test(lambda: Club(server, seen), settings=chosen)
    assert all(seen[kind] for kind in ("offers", "lost", "void", "unplayed")), seen
