"""A view as text, for learning programs."""

from five_towers.rules import positions
from five_towers.rules.view import View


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
