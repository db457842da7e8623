"""What a screen needs in order to hold no rules. Everything here is made from one view."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from five_towers.review.lines import play_line
from five_towers.rules import board, flow
from five_towers.rules.actions import SKIP, Action, Kind
from five_towers.rules.board import Towers
from five_towers.rules.events import narrate
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import ASSASSIN, FARMER, kinds_in
from five_towers.rules.table import LAST_TURN, Phase, Table
from five_towers.rules.variants import Rules
from five_towers.rules.view import View
from five_towers.rules.wins import Way, ways_to_win

Json = dict[str, Any]


def seen(view: View, since: int = 0) -> Json:
    """A view with all that a screen needs, and the log of what came after `since` actions."""
    shown, table = view.to_json(), view._table
    shown.update(
        center=table.center,
        held=table.held,
        log_since=since,
        log=log(view, since),
        previews=previews(view, shown["legal"]),
        threats=threats(table),
        exposed=exposed(table),
    )
    return shown


def drawn_line(view: View, line: Sequence[Action]) -> Json:
    """A way to finish the turn, as marks for the board."""
    puts = {a.spaces[0]: a.stone for a in line if a.kind in (Kind.PLACE, Kind.SWAP)}
    return {"line": list(line), "puts": puts, "falls": play_line(view, line).fallen}


def log(view: View, since: int = 0) -> list[Json]:
    """The events after this many actions of the history, each with how things looked just after it."""
    return [
        {**event._asdict(), "at": since + number, "after": scene(moment.table, moment.hand)}
        for number, event, moment in narrate(view._moments[since:], view.seat)
    ]


def scene(table: Table, hand: str | None) -> Json:
    return {
        "towers": [{"owner": o, "stones": s, "claimant": c} for o, s, c in table.towers],
        "center": table.center,
        "held": table.held,
        "hand": hand,
        "hand_sizes": table.hand_sizes,
        "bag_size": table.bag_size,
    }


def previews(view: View, legal: list[Action]) -> Json | None:
    """What the legal actions would do."""
    if not legal:
        return None
    table, bag = view._table, view.bag_size
    found: Json = {
        "space": table.space or None,
        "falls": {},
        "wins": [],
        "ends": None,
        "swaps_left": None,
        "takes": {},
    }
    owed = 0 if table.phase in (Phase.ASSASSIN, Phase.ALCHEMIST, Phase.MERCHANT) else flow.PLACE_DRAW
    draws = {"stop": min(owed, bag)}
    if table.phase in (Phase.TURN, Phase.FARMER):
        draws |= {stone: min(flow.draw_for(stone), bag) for stone in kinds_in(view.hand or "")}
        if any(not way.farmers and not way.targets for way in _ways(table, table.seat)):
            found["wins"] = [action for action in legal if _wins(table, action)]
        if table.rules.capture:
            found["takes"] = _takes(table, legal)
    if table.phase is Phase.TURN:
        draws["skip"] = min(flow.SKIP_DRAW, bag)
        if not bag and (ending := flow.advance(table, SKIP).outcome):
            found["ends"] = ending.reason
        elif table.turn == LAST_TURN:
            found["ends"] = Termination.TURN_LIMIT
    elif table.phase is Phase.KEEP:
        draws["stop"] = min(owed, bag + len(table.held) - 1)
    elif table.phase is Phase.ALCHEMIST and table.rules.swaps:
        found["swaps_left"] = table.rules.swaps - len(table.swapped)
    for action in legal:
        if action.spaces and found["takes"].get(action.spaces[0]) == "reclaim":
            draws[str(action)] = 1 if action.stone == ASSASSIN else min(flow.PLACE_DRAW, bag + 1)
        if action.kind is Kind.DESTROY:
            falls = found["falls"][str(action)] = board.falling(table.towers, action.spaces)
            by_assassin = board.stone_on(table.towers, table.space) == ASSASSIN
            draws[str(action)] = len(falls) if by_assassin else min(owed, bag + len(falls))
    return found | {"draws": draws}


def _takes(table: Table, legal: list[Action]) -> dict[str, str]:
    """The open spaces that capture a tower, reclaim one or fill a gap."""
    takes = {}
    for space in {space for action in legal for space in action.spaces} - {board.CENTER}:
        tower = table.towers[board.WHERE[space][0]]
        if tower.claimant:
            takes[space] = "fill" if tower.owner == table.seat else "reclaim"
        elif tower.owner not in (None, table.seat):
            takes[space] = "capture"
    return dict(sorted(takes.items()))


def _wins(table: Table, action: Action) -> bool:
    outcome = flow.advance(table, action).outcome if action.kind is Kind.PLACE else None
    return bool(outcome and outcome.winner)


def threats(table: Table) -> list[list[Json]]:
    """For each seat, the cheapest hands that would win on its turn, from public facts alone.

    A way is left out if the stones it needs are all on the board, and is not `possible` if the
    seat holds too few stones.
    """
    hidden = table.face_down() + table.held
    found = []
    for seat, size in enumerate(table.hand_sizes, 1):
        ways = [way for way in _ways(table, seat) if way.works_with(hidden)] if not table.outcome else []
        found.append([_need(way, size) for way in ways])
    return found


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


def _need(way: Way, hand_size: int) -> Json:
    stones = FARMER * len(way.farmers) + way.stone
    return {
        "stones": stones,
        "others": way.size - len(stones),
        "by": way.reason,
        "possible": way.size <= hand_size,
    }


def _ways(table: Table, seat: int) -> tuple[Way, ...]:
    return _ways_by_shape(tuple([(o, len(s), c) for o, s, c in table.towers]), seat, table.rules)


@lru_cache(maxsize=16384)
def _ways_by_shape(
    shape: tuple[tuple[int | None, int, int | None], ...], seat: int, rules: Rules
) -> tuple[Way, ...]:
    """Which stones stand on the board makes no difference, so far more boards share an answer."""
    towers: Towers = tuple(
        board.Tower(
            owner, FARMER * (height - 2) + board.GAP + FARMER if claimant else FARMER * height, claimant
        )
        for owner, height, claimant in shape
    )
    return ways_to_win(towers, seat, rules)
