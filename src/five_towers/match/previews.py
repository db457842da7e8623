"""What each legal action would do, so that a screen needs no rules. All of it is made from one view."""

from five_towers.match.scenes import returned, take_of
from five_towers.match.threats import needs_of
from five_towers.rules import board, flow
from five_towers.rules.actions import SKIP, Action, Kind
from five_towers.rules.json_values import Json
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import ASSASSIN, kinds_in
from five_towers.rules.table import LAST_TURN, Phase, Table
from five_towers.rules.view import View
from five_towers.rules.wins import winning_line

_PLACING = frozenset((Phase.TURN, Phase.FARMER))
_AFTER_RARE = frozenset((Phase.ASSASSIN, Phase.ALCHEMIST, Phase.MERCHANT))


def previews(view: View, legal: list[Action]) -> Json:
    """For the view of the seat to act."""
    table = view.table
    phase, bag = table.phase, table.bag_size
    found: Json = {
        "space": table.space or None,
        "falls": {},
        "returns": {},
        "wins": [],
        "ends": None,
        "swaps_left": None,
        "swaps": None,
        "takes": {},
    }
    owed = 0 if phase in _AFTER_RARE else flow.PLACE_DRAW
    draws = found["draws"] = {"stop": min(owed, bag)}
    if phase in _PLACING:
        draws.update({stone: min(flow.draw_for(stone), bag) for stone in kinds_in(view.hand or "")})
        cheapest = needs_of(table.towers, table.rules)[table.seat - 1]
        if cheapest and cheapest[0][2] == 1:
            found["wins"] = [action for action in legal if _wins(table, action)]
        if table.rules.capture:
            found["takes"] = _takes(table, legal)
            for action in legal:
                if action.spaces and found["takes"].get(action.spaces[0]) == "reclaim":
                    draws[str(action)] = 1 if action.stone == ASSASSIN else min(owed, bag + 1)
        if phase is Phase.TURN:
            draws["skip"] = min(flow.SKIP_DRAW, bag)
            if not bag and (ending := flow.advance(table, SKIP).outcome):
                found["ends"] = ending.reason
            elif table.turn == LAST_TURN:
                found["ends"] = Termination.TURN_LIMIT
    elif phase is Phase.KEEP:
        draws["stop"] = min(owed, bag + len(table.held) - 1)
    elif phase is Phase.ALCHEMIST:
        found["swaps_left"] = table.rules.swaps and table.rules.swaps - len(table.swapped)
        found["swaps"] = _swaps(table, view.hand or "")
    else:
        for action in legal:
            if action.kind is Kind.DESTROY:
                falls = found["falls"][str(action)] = board.falling(table.towers, action.spaces)
                draws[str(action)] = min(owed, bag + len(falls)) if owed else len(falls)
                if table.rules.capture and (
                    towers := returned(table.towers, board.destroyed(table.towers, action.spaces))
                ):
                    found["returns"][str(action)] = towers
    return found


def _swaps(table: Table, hand: str) -> Json:
    """Enough to arrange several swaps before sending any."""
    spaces = table.swappable()
    limit = table.rules.swaps - len(table.swapped) if table.rules.swaps else len(spaces)
    theirs = [
        row[0] for row, tower in zip(board.SPACES, table.towers, strict=True) if tower.owner != table.seat
    ]
    line = winning_line(table, hand)
    return {
        "most": min(len(hand), len(spaces), limit),
        "takes": [space for space in theirs if space in spaces],
        "wins": line and [swap.spaces[0] for swap in line],
    }


def _takes(table: Table, legal: list[Action]) -> dict[str, str]:
    """The open spaces that capture a tower, reclaim one or fill a gap."""
    spaces = sorted({space for action in legal for space in action.spaces})
    return {space: take for space in spaces if (take := take_of(table, space))}


def _wins(table: Table, action: Action) -> bool:
    outcome = flow.advance(table, action).outcome if action.kind is Kind.PLACE else None
    return bool(outcome and outcome.winner)
