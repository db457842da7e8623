"""One moment of a game, secrets included."""

from dataclasses import dataclass

from five_towers.rules import flow, legality, positions
from five_towers.rules.actions import DRAW, Action, Kind
from five_towers.rules.board import Towers
from five_towers.rules.outcome import Outcome
from five_towers.rules.refusals import Refusal, refused
from five_towers.rules.stones import COUNTS, UNSEEN, all_but, kinds_in
from five_towers.rules.table import CHANCE_PHASES, Phase, Table
from five_towers.rules.variants import Rules


@dataclass(frozen=True, slots=True, repr=False)
class State:
    """Immutable and hashable. Make one with `new` or `from_position`."""

    table: Table
    hands: tuple[str, ...]
    """In seat order, so seat 1's is `hands[0]`."""

    @classmethod
    def new(cls, rules: Rules | None = None) -> "State":
        """The state before the deal."""
        rules = rules or Rules()
        return cls(Table.before_deal(rules), ("",) * rules.players)

    @classmethod
    def from_position(cls, position: str) -> "State":
        """Raises NotationError."""
        return cls(*positions.read_position(position))

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def towers(self) -> Towers:
        return self.table.towers

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def bag(self) -> str:
        """The stones in the bag, sorted. Chance picks uniformly among them."""
        return all_but(self._out_of_bag())

    @property
    def to_act(self) -> int | None:
        """A seat, or None when chance is next or the game is over."""
        return self.table.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self.table.outcome

    def position(self) -> str | None:
        """The position's text, or None unless a turn is about to start."""
        return positions.write_position(self.table, self.hands) if self.table.phase is Phase.TURN else None

    def legal_actions(self) -> list[Action]:
        """What may happen next, chance included."""
        if self.table.phase in CHANCE_PHASES:
            return [DRAW[stone] for stone in kinds_in(self.bag)]
        return legality.choices(self.table, self.hands[self.table.seat - 1])

    def apply(self, action: Action | str) -> "State":
        """The state after this action. Raises NotationError or IllegalAction."""
        action = action if type(action) is Action else Action(action)
        if why := self._refusal(action):
            raise why.error()
        return self.after(action)

    def after(self, action: Action) -> "State":
        """The same for an action that is known to be legal. It is for this project's other packages."""
        table = self.table
        after, hands, mover = flow.advance(table, action), list(self.hands), table.seat - 1
        hands[mover] = flow.hand_after(table, action, after, hands[mover])
        if partner := flow.trade_partner(table, action, after):
            hands[mover], hands[partner - 1] = hands[partner - 1], hands[mover]
        return State(after, tuple(hands))

    def _refusal(self, action: Action) -> Refusal | None:
        table = self.table
        if table.outcome:
            return refused("game_over")
        if table.phase not in CHANCE_PHASES:
            return legality.refusal(table, self.hands[table.seat - 1], action)
        if action.kind is not Kind.CHANCE:
            return refused("draw_expected", seat=table.seat, owed=table.owed)
        if action.stone == UNSEEN:
            return refused("draw_not_named")
        if self._out_of_bag().count(action.stone) == COUNTS[action.stone]:
            return refused("not_in_bag", stone=action.stone)
        return None

    def _out_of_bag(self) -> str:
        return self.table.face_up() + "".join(self.hands)

    def __repr__(self) -> str:
        return f"<State {positions.write_position(self.table, self.hands)} ({self.table.phase})>"
