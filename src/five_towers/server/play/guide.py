"""What a screen needs in order to hold no rules. Everything here is made from one view."""

from functools import lru_cache
from typing import Any

import orjson

from five_towers.rules import board, flow
from five_towers.rules.actions import SKIP, Action, Kind
from five_towers.rules.board import Towers
from five_towers.rules.events import narrate
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import ALCHEMIST, ASSASSIN, COUNTS, FARMER, WARRIOR, kinds_in
from five_towers.rules.table import LAST_TURN, Phase, Table
from five_towers.rules.variants import Rules
from five_towers.rules.view import View
from five_towers.rules.wins import ways_to_win

Json = dict[str, Any]
Need = tuple[str, Termination, int]
"""One way to win: the particular stones, the kind of win, and how many stones in all."""
Needs = tuple[tuple[Need, ...], ...]
"""For each seat, cheapest first."""
_LAST_STONES = (WARRIOR, ASSASSIN, ALCHEMIST)
_PLACING = frozenset((Phase.TURN, Phase.FARMER))
_AFTER_RARE = frozenset((Phase.ASSASSIN, Phase.ALCHEMIST, Phase.MERCHANT))


def public(view: View) -> Json:
    """What a screen needs that is the same for every seat."""
    table = view.table
    shown = view.public_json()
    shown.update(center=table.center, held=table.held, threats=threats(table), exposed=exposed(table))
    return shown


def own(view: View, since: int = 0) -> Json:
    """The rest, with the log of what came after `since` actions."""
    shown = view.own_json()
    shown["log_since"], shown["log"] = since, log(view, since)
    shown["previews"] = previews(view, shown["legal"])
    return shown


def log(view: View, since: int = 0) -> list[Json]:
    """The events after this many actions of the history, each with how things looked just after it."""
    return [
        {
            "kind": kind,
            "seat": seat,
            "turn": turn,
            "stones": stones,
            "spaces": spaces,
            "other": other,
            "at": since + number,
            "after": scene(table, hand),
        }
        for number, (kind, seat, turn, stones, spaces, other), (_, table, hand) in narrate(
            view.moments[since:], view.seat
        )
    ]


def scene(table: Table, hand: str | None) -> Json:
    return {
        "towers": _encoded(table.towers),
        "center": table.center,
        "held": table.held,
        "hand": hand,
        "hand_sizes": table.hand_sizes,
        "bag_size": table.bag_size,
    }


@lru_cache(maxsize=1024)
def _encoded(towers: Towers) -> orjson.Fragment:
    """One board stands in several events, for every viewer."""
    return orjson.Fragment(orjson.dumps([{"owner": o, "stones": s, "claimant": c} for o, s, c in towers]))


def previews(view: View, legal: list[Action]) -> Json | None:
    """What the legal actions would do."""
    if not legal:
        return None
    table = view.table
    phase, bag = table.phase, table.bag_size
    found: Json = {
        "space": table.space or None,
        "falls": {},
        "returns": {},
        "wins": [],
        "ends": None,
        "swaps_left": None,
        "takes": {},
    }
    owed = 0 if phase in _AFTER_RARE else flow.PLACE_DRAW
    draws = found["draws"] = {"stop": min(owed, bag)}
    if phase in _PLACING:
        draws.update({stone: min(flow.draw_for(stone), bag) for stone in kinds_in(view.hand or "")})
        cheapest = _needs(table.towers, table.rules)[table.seat - 1]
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
    else:
        for action in legal:
            if action.kind is Kind.DESTROY:
                falls = found["falls"][str(action)] = board.falling(table.towers, action.spaces)
                draws[str(action)] = min(owed, bag + len(falls)) if owed else len(falls)
                if table.rules.capture and (towers := _returned(table.towers, action)):
                    found["returns"][str(action)] = towers
    return found


def _returned(towers: Towers, action: Action) -> dict[str, int]:
    pairs = zip(board.LETTERS, towers, board.destroyed(towers, action.spaces), strict=True)
    return {letter: new.owner for letter, old, new in pairs if new.owner and new.owner != old.owner}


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


def threats(table: Table) -> list[orjson.Fragment]:
    """For each seat, the cheapest hands that would win on its turn, from public facts alone.

    A way is left out if the stones it needs are all on the board, and is not `possible` if the
    seat holds too few stones.
    """
    if table.outcome:
        return [_encoded_needs((), 0) for _ in table.hand_sizes]
    needs, sizes = _needs(table.towers, table.rules), table.hand_sizes
    return list(map(_encoded_needs, needs, sizes))


@lru_cache(maxsize=4096)
def _encoded_needs(needs: tuple[Need, ...], hand_size: int) -> orjson.Fragment:
    ways = [
        {"stones": stones, "others": size - len(stones), "by": by, "possible": size <= hand_size}
        for stones, by, size in needs
    ]
    return orjson.Fragment(orjson.dumps(ways))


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
def _needs(towers: Towers, rules: Rules) -> Needs:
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
