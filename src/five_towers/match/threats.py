"""Who could win or take a tower, going by public facts alone."""

from functools import lru_cache

from five_towers.rules import board
from five_towers.rules.board import Towers
from five_towers.rules.json_values import Json
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import ALCHEMIST, ASSASSIN, COUNTS, FARMER, WARRIOR
from five_towers.rules.table import Table
from five_towers.rules.variants import Rules
from five_towers.rules.wins import ways_to_win

Need = tuple[str, Termination, int]
"""One way to win: the particular stones, the kind of win, and how many stones in all."""
Needs = tuple[tuple[Need, ...], ...]
"""For each seat, cheapest first."""
_LAST_STONES = (WARRIOR, ASSASSIN, ALCHEMIST)


def threats(table: Table) -> list[list[Json]]:
    """For each seat, the cheapest hands that would win on its turn, from public facts alone.

    A way is left out if the stones it needs are all on the board.
    """
    if table.outcome:
        return [[] for _ in table.hand_sizes]
    return _described(needs_of(table.towers, table.rules))


@lru_cache(maxsize=4096)
def _described(needs: Needs) -> list[list[Json]]:
    return [
        [{"stones": stones, "others": size - len(stones), "by": by} for stones, by, size in ways]
        for ways in needs
    ]


def exposed(table: Table) -> list[Json]:
    """With capturing: each space on which some seat could capture or reclaim a tower as things stand."""
    if not table.rules.capture or table.outcome:
        return []
    towers = table.towers
    return [
        {
            "seat": seat,
            "space": space,
            "kind": "reclaim" if board.is_reclaim(towers, seat, space) else "capture",
        }
        for seat in table.rules.seats
        for space in board.open_spaces(towers, seat, True) + board.reclaim_spaces(towers, seat)
        if space != board.CENTER and towers[board.WHERE[space][0]].owner not in (None, seat)
    ]


@lru_cache(maxsize=1024)
def needs_of(towers: Towers, rules: Rules) -> Needs:
    """Few of the stones on the board make a difference, nor without capturing does the towers' order."""
    shape = [(owner or 0, len(stones), claimant or 0) for owner, stones, claimant in towers]
    standing = board.stones_on(towers)
    needs = _needs_by_shape(tuple(shape if rules.capture else sorted(shape)), rules)
    scarce = [kind for kind in _LAST_STONES if standing.count(kind) == COUNTS[kind]]
    return _within_reach(needs, COUNTS[FARMER] - standing.count(FARMER), "".join(scarce))


@lru_cache(maxsize=16384)
def _within_reach(needs: Needs, farmers: int, used_up: str) -> Needs:
    return tuple(
        tuple(way for way in ways if way[0].count(FARMER) <= farmers and set(way[0]).isdisjoint(used_up))
        for ways in needs
    )


@lru_cache(maxsize=16384)
def _needs_by_shape(shape: tuple[tuple[int, int, int], ...], rules: Rules) -> Needs:
    towers = tuple(
        board.Tower(
            owner or None,
            FARMER * (height - 2) + board.GAP + FARMER if claimant else FARMER * height,
            claimant or None,
        )
        for owner, height, claimant in shape
    )
    return tuple(
        tuple(
            (FARMER * len(way.farmers) + way.stone, way.reason, way.size)
            for way in ways_to_win(towers, seat, rules)
        )
        for seat in rules.seats
    )
