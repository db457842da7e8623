"""From a kernel state back to the referee's: the reverse of codec.encode."""

from five_towers.cpu.kernel.codec import unpacked
from five_towers.cpu.kernel.layout import Record
from five_towers.rules import board
from five_towers.rules.state import State
from five_towers.rules.stones import KINDS, UNSEEN
from five_towers.rules.table import Phase, Table
from five_towers.rules.variants import Rules

_LETTERS = (*KINDS, UNSEEN, board.GAP)
_SPACES = tuple(board.WHERE)


def decode(s: Record, rules: Rules) -> State:
    """For a game that is not over. The kernel keeps no order of swaps, so they come in that of the spaces."""
    towers = tuple(
        board.Tower(
            owner + 1 or None,
            "".join(_LETTERS[stones >> 3 * ring & 7] for ring in range(height)),
            claimant + 1 or None,
        )
        for owner, stones, height, claimant in zip(
            *(s[field].tolist() for field in ("owner", "stones", "height", "claimant")), strict=True
        )
    )
    table = Table(
        rules,
        towers,
        hand_sizes=tuple(s["sizes"][: rules.players].tolist()),
        bag_size=int(s["bag_size"]),
        seat=int(s["seat"]) + 1,
        turn=int(s["turn"]),
        skips=int(s["skips"]),
        phase=list(Phase)[s["phase"]],
        space=_SPACES[s["space"]] if s["space"] >= 0 else "",
        owed=int(s["owed"]),
        held=unpacked(int(s["held"])),
        swapped=tuple(space for bit, space in enumerate(_SPACES) if int(s["swapped"]) >> bit & 1),
    )
    return State(table, tuple(map(unpacked, s["hands"][: rules.players].tolist())))
