"""A state together with its history, and the views of it."""

import random
from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from five_towers.rules.actions import DRAW, Action
from five_towers.rules.events import Event, Moment, narrate
from five_towers.rules.state import State
from five_towers.rules.stones import UNSEEN
from five_towers.rules.table import CHANCE_PHASES, Phase
from five_towers.rules.variants import Rules
from five_towers.rules.view import View

_FACE_DOWN = (Phase.DEAL, Phase.DRAW)


class Game:
    """A game that deals and draws by itself. The same seed and the same actions give the same game."""

    def __init__(
        self, rules: Rules | None = None, seed: int | None = None, *, position: str | None = None
    ) -> None:
        self.begin(_start(rules, position), random.Random(seed))
        self.make_draws()

    @classmethod
    def replay(
        cls,
        actions: Iterable[Action | str],
        rules: Rules | None = None,
        position: str | None = None,
        *,
        seed: int | None = None,
    ) -> "Game":
        """A game whose draws are among `actions`. Raises NotationError or IllegalAction.

        With a seed it draws by itself from then on. Without, later draws are given to `play`.
        """
        game = cls.__new__(cls)
        game.begin(_start(rules, position), None if seed is None else random.Random(seed))
        for action in actions.split() if isinstance(actions, str) else actions:
            game.push(Action(action))
        game.make_draws()
        return game

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def history(self) -> tuple[Action, ...]:
        """Every action so far, with all draws face up."""
        return tuple(self.actions)

    def play(self, action: Action | str) -> tuple[Event, ...]:
        """Take an action, make the draws that follow, and tell what happened, secrets included.

        Raises NotationError or IllegalAction, and then nothing has changed.
        """
        first = len(self.actions)
        self.push(Action(action))
        self.make_draws()
        steps = zip([None, *self.actions[first:]], self.states[first:], strict=True)
        moments = [Moment(taken, state.table, None) for taken, state in steps]
        return tuple(event for _, event, _ in narrate(moments, None))

    def view(self, seat: int | None) -> View:
        """All that this seat has seen so far. None is a spectator."""
        if seat is not None and seat not in self.state.rules.seats:
            raise ValueError(f"this game has no seat {seat!r}")
        moments = self.seen.setdefault(seat, [])
        moments += moments_seen(self.states, self.actions, seat, len(moments))
        return View(seat, tuple(moments))

    def __copy__(self) -> "Game":
        """An independent game that will draw as this one would."""
        twin = type(self).__new__(type(self))
        twin.begin(self.states[0], copy(self._random))
        twin.states, twin.actions = self.states.copy(), self.actions.copy()
        twin.seen = {seat: moments.copy() for seat, moments in self.seen.items()}
        return twin

    def __deepcopy__(self, memo: object) -> "Game":
        """All that it holds is immutable, so a shallow copy is as good, and far quicker."""
        return self.__copy__()

    # The rest is for the other packages of this project. It is not in docs/library.md, so it may change.

    @classmethod
    def of_states(cls, states: Sequence[State], actions: Sequence[Action]) -> "Game":
        """One that has been played through already. It waits to be given its draws."""
        game = cls.__new__(cls)
        game.begin(states[0], None)
        game.states, game.actions = list(states), list(actions)
        return game

    def begin(self, start: State, chance: random.Random | None) -> None:
        """Start afresh. With no generator the game waits to be given its draws."""
        self.states = [start]
        self.actions: list[Action] = []
        self.seen: dict[int | None, list[Moment]] = {}
        """Each seat's moments, as far as `view` has been asked for them."""
        self._random = chance

    def push(self, action: Action) -> None:
        """Take one action, with no draws and no events. Raises IllegalAction."""
        self.states.append(self.states[-1].apply(action))
        self.actions.append(action)

    def rewind(self, length: int) -> None:
        """Keep only the first `length` actions."""
        del self.actions[length:], self.states[length + 1 :]
        self.seen.clear()

    def make_draws(self) -> None:
        """Draw all that is due, if this game draws by itself."""
        while self._random and self.state.table.phase in CHANCE_PHASES:
            bag = self.state.bag
            # Of the generator's methods, only random() is promised to repeat in every Python version.
            draw = DRAW[bag[int(self._random.random() * len(bag))]]
            self.states.append(self.state.after(draw))
            self.actions.append(draw)


def moments_seen(
    states: Sequence[State], actions: Sequence[Action], seat: int | None, first: int = 0
) -> Iterator[Moment]:
    """A game as this seat saw it, from the moment after `first` actions. None is a spectator."""
    for number in range(first, len(states)):
        state, action = states[number], None
        if number:
            before, action = states[number - 1].table, actions[number - 1]
            if before.phase in _FACE_DOWN and before.seat != seat:
                action = DRAW[UNSEEN]
        yield Moment(action, state.table, state.hands[seat - 1] if seat else None)


def _start(rules: Rules | None, position: str | None) -> State:
    if position is None:
        return State.new(rules)
    state = State.from_position(position)
    if rules not in (None, Rules(), state.rules):
        raise ValueError(f"the position is for {state.rules!r}, not {rules!r}")
    return state
