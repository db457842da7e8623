"""A view as numbers and as text, for learning programs. docs/research.md gives the layout, which is fixed."""

from math import prod

from five_towers.rules import board, positions
from five_towers.rules.outcome import Outcome
from five_towers.rules.stones import COUNTS, KINDS, TOTAL
from five_towers.rules.table import LAST_TURN, Phase
from five_towers.rules.variants import Rules
from five_towers.rules.view import View

SHAPES = {
    "observer": (3,),
    "turn_of": (3,),
    "phase": (len(Phase),),
    "stones": (5, 5, 7),
    "owners": (5, 3),
    "claimants": (5, 3),
    "resolving": (5, 5),
    "swapped": (5, 5),
    "hand": (6,),
    "face_up": (6,),
    "hand_sizes": (3,),
    "counters": (4,),
}
SIZE = sum(map(prod, SHAPES.values()))
_SEATS = (1, 2, 3)


def features(view: View) -> list[float]:
    """The parts in SHAPES, flattened, each from 0 to 1."""
    table, towers = view.table, view.towers
    parts = [
        *(view.seat == seat for seat in _SEATS),
        *(table.seat == seat for seat in _SEATS),
        *(table.phase is phase for phase in Phase),
        *(
            tower.stones[ring : ring + 1] == kind
            for tower in towers
            for ring in range(5)
            for kind in (*KINDS, board.GAP)
        ),
        *(tower.owner == seat for tower in towers for seat in _SEATS),
        *(tower.claimant == seat for tower in towers for seat in _SEATS),
        *(space == table.space for space in board.WHERE),
        *(space in table.swapped for space in board.WHERE),
        *((view.hand or "").count(kind) / most for kind, most in COUNTS.items()),
        *(table.held.count(kind) / most for kind, most in COUNTS.items()),
        *(size / TOTAL for size in (*table.hand_sizes, 0)[:3]),
        *(table.bag_size / TOTAL, table.turn / LAST_TURN, table.skips / 3, table.owed / board.RINGS),
    ]
    return list(map(float, parts))


def payoffs(outcome: Outcome | None, rules: Rules) -> list[float]:
    """1 for the winner, and the others share -1. All 0 for a draw, or before the end."""
    winner = outcome and outcome.winner
    return [1.0 if seat == winner else -1 / (rules.players - 1) if winner else 0.0 for seat in rules.seats]


def present(view: View) -> str:
    """How things stand, with `?` for each unseen stone."""
    table = view.table
    hands = [view.hand or "" if seat == view.seat else "?" * n for seat, n in enumerate(table.hand_sizes, 1)]
    return " ".join(
        filter(
            None,
            [positions.write_position(table, hands), table.phase, table.space, table.held, *table.swapped],
        )
    )


def recall(view: View) -> str:
    """Everything that the viewer has seen. Two views of dealt games are equal exactly if these are."""
    trades = "".join(f" | {trade.gave or '-'} for {trade.got or '-'}" for trade in view.trades)
    return f"seat {view.seat}: {' '.join(view.history)}{trades}"
