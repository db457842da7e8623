"""What happened, with how the table looked after each event, for a screen to animate."""

from functools import lru_cache

from five_towers.rules import board
from five_towers.rules.board import Towers
from five_towers.rules.events import narrate
from five_towers.rules.json_values import Json
from five_towers.rules.table import Phase, Table
from five_towers.rules.view import View


def log(view: View, since: int = 0) -> list[Json]:
    """The events of a view whose first moment is the one after `since` actions."""
    events, capture = [], view.moments[0].table.rules.capture
    for number, (kind, seat, turn, stones, spaces, other), (_, table, hand) in narrate(
        view.moments, view.seat
    ):
        before = view.moments[number - 1].table if capture else None
        event = {
            "kind": kind,
            "seat": seat,
            "turn": turn,
            "stones": stones,
            "spaces": spaces,
            "other": other,
            "take": take_of(before, spaces[0]) if before and kind == "placed" else None,
            "returns": _given_back(before, table) if before and kind == "fell" else None,
            "at": since + number,
            "after": scene(table, hand),
        }
        events.append(event)
    return events


def scene(table: Table, hand: str | None) -> Json:
    return {
        "towers": towers_of(table.towers),
        "center": table.center,
        "held": table.held,
        "hand": hand,
        "hand_sizes": table.hand_sizes,
        "bag_size": table.bag_size,
    }


@lru_cache(maxsize=256)
def towers_of(towers: Towers) -> list[Json]:
    """One board stands in several events, for every viewer. The result is shared, so do not change it."""
    return [{"owner": owner, "stones": stones, "claimant": claimant} for owner, stones, claimant in towers]


def take_of(table: Table, space: str) -> str | None:
    """Whether a placement here by the seat to act is a capture, a reclaim or the filling of a gap."""
    if space == board.CENTER:
        return None
    tower = table.towers[board.WHERE[space][0]]
    if tower.claimant:
        return "fill" if tower.owner == table.seat else "reclaim"
    return None if tower.owner in (None, table.seat) else "capture"


def returned(before: Towers, after: Towers) -> dict[str, int]:
    """The towers that a fall gives back, and to whom."""
    pairs = zip(board.LETTERS, before, after, strict=True)
    return {letter: new.owner for letter, old, new in pairs if new.owner and new.owner != old.owner}


def _given_back(before: Table, after: Table) -> dict[str, int] | None:
    """The stone that a reclaim destroys returns nothing: the placement has taken the tower."""
    destroying = before.phase in (Phase.WARRIOR, Phase.ASSASSIN)
    return (destroying and returned(before.towers, after.towers)) or None
