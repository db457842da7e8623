"""Players with one idea each, who stand in for beginners."""

from collections.abc import Callable
from random import Random

from five_towers import Action, View
from five_towers.arena.entrants import Bot
from five_towers.rules.actions import LOOK, STOP, Kind
from five_towers.rules.board import WHERE, falling
from five_towers.rules.stones import ALCHEMIST, FARMER, RARE
from five_towers.rules.table import Phase
from five_towers.rules.wins import winning_line


class RandomPlayer:
    """Any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self.random = Random(f"reference {seed}")

    def choose(self, view: View) -> Action:
        return self.random.choice(view.legal_actions())


class WinTaker(RandomPlayer):
    """Takes any win within its turn, and is otherwise random."""

    def choose(self, view: View) -> Action:
        line = winning_line(view.table, view.hand or "")
        return line[0] if line else self.random.choice(self.candidates(view) or view.legal_actions())

    def candidates(self, view: View) -> list[Action]:
        return view.legal_actions()


class Builder(WinTaker):
    """Takes wins, and otherwise puts any stone on its tallest tower and declines every effect."""

    def candidates(self, view: View) -> list[Action]:
        return highest_placements(view) if view.phase is Phase.TURN else declined(view)


class BareBuilder(Builder):
    """A builder who uses no effect even to win, and so needs six turns at the least."""

    def choose(self, view: View) -> Action:
        return self.random.choice(self.candidates(view) or view.legal_actions())


class CarelessBuilder(WinTaker):
    """A builder who resolves effects at random, even against its own tower."""

    def candidates(self, view: View) -> list[Action]:
        return highest_placements(view)


class KeenBuilder(WinTaker):
    """A builder who plays Farmers first and rare stones last, looks, and destroys all it can of others'."""

    def candidates(self, view: View) -> list[Action]:
        if placements := highest_placements(view):
            return best(placements, lambda action: (action.stone == FARMER) - (action.stone in RARE))
        if view.phase is Phase.SEER:
            return [LOOK]
        strikes = [
            action
            for action in view.legal_actions()
            if action.kind is Kind.DESTROY
            and all(view.towers[WHERE[space][0]].owner != view.seat for space in action.spaces)
        ]
        return best(strikes, lambda action: len(falling(view.towers, action.spaces))) or declined(view)


class Climber(RandomPlayer):
    """The bot of docs/research.md. It builds as high as it can, with Farmers first."""

    def choose(self, view: View) -> Action:
        placements = highest_placements(view)
        if not placements:
            return view.legal_actions()[-1]
        return max(placements, key=lambda action: (action.stone == FARMER, action.stone in "WS"))


class BaseGrabber(WinTaker):
    """Takes wins, and otherwise claims every base that it can, with Farmers first, before it builds."""

    def candidates(self, view: View) -> list[Action]:
        bases = [a for a in view.legal_actions() if a.kind is Kind.PLACE and a.spaces[0].endswith("0")]
        placements = bases or highest_placements(view)
        return best(placements, lambda a: (a.stone == FARMER) - (a.stone == ALCHEMIST)) or declined(view)


class Saver(KeenBuilder):
    """A keen builder who saves its Farmers and the Alchemist for a win. No opponent was tuned to it."""

    def candidates(self, view: View) -> list[Action]:
        if view.phase is Phase.KEEP:
            return best(view.legal_actions(), lambda action: action.stone in (FARMER, ALCHEMIST))
        spare = [action for action in highest_placements(view) if action.stone not in (FARMER, ALCHEMIST)]
        return best(spare, lambda action: action.stone not in RARE) or super().candidates(view)


def best(actions: list[Action], worth: Callable[[Action], int]) -> list[Action]:
    most = max(map(worth, actions), default=0)
    return [action for action in actions if worth(action) == most]


def highest_placements(view: View) -> list[Action]:
    placements = [action for action in view.legal_actions() if action.kind is Kind.PLACE]
    return best(placements, lambda action: WHERE[action.spaces[0]][1] if action.spaces[0] in WHERE else 5)


def declined(view: View) -> list[Action]:
    return [action for action in view.legal_actions() if action == STOP]


PLAYERS: dict[str, Callable[[int], Bot]] = {
    "climber": Climber,
    "base grabber": BaseGrabber,
    "bare builder": BareBuilder,
    "careless builder": CarelessBuilder,
    "builder": Builder,
    "keen builder": KeenBuilder,
    "saver": Saver,
}
