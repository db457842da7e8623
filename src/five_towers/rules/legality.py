"""What the player to act may do, and why they may not do anything else."""

from itertools import combinations

from five_towers.rules import board
from five_towers.rules.actions import KEEP, LOOK, PLACE, SKIP, STOP, SWAP, TRADE, Action, Kind, destroy
from five_towers.rules.refusals import Refusal, refused
from five_towers.rules.stones import ASSASSIN, WARRIOR, kinds_in
from five_towers.rules.table import Phase, Table


def choices(table: Table, hand: str) -> list[Action]:
    """The legal actions of `table.seat`, who holds this hand. Empty if no player is to act."""
    match table.phase:
        case Phase.TURN:
            return [*_placements(table, hand), SKIP]
        case Phase.FARMER:
            return [*_placements(table, hand), STOP]
        case Phase.WARRIOR:
            near = board.adjacent_stones(table.towers, table.space)
            return [*(destroy(some) for n in range(len(near)) for some in combinations(near, n + 1)), STOP]
        case Phase.SEER:
            return [LOOK, STOP]
        case Phase.KEEP:
            return [KEEP[stone] for stone in kinds_in(table.held)]
        case Phase.MERCHANT:
            return [TRADE[seat] for seat in table.rules.seats if seat != table.seat]
        case Phase.ASSASSIN:
            return [*(destroy([space]) for space in board.occupied(table.towers)), STOP]
        case Phase.ALCHEMIST:
            spaces = table.swappable()
            return [*(SWAP[stone][space] for stone in kinds_in(hand) for space in spaces), STOP]
    return []


def _placements(table: Table, hand: str) -> list[Action]:
    spaces = board.open_spaces(table.towers, table.seat, table.rules.capture)
    gaps = board.reclaim_spaces(table.towers, table.seat) if table.rules.capture else []
    return [
        PLACE[stone][space]
        for stone in kinds_in(hand)
        for space in (spaces + gaps if stone in (WARRIOR, ASSASSIN) else spaces)
    ]


# For each phase: the kinds of action that answer it, and the codes that refuse a draw and any other kind.
_EXPECTED = {
    Phase.TURN: ((Kind.PLACE, Kind.SKIP), "turn_before_draw", "turn_expected"),
    Phase.FARMER: ((Kind.PLACE, Kind.STOP), "farmer_before_draw", "farmer_expected"),
    Phase.WARRIOR: ((Kind.DESTROY, Kind.STOP), "warrior_before_draw", "warrior_expected"),
    Phase.SEER: ((Kind.LOOK, Kind.STOP), "seer_before_draw", "seer_expected"),
    Phase.KEEP: ((Kind.KEEP,), "keep_before_draw", "keep_expected"),
    Phase.MERCHANT: ((Kind.TRADE,), "merchant_before_draw", "merchant_expected"),
    Phase.ASSASSIN: ((Kind.DESTROY, Kind.STOP), "assassin_before_draw", "assassin_expected"),
    Phase.ALCHEMIST: ((Kind.SWAP, Kind.STOP), "alchemist_before_draw", "alchemist_expected"),
}


def refusal(table: Table, hand: str, action: Action) -> Refusal | None:
    """Why the player to act may not take this action, or None if they may."""
    kinds, if_draw, if_other = _EXPECTED[table.phase]
    if action.kind not in kinds:
        return refused(if_draw if action.kind is Kind.CHANCE else if_other)
    if action.kind in (Kind.PLACE, Kind.SWAP) and action.stone not in hand:
        return refused("not_yet_in_hand" if action.stone in table.held else "not_in_hand", stone=action.stone)
    match action.kind:
        case Kind.PLACE:
            return _bad_placement(table, action.stone, action.spaces[0])
        case Kind.DESTROY:
            return _bad_targets(table, action.spaces)
        case Kind.SWAP:
            return _bad_swap(table, action.spaces[0])
        case Kind.KEEP if action.stone not in table.held:
            return refused("not_pulled", stone=action.stone)
        case Kind.TRADE if action.partner == table.seat:
            return refused("trade_with_self")
    return None


def _bad_placement(table: Table, stone: str, space: str) -> Refusal | None:
    towers, seat = table.towers, table.seat
    if space in board.open_spaces(towers, seat, table.rules.capture):
        return None
    if space in board.reclaim_spaces(towers, seat):
        return None if stone in (WARRIOR, ASSASSIN) else refused("reclaim_wrong_stone")
    if space == board.CENTER:
        return refused("center_closed")
    index, ring = board.WHERE[space]
    tower, letter, height = towers[index], space[0], len(towers[index].stones)
    if tower.owner is None:
        return refused("base_first", tower=letter, space=f"{letter}0")
    if tower.owner == seat:
        if tower.has(ring):
            return refused("space_taken", space=space)
        if tower.claimant:
            return refused("gap_first", tower=letter, space=f"{letter}{height - 2}")
        return refused("not_next_space", tower=letter, space=f"{letter}{height}")
    if tower.claimant == seat and ring == height - 2:
        return refused("reclaim_unsupported", tower=letter, ring=ring)
    opponents = table.rules.players - 1
    if not table.rules.capture or tower.claimant:
        return refused("opponents_tower", tower=letter, opponents=opponents)
    if board.can_capture(towers, index, seat):
        return refused("capture_elsewhere", tower=letter, opponents=opponents, space=f"{letter}{height + 1}")
    return refused("capture_unsupported", tower=letter, opponents=opponents)


def _bad_targets(table: Table, targets: tuple[str, ...]) -> Refusal | None:
    if table.phase is Phase.ASSASSIN and len(targets) > 1:
        return refused("too_many_targets")
    for space in targets:
        if space == board.CENTER:
            return refused("target_center")
        if not board.stone_on(table.towers, space):
            return refused("target_empty", space=space)
        if table.phase is Phase.WARRIOR and space not in board.adjacent_stones(table.towers, table.space):
            return refused("target_not_adjacent", space=space, warrior=table.space)
    return None


def _bad_swap(table: Table, space: str) -> Refusal | None:
    if space == board.CENTER:
        return refused("swap_center")
    if not board.stone_on(table.towers, space):
        return refused("swap_empty", space=space)
    if space == table.space:
        return refused("swap_self")
    return refused("swap_repeated", space=space) if space in table.swapped else None
