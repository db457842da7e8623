"""All that one seat has seen, and nothing else. Secrets leave a game only this way."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress, count
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple, SupportsIndex

from five_towers.rules import features, flow, legality, offers, positions, sampling
from five_towers.rules.actions import PLACE, TRADE, Action, Kind
from five_towers.rules.board import Towers
from five_towers.rules.errors import NotationError
from five_towers.rules.events import Event, Moment, narrate
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.state import State
from five_towers.rules.stones import MERCHANT, UNSEEN, in_order, without
from five_towers.rules.table import CHANCE_PHASES, Phase, Table
from five_towers.rules.variants import Rules

_TRADING = frozenset((*PLACE[MERCHANT].values(), *TRADE.values()))
_ACTION = itemgetter(0)
"""Of a Moment. A server reads the whole history at every move, so those loops are left to C."""


class Trade(NamedTuple):
    turn: int
    partner: int
    gave: str
    got: str


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """Immutable and hashable. Get one from `Game.view` or `View.from_json`."""

    seat: int | None
    """None for a spectator."""
    moments: tuple[Moment, ...]
    ending: Outcome | None = None
    """An end off the board, such as a resignation."""

    @property
    def table(self) -> Table:
        return self.moments[-1].table

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def towers(self) -> Towers:
        return self.table.towers

    @property
    def hand(self) -> str | None:
        """Sorted letters, or None for a spectator."""
        return self.moments[-1].hand

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.table.hand_sizes

    @property
    def bag_size(self) -> int:
        return self.table.bag_size

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.ending else self.table.phase

    @property
    def to_act(self) -> int | None:
        return None if self.ending else self.table.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self.ending or self.table.outcome

    @property
    def history(self) -> tuple[Action, ...]:
        """Every action so far, with `+?` for each draw that this seat did not see."""
        return tuple([moment.action for moment in self.moments if moment.action])

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for _, event, _ in narrate(self.moments, self.seat))

    @property
    def trades(self) -> tuple[Trade, ...]:
        """What this seat gave and got at each Merchant."""
        trades, moments = [], self.moments
        for at in compress(count(1), map(_TRADING.__contains__, map(_ACTION, moments[1:]))):
            (_, table, hand), (action, after, got) = moments[at - 1], moments[at]
            partner = action and flow.trade_partner(table, action, after)
            if action and partner and hand is not None and self.seat in (table.seat, partner):
                gave = without(hand, action.stone) if self.seat == table.seat else hand
                trades.append(Trade(table.turn, table.seat + partner - self.seat, gave, got or ""))
        return tuple(trades)

    @property
    def known(self) -> tuple[str, ...]:
        """For each seat, the sorted letters of the stones that this viewer knows it to hold."""
        return tuple(Knowledge().following(self).held(self))

    def legal_actions(self) -> list[Action]:
        """Empty unless this seat is to act."""
        if self.hand is None or self.to_act != self.seat:
            return []
        return legality.choices(self.table, self.hand)

    def sample(self, rng: Random) -> State:
        """A state that fits all that this view has seen, drawn with the odds that counting gives."""
        return sampling.sample(self.moments, self.seat, rng)

    def number_of(self, action: Action | str) -> int:
        """An action's number (docs/research.md), whether or not it is legal.

        Raises NotationError, or IllegalAction for one that has no number here, such as a draw.
        """
        return offers.number_of(self.table, action)

    def action_of(self, number: SupportsIndex) -> Action:
        """The reverse. A Warrior's numbers depend on where it stands. Raises IllegalAction."""
        return offers.action_of(self.table, number)

    def observation(self) -> list[float]:
        """The 292 values of the observation tensor (docs/research.md)."""
        return features.features(self.table, self.seat, self.hand or "")

    def to_json(self) -> dict[str, Any]:
        """The fields that an HTTP view has about the game itself (docs/api.md)."""
        return self.public_json() | self.own_json() | {"known": list(self.known)}

    def public_json(self) -> dict[str, Any]:
        """The half that is the same for every seat."""
        table, outcome = self.table, self.outcome
        return {
            "to_act": self.to_act,
            "turn": table.turn,
            "phase": self.phase,
            "variants": str(table.rules),
            "towers": [{"owner": o, "stones": s, "claimant": c} for o, s, c in table.towers],
            "hand_sizes": list(table.hand_sizes),
            "bag_size": table.bag_size,
            "outcome": outcome and outcome._asdict(),
        }

    def own_json(self) -> dict[str, Any]:
        history = list(map(_ACTION, self.moments[1:]))
        return {
            "seat": self.seat,
            "hand": self.hand,
            "legal": self.legal_actions(),
            "start": self._start(),
            "history": history,
            "trades": [] if _TRADING.isdisjoint(history) else [trade._asdict() for trade in self.trades],
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | str | bytes) -> "View":
        """Read an HTTP view, parsed or as text. Raises NotationError."""
        try:
            return _read(json.loads(data) if isinstance(data, str | bytes) else data)
        except KeyError as error:
            raise NotationError(f"this is not a view: it has no {error}") from None
        except (TypeError, ValueError, IndexError, AttributeError, RecursionError) as error:
            raise NotationError(f"this is not a view: {error}") from None

    def _start(self) -> str | None:
        """The position that the game began from, with `?` for each unseen stone. None if it was dealt."""
        _, table, hand = self.moments[0]
        if table.phase is Phase.DEAL:
            return None
        sizes = enumerate(table.hand_sizes, 1)
        return positions.write_position(
            table, [hand or "" if s == self.seat else UNSEEN * n for s, n in sizes]
        )

    def __repr__(self) -> str:
        who = f"seat {self.seat} holding {self.hand or '-'}" if self.seat else "a spectator"
        return f"<View of {positions.write_towers(self.towers)} for {who} ({self.phase})>"


def _read(data: Mapping[str, Any]) -> View:
    seat = data["seat"]
    if data.get("start"):
        table, hands = positions.read_position(data["start"], unseen=True)
    else:
        table = Table.before_deal(Rules.parse(data["variants"]))
        hands = ("",) * table.rules.players
    if seat is not None and seat not in table.rules.seats:
        raise ValueError("its seat is not in the game")
    hand = hands[seat - 1] if seat else None
    moments, received = [Moment(None, table, hand)], [trade["got"] for trade in data["trades"]]
    for action in map(Action, data["history"]):
        if not _could_follow(table, action):
            raise ValueError(f"{action} cannot follow the history before it")
        after = flow.advance(table, action)
        partner = flow.trade_partner(table, action, after)
        if partner and seat in (table.seat, partner):
            hand = in_order(received.pop(0))
        elif hand is not None and seat == table.seat:
            hand = flow.hand_after(table, action, after, hand)
        table = after
        moments.append(Moment(action, table, hand))
    if hand != data["hand"]:
        raise ValueError("its hand does not follow from its history")
    given = data["outcome"]
    ending = Outcome(given["winner"], Termination(given["reason"])) if given and not table.outcome else None
    return View(seat, tuple(moments), ending)


def _could_follow(table: Table, action: Action) -> bool:
    """Whether some hand would make this action legal."""
    if table.phase in CHANCE_PHASES:
        return action.kind is Kind.CHANCE
    return not table.outcome and not legality.refusal(table, table.face_down(), action)
