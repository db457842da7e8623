"""The ways to win within one turn, worked out from the board alone.

Only a Farmer lets a turn go on, so every such win is some Farmers and then one last stone.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from five_towers.rules import board
from five_towers.rules.actions import PLACE, SWAP, Action, destroy
from five_towers.rules.board import CENTER, RINGS, SPACES, Towers
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import ALCHEMIST, ASSASSIN, COUNTS, FARMER, WARRIOR, without
from five_towers.rules.table import Phase, Table
from five_towers.rules.variants import Rules


class Way(NamedTuple):
    farmers: tuple[str, ...]
    """Where Farmers go first."""
    stone: str
    """The last stone placed, or empty if any will do."""
    space: str
    targets: tuple[str, ...] = ()
    """The bases that the Alchemist then swaps, or the stones that a Warrior or an Assassin destroys."""

    @property
    def reason(self) -> Termination:
        return Termination.CENTER if self.space == CENTER else Termination.CONTROL

    @property
    def size(self) -> int:
        """How many stones it takes."""
        return len(self.farmers) + 1 + (len(self.targets) if self.stone == ALCHEMIST else 0)

    def works_with(self, hand: str) -> bool:
        return len(hand) >= self.size and hand.count(FARMER) >= len(self.farmers) and self.stone in hand

    def covers(self, other: "Way") -> bool:
        """Whether this works with every hand that the other works with."""
        fewer = len(self.farmers) <= len(other.farmers) and self.size <= other.size
        return fewer and self.stone in ("", other.stone)


@lru_cache(maxsize=4096)
def ways_to_win(towers: Towers, seat: int, rules: Rules) -> tuple[Way, ...]:
    """A hand wins on this seat's turn exactly if one of these works with it. Cheapest first."""
    found = _by_search(towers, seat, rules) if rules.capture else _by_counting(towers, seat, rules)
    ways: list[Way] = []
    for way in sorted(found, key=lambda way: (way.size, len(way.farmers), way.stone)):
        if not any(kept.covers(way) for kept in ways):
            ways.append(way)
    return tuple(ways)


def winning_line(table: Table, hand: str) -> list[Action] | None:
    """Actions that win the turn in progress for `table.seat`, who holds this hand, if any do."""
    towers, seat = table.towers, table.seat
    if table.phase in (Phase.TURN, Phase.FARMER):
        way = next((way for way in ways_to_win(towers, seat, table.rules) if way.works_with(hand)), None)
        return way and _line(way, hand)
    if table.phase is Phase.ALCHEMIST:
        left = min(len(hand), (table.rules.swaps or RINGS + len(table.swapped)) - len(table.swapped))
        bases = _bases_to_swap(towers, seat, left)
        return _swaps(bases, hand) if bases else None
    if table.phase in (Phase.WARRIOR, Phase.ASSASSIN):
        stone = WARRIOR if table.phase is Phase.WARRIOR else ASSASSIN
        targets = _capturers_to_destroy(towers, seat, stone, table.space)
        return [destroy(targets)] if targets else None
    return None


def _line(way: Way, hand: str) -> list[Action]:
    hand = hand.replace(FARMER, "", len(way.farmers))
    stone = way.stone or hand[0]
    line = [*(PLACE[FARMER][space] for space in way.farmers), PLACE[stone][way.space]]
    if not way.targets:
        return line
    return line + (
        _swaps(way.targets, without(hand, stone)) if stone == ALCHEMIST else [destroy(way.targets)]
    )


def _swaps(bases: tuple[str, ...], hand: str) -> list[Action]:
    return [SWAP[stone][base] for stone, base in zip(hand, bases, strict=False)]


def _by_counting(towers: Towers, seat: int, rules: Rules) -> Iterator[Way]:
    """Without capturing: climb one tower, or claim the empty bases and swap for the rest."""
    for index, tower in enumerate(towers):
        if tower.owner in (None, seat):
            yield Way(SPACES[index][len(tower.stones) :], "", CENTER)
    empty = tuple(row[0] for row, tower in zip(SPACES, towers, strict=True) if not tower.owner)
    theirs = tuple(
        row[0] for row, tower in zip(SPACES, towers, strict=True) if tower.owner not in (None, seat)
    )
    spaces = empty or tuple(space for space in board.open_spaces(towers, seat, False) if space != CENTER)[:1]
    if empty and not theirs:
        yield Way(empty[:-1], "", empty[-1])
    elif spaces and theirs and len(theirs) <= (rules.swaps or RINGS):
        yield Way(spaces[:-1], ALCHEMIST, spaces[-1], theirs)


def _by_search(towers: Towers, seat: int, rules: Rules) -> Iterator[Way]:
    """Try every Farmer chain, shortest first, until one wins with any last stone."""
    chains: dict[Towers, tuple[str, ...]] = {towers: ()}
    for _ in range(COUNTS[FARMER] + 1):
        longer: dict[Towers, tuple[str, ...]] = {}
        for built, farmers in chains.items():
            for space in board.open_spaces(built, seat, rules.capture):
                if space == CENTER or board.controller(after := board.placed(built, seat, FARMER, space)):
                    yield Way(farmers, "", space)
                    return
                if bases := _bases_to_swap(after, seat, rules.swaps or RINGS):
                    yield Way(farmers, ALCHEMIST, space, bases)
                for stone in (WARRIOR, ASSASSIN):
                    if targets := _capturers_to_destroy(after, seat, stone, space):
                        yield Way(farmers, stone, space, targets)
                longer.setdefault(after, (*farmers, space))
            for space in board.reclaim_spaces(built, seat):
                if board.controller(board.placed(built, seat, WARRIOR, space)):
                    yield from (Way(farmers, stone, space) for stone in (WARRIOR, ASSASSIN))
        chains = longer


def _bases_to_swap(towers: Towers, seat: int, most: int) -> tuple[str, ...]:
    """The swaps that would complete control, or none if that cannot be done with so few."""
    bases = tuple(row[0] for row, tower in zip(SPACES, towers, strict=True) if tower.owner != seat)
    return bases if len(bases) <= most and all(tower.owner for tower in towers) else ()


def _capturers_to_destroy(towers: Towers, seat: int, stone: str, space: str) -> tuple[str, ...]:
    """Targets for the stone on this space that would return all the missing towers (rules 7.1.4)."""
    missing = [index for index, tower in enumerate(towers) if tower.owner != seat]
    if any(towers[index].claimant != seat for index in missing):
        return ()
    if stone == ASSASSIN:
        return (SPACES[missing[0]][len(towers[missing[0]].stones) - 1],) if len(missing) == 1 else ()
    # Any stone above the base will do, since the capturing stone falls with it.
    near = {board.WHERE[at][0]: at for at in board.adjacent_stones(towers, space) if board.WHERE[at][1] > 0}
    return tuple(near[index] for index in missing) if all(index in near for index in missing) else ()
