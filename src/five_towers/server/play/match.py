"""A game on the server: the sum of its log.

A Match that others can see is never changed. A change is made to a `draft`, stored, and only then
put in its place.
"""

from enum import StrEnum
from typing import Any

from five_towers.records.proof import Bag
from five_towers.rules.actions import DRAW, Action, Kind
from five_towers.rules.game import Game
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.table import CHANCE_PHASES
from five_towers.rules.variants import Rules
from five_towers.rules.view import View
from five_towers.server.play.clocks import read_control
from five_towers.server.store.logs import Entry, Holder, Result, Setup, Status, Stored, Summary
from five_towers.server.store.uptime import wall_time

STAND_IN = "expert"
"""The level that plays on for someone who has left a game of three."""


class Happened(StrEnum):
    """The kinds of entry, and what the text of each holds. These values are stored, so they never change."""

    JOIN = "join"  # the player's random value for the bag
    GIVEN = "given"  # actions and draws that were made elsewhere
    PLAY = "play"  # an action and the draws that follow it; or, with no seat, the deal
    TAKEBACK = "takeback"
    END = "end"  # the reason, and the entry's seat is the winner
    LEAVE = "leave"  # with three players, the reason; a CPU plays the seat on
    OFFER = "offer"  # of a draw
    DECLINE = "decline"  # of a draw
    REMATCH = "rematch"  # the next game's id, or nothing once it is called off
    SAY = "say"  # the key of a preset message


class Match:
    def __init__(self, setup: Setup, holders: list[Holder]) -> None:
        self.setup, self.holders = setup, tuple(holders)
        self.game = Game.replay((), Rules.parse(setup.variants), setup.position)
        self.rules = self.game.state.rules
        self.control = read_control(setup.clock) if setup.clock else None
        self.commitment = Bag(setup.secret, ()).commitment
        self.version = 0
        self.step = 0
        """The version of the last entry that changed play. Offers and messages leave it alone."""
        self.started = False
        self.ending: Outcome | None = None
        self.values: dict[int, str] = {}
        self.draws = self.given = self.takebacks = 0
        self.acted: frozenset[int] = frozenset()
        self.left = (self.control.start if self.control else 0,) * self.rules.players
        """Each seat's time, as it stood at `since`."""
        self.since = 0
        self.offers: frozenset[int] = frozenset()
        self.offered_on: dict[int, int] = {}
        self.rematch: tuple[int, str] | None = None
        self.said: tuple[tuple[int, str], ...] = ()
        self.departed: dict[int, tuple[Termination, int]] = {}
        """Why, and on which turn, each person left a game that went on without them."""
        self.now = 0
        """In a draft, the play time at which the change is made."""
        self.due_at: int | None = None
        """When this node's last change asked for the game to be looked at."""
        self.unsaved: list[Entry] = []
        self.common: dict[str, Any] = {}
        """What every view of this version shares. views.py fills it in."""
        self.described: dict[str, Any] = {}
        """The part of that which an action leaves alone."""
        self._held: dict[str | None, list[int]] = {}
        self._levels = [holder.level for holder in holders]
        self.people = [seat for seat in self.rules.seats if not self.level(seat)]
        """The seats that are not played by the CPU."""
        self._take_stock()

    @classmethod
    def load(cls, stored: Stored) -> "Match":
        match = cls(stored.setup, stored.holders)
        match.follow(stored.entries)
        return match

    def draft(self, now: int) -> "Match":
        # Containers other than the game are replaced, never changed in place, so they can be shared.
        twin = object.__new__(Match)
        twin.__dict__.update(self.__dict__)
        twin.game, twin.now, twin.unsaved, twin.common = self.game.__copy__(), now, [], {}
        return twin

    @property
    def bag(self) -> Bag:
        return Bag(self.setup.secret, [self.values.get(seat, "") for seat in self.rules.seats], self.given)

    def level(self, seat: int) -> str | None:
        return self._levels[seat - 1]

    def seats_of(self, player_id: str | None) -> list[int]:
        """The seats that this player plays. One who has left plays none until the game is over."""
        held = self.seats_held_by(player_id)
        return (
            [seat for seat in held if seat not in self.departed]
            if self.departed and not self.outcome
            else held
        )

    def seats_held_by(self, player_id: str | None) -> list[int]:
        return self._held.get(player_id, [])

    def view(self, seat: int | None) -> View:
        view = self.game.view(seat)
        return View(seat, view.moments, self.ending) if self.ending else view

    def time_left(self, seat: int, now: int) -> int:
        left = self.left[seat - 1]
        return left - max(0, now - self.since) if seat == self.to_act and seat in self.people else left

    def can_take_back(self) -> bool:
        """Until something hidden has been shown or the turn has passed, and never online."""
        if self.setup.mode == "online" or not self.to_act or self.to_act not in self.acted:
            return False
        states, actions = self.game.states, self.game.actions
        return bool(actions) and actions[-1].kind is not Kind.CHANCE and states[-2].turn == states[-1].turn

    def summary(self) -> Summary:
        outcome = self.outcome
        return Summary(
            self.status, outcome and outcome.reason.value, tuple(map(self.result, self.rules.seats))
        )

    def result(self, seat: int) -> Result | None:
        if seat in self.departed:
            return "lost"
        if not (outcome := self.outcome):
            return None
        if outcome.reason is Termination.ABORTED:
            return "void" if self.started else "unplayed"
        return "drawn" if outcome.winner is None else "won" if outcome.winner == seat else "lost"

    def follow(self, entries: list[Entry]) -> None:
        """Take in entries that are already stored."""
        for entry in entries:
            mover = self.to_act
            if entry.kind in (Happened.PLAY, Happened.GIVEN):
                self._push(entry.text.split())
            self._note(entry, mover)

    def record(self, kind: Happened, seat: int | None = None, text: str = "") -> None:
        """Add an entry to this draft."""
        entry = self._entry(kind, seat, text)
        self.follow([entry])
        self.unsaved.append(entry)

    def play(self, action: Action | None) -> None:
        """Add an action and its draws to this draft, or with None the deal. Raises IllegalAction."""
        mover, first = self.to_act, len(self.game.actions)
        if action:
            self.game.push(action)
        bag = None
        while (state := self.game.state).table.phase in CHANCE_PHASES:
            bag = bag or self.bag
            self.game.push(DRAW[bag.draw(self.draws, state.bag)])
            self.draws += 1
        entry = self._entry(Happened.PLAY, mover, " ".join(self.game.actions[first:]))
        self._note(entry, mover)
        self.unsaved.append(entry)

    def _entry(self, kind: Happened, seat: int | None, text: str) -> Entry:
        return Entry(self.version + 1, wall_time(), self.now, kind.value, seat, text)

    def _push(self, tokens: list[str]) -> None:
        for action in map(Action, tokens):
            self.game.push(action)
            self.draws += action.kind is Kind.CHANCE

    def _note(self, entry: Entry, mover: int | None) -> None:
        """Account for an entry whose actions, if it has any, are already played."""
        self.version, seat = entry.version, entry.seat or 0
        if entry.kind != Happened.PLAY:
            self.described = {}
        match entry.kind:
            case Happened.PLAY:
                self.started = True
                self.acted |= {seat}
                self.offers &= {seat}  # Playing on declines the others' offers.
                self._step(entry, mover)
            case Happened.JOIN:
                self.values = {**self.values, seat: entry.text}
                self.since = entry.played_at
                if player_id := self.holders[seat - 1].player_id:
                    self._held = {**self._held, player_id: [*self.seats_held_by(player_id), seat]}
            case Happened.GIVEN:
                self.given = self.draws
            case Happened.TAKEBACK:
                self.game.rewind(len(self.game.actions) - 1)
                self.takebacks += 1
                self._step(entry, mover)
            case Happened.END:
                self.ending = Outcome(entry.seat, Termination(entry.text))
                self._step(entry, mover)
            case Happened.LEAVE:
                self.departed = {**self.departed, seat: (Termination(entry.text), self.game.state.turn)}
                self._levels = [*self._levels[: seat - 1], STAND_IN, *self._levels[seat:]]
                self.people = [other for other in self.people if other != seat]
                self.offers = frozenset()
                if seat == mover:  # Anyone else's action, already on its way, is still good.
                    self._step(entry, mover)
            case Happened.OFFER:
                self.offers |= {seat}
                self.offered_on = {**self.offered_on, seat: self.game.state.turn}
            case Happened.DECLINE:
                self.offers = frozenset()
            case Happened.REMATCH:
                self.rematch = (seat, entry.text) if entry.text else None
            case Happened.SAY:
                self.said = (*self.said, (seat, entry.text))

    def _take_stock(self) -> None:
        """These are read far more often than they change."""
        table = self.game.state.table
        self.outcome: Outcome | None = self.ending or table.outcome
        self.status: Status = "over" if self.outcome else "playing" if self.started else "waiting"
        self.to_act: int | None = table.to_act if self.status == "playing" else None

    def _step(self, entry: Entry, mover: int | None) -> None:
        self._take_stock()
        if self.control and mover and not self.holders[mover - 1].level:
            left = max(0, self.left[mover - 1] - max(0, entry.played_at - self.since))
            if self.to_act not in (None, mover):
                left = self.control.after_turn(left)
            self.left = (*self.left[: mover - 1], left, *self.left[mover:])
        self.step, self.since = entry.version, entry.played_at
