"""A game on the server, as one frozen value: the sum of its log."""

from functools import lru_cache
from typing import NamedTuple

from five_towers.match.clocks import Clocks, read_control
from five_towers.match.log import Holder, Lapse, Result, Setup, Standing, Status
from five_towers.match.policy import Policy, policy_of
from five_towers.records.proof import Bag
from five_towers.rules.actions import Action, Kind
from five_towers.rules.game import moments_seen
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.state import State
from five_towers.rules.variants import Rules
from five_towers.rules.view import View

STAND_IN = "expert"
"""The level that plays on for someone who has left a game of three."""


class Departure(NamedTuple):
    """A person who left a game that went on without them."""

    seat: int
    reason: Termination
    turn: int
    at: int
    """How many actions came before."""


class Rematch(NamedTuple):
    by: int
    id: str


class Offers(NamedTuple):
    draw: frozenset[int] = frozenset()
    """The seats that want a draw now."""
    made: frozenset[tuple[int, int]] = frozenset()
    """The seat and turn of every draw offer so far."""
    rematch: Rematch | None = None


class Message(NamedTuple):
    seat: int
    key: str
    at: int
    """How many actions came before."""
    kept_from: frozenset[int] = frozenset()
    """The seats whose players had blocked its sender."""


class Match(NamedTuple):
    """Only `apply` makes one from another."""

    setup: Setup
    policy: Policy
    holders: tuple[Holder, ...]
    bag: Bag
    clocks: Clocks
    states: tuple[State, ...]
    """The start, and then the state after each action."""
    people: tuple[int, ...]
    """The seats that are not played by the CPU."""
    actions: tuple[Action, ...] = ()
    draws: int = 0
    version: int = 0
    step: int = 0
    """The version of the last entry that changed play. Offers and messages leave it alone."""
    status: Status = "waiting"
    to_act: int | None = None
    ending: Outcome | None = None
    """An end off the board."""
    started: bool = False
    joined: tuple[int, ...] = ()
    """The seats that have been taken, the maker's first."""
    acted: frozenset[int] = frozenset()
    came: frozenset[int] = frozenset()
    """The seats whose hands lay face down, and have been shown."""
    takebacks: int = 0
    departures: tuple[Departure, ...] = ()
    offers: Offers = Offers()
    messages: tuple[Message, ...] = ()
    next_game: str | None = None
    """The rematch, once it has started."""
    assisted: bool = False
    """Whether a hint or the stone counter has been used."""
    lapse: Lapse | None = None
    """Why a challenge came to nothing."""

    @classmethod
    def blank(cls, setup: Setup, holders: tuple[Holder, ...]) -> "Match":
        """Before its first entry."""
        start = State.from_position(setup.position) if setup.position else _before_deal(setup.variants)
        control = read_control(setup.clock) if setup.clock else None
        clocks = Clocks(control, (control.start if control else 0,) * len(holders))
        bag = Bag(setup.secret, ("",) * len(holders))
        people = tuple(seat for seat, holder in enumerate(holders, 1) if not holder.level)
        return cls(setup, policy_of(setup), holders, bag, clocks, (start,), people)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def rules(self) -> Rules:
        return self.states[0].table.rules

    @property
    def outcome(self) -> Outcome | None:
        return self.ending or self.states[-1].table.outcome

    @property
    def host_id(self) -> str | None:
        """The player who made it."""
        return self.holders[self.joined[0] - 1].player_id if self.joined else None

    @property
    def in_grace(self) -> bool:
        """Whether the game waits for someone's first action, and so their clock does not run."""
        return self.to_act not in self.acted and self.to_act in self.people and self.policy.grace

    def has_come(self, seat: int) -> bool:
        """False while this seat's player cannot have seen their hand."""
        return not self.policy.face_down or seat in self.came or seat in self.acted or seat not in self.people

    def yet_to_come(self, player_id: str | None) -> list[int]:
        """This player's seats whose hands lie face down."""
        if not self.policy.face_down or self.status != "playing":
            return []
        return [seat for seat in self.seats_of(player_id) if not self.has_come(seat)]

    @property
    def nobody_came(self) -> bool:
        return self.ending == (None, Termination.ABANDONMENT) and self.policy.paired

    def score(self) -> list[int]:
        """Each seat's wins, in this game and those that it is a rematch of."""
        earlier = map(int, self.setup.score.split()) if self.setup.score else [0] * len(self.holders)
        return [wins + (self.result(seat) == "won") for seat, wins in enumerate(earlier, 1)]

    def departure(self, seat: int) -> Departure | None:
        for departure in self.departures:
            if departure.seat == seat:
                return departure
        return None

    def level(self, seat: int) -> str | None:
        return None if seat in self.people else self.holders[seat - 1].level or STAND_IN

    def seats_held_by(self, player_id: str | None) -> list[int]:
        if not player_id:
            return []
        joined = self.joined
        return [
            n for n, holder in enumerate(self.holders, 1) if holder.player_id == player_id and n in joined
        ]

    def seats_of(self, player_id: str | None) -> list[int]:
        """The seats that this player plays. One who has left plays none until the game is over."""
        held = self.seats_held_by(player_id)
        if self.departures and not self.outcome:
            return [seat for seat in held if not self.departure(seat)]
        return held

    def view(self, seat: int | None, since: int = 0) -> View:
        """What this seat has seen from the moment after `since` actions on."""
        return View(seat, tuple(moments_seen(self.states, self.actions, seat, since)), self.ending)

    def time_left(self, seat: int, now: int) -> int:
        if seat == self.to_act and seat in self.people and not self.in_grace:
            return self.clocks.running(seat, now)
        return self.clocks.left[seat - 1]

    def can_take_back(self) -> bool:
        """Until something hidden has been shown or the turn has passed."""
        if not self.policy.takebacks or self.to_act not in self.acted or not self.actions:
            return False
        return self.actions[-1].kind is not Kind.CHANCE and self.states[-2].turn == self.states[-1].turn

    def result(self, seat: int) -> Result | None:
        if self.departure(seat):
            return "lost"
        if not (outcome := self.outcome):
            return None
        if outcome.reason is Termination.ABORTED or self.nobody_came:
            return "void" if self.started else "unplayed"
        return "drawn" if outcome.winner is None else "won" if outcome.winner == seat else "lost"

    def standing(self) -> Standing:
        reason = self.outcome.reason.value if self.outcome else None
        return Standing(self.status, reason, tuple(map(self.result, self.rules.seats)))


@lru_cache(maxsize=64)
def _before_deal(variants: str) -> State:
    """Games then share one Rules, which caches can tell by its identity."""
    return State.new(Rules.parse(variants))
