"""One game between bots."""

import random
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from five_towers.arena import entrants
from five_towers.arena.runner import Forfeit
from five_towers.arena.timed import TimedBot
from five_towers.records import Record
from five_towers.rules.actions import Action
from five_towers.rules.errors import IllegalAction, NotationError, quoted
from five_towers.rules.game import Game
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.variants import Rules


class Fixture(NamedTuple):
    """The first entrant sits on `seat`, and the second on every other."""

    first: str
    second: str
    rules: Rules
    deal: int
    seat: int
    move_seconds: float | None = None
    """The limit on each action."""

    def entrant(self, seat: int) -> str:
        return self.first if seat == self.seat else self.second


class Played(NamedTuple):
    fixture: Fixture
    history: tuple[Action, ...]
    outcome: Outcome
    forfeit: str | None = None
    """Who forfeited, and why."""

    @property
    def score(self) -> float:
        """Of the first entrant. A draw is shared equally."""
        winner = self.outcome.winner
        return float(winner == self.fixture.seat) if winner else 1 / self.fixture.rules.players

    def game(self) -> Game:
        return Game.replay(self.history, self.fixture.rules)

    def record(self) -> Record:
        tags = {f"Player{seat}": self.fixture.entrant(seat) for seat in self.fixture.rules.seats}
        tags |= {"Deal": str(self.fixture.deal)} | ({"Forfeit": self.forfeit} if self.forfeit else {})
        return Record(self.game(), tags, self.outcome if self.forfeit else None)


def fixtures(
    first: str, second: str, rules: Rules, games: int, seed: int, move_seconds: float | None = None
) -> Iterator[Fixture]:
    """Each deal is played once with the first entrant on each seat, so that its luck cancels out."""
    deals = random.Random(f"deals {seed}")
    for number in range(games):
        if number % rules.players == 0:
            deal = deals.getrandbits(48)
        yield Fixture(first, second, rules, deal, number % rules.players + 1, move_seconds)


def play(fixture: Fixture, before_asking: Callable[[Game], None] = lambda _: None) -> Played:
    game, bots = Game(fixture.rules, fixture.deal), {}
    # A bot's own seed is drawn from the deal's, and tells it nothing about the bag.
    seeds = random.Random(f"bots {fixture.deal}")
    entrants.seed_generators(seeds.getrandbits(32))
    while seat := game.state.to_act:
        before_asking(game)
        try:
            if seat not in bots:
                bots[seat] = _bot(fixture, seat, seeds.getrandbits(32))
            action = bots[seat].choose(game.view(seat))
        except Forfeit as forfeit:
            return forfeited(fixture, game, str(forfeit))
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(place.filename).name}, line {place.lineno}"
            why = f"{type(error).__name__}: {str(error)[:200]} ({where})"
            return forfeited(fixture, game, f"crashed with {why}")
        try:
            game.play(action)
        except (IllegalAction, NotationError, TypeError) as error:
            return forfeited(fixture, game, f"played the illegal action {quoted(str(action))}: {error}")
    assert game.state.outcome
    return Played(fixture, game.history, game.state.outcome)


def _bot(fixture: Fixture, seat: int, seed: int) -> entrants.Bot:
    name = fixture.entrant(seat)
    if fixture.move_seconds is None:
        return entrants.maker(name)(seed)
    # Its place among the entrants, counting the first as 0, is the same whichever seats they have.
    others = [other for other in fixture.rules.seats if other != fixture.seat]
    return TimedBot(name, [fixture.seat, *others].index(seat), seed, fixture.move_seconds)


def forfeited(fixture: Fixture, game: Game, why: str) -> Played:
    """The seat to act loses to the other entrant."""
    seat = game.state.to_act or 1
    winner = fixture.seat if seat != fixture.seat else seat % fixture.rules.players + 1
    return Played(
        fixture, game.history, Outcome(winner, Termination.ABANDONMENT), f"{fixture.entrant(seat)} {why}"
    )
