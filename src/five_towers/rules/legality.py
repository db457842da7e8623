"""What the player to act may do, and in their own words why they may not do anything else."""

from itertools import combinations

from five_towers.rules import board
from five_towers.rules.actions import KEEP, LOOK, PLACE, SKIP, STOP, SWAP, TRADE, Action, Kind, destroy
from five_towers.rules.stones import ASSASSIN, NAMES, WARRIOR, kinds_in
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


# For each phase: the kinds of action that answer it, and what to say to any other.
_EXPECTED = {
    Phase.TURN: ((Kind.PLACE, Kind.SKIP), "a turn starts by placing a stone or skipping"),
    Phase.FARMER: ((Kind.PLACE, Kind.STOP), "your Farmer lets you place one more stone, or you can stop"),
    Phase.WARRIOR: ((Kind.DESTROY, Kind.STOP), "first choose your Warrior's targets, or stop"),
    Phase.SEER: ((Kind.LOOK, Kind.STOP), "first let your Seer look into the bag, or stop"),
    Phase.KEEP: ((Kind.KEEP,), "you must keep one of the stones that your Seer pulled"),
    Phase.MERCHANT: ((Kind.TRADE,), "your Merchant must trade hands with an opponent"),
    Phase.ASSASSIN: ((Kind.DESTROY, Kind.STOP), "first choose your Assassin's target, or stop"),
    Phase.ALCHEMIST: ((Kind.SWAP, Kind.STOP), "your Alchemist can swap a stone, or you can stop"),
}


def refusal(table: Table, hand: str, action: Action) -> str | None:
    """Why the player to act may not take this action, or None if they may."""
    kinds, instead = _EXPECTED[table.phase]
    if action.kind not in kinds:
        return f"no stone is due from the bag: {instead}" if action.kind is Kind.CHANCE else instead
    if action.kind in (Kind.PLACE, Kind.SWAP) and action.stone not in hand:
        if action.stone in table.held:
            return "stones taken from the board join your hand only after the last swap"
        return f"you have no {NAMES[action.stone]} in your hand"
    match action.kind:
        case Kind.PLACE:
            return _bad_placement(table, action.stone, action.spaces[0])
        case Kind.DESTROY:
            return _bad_targets(table, action.spaces)
        case Kind.SWAP:
            return _bad_swap(table, action.spaces[0])
        case Kind.KEEP if action.stone not in table.held:
            return f"your Seer pulled no {NAMES[action.stone]}"
        case Kind.TRADE if action.partner == table.seat:
            return "you cannot trade with yourself"
    return None


def _bad_placement(table: Table, stone: str, space: str) -> str | None:
    towers, seat = table.towers, table.seat
    if space in board.open_spaces(towers, seat, table.rules.capture):
        return None
    if space in board.reclaim_spaces(towers, seat):
        return None if stone in (WARRIOR, ASSASSIN) else "only a Warrior or an Assassin can reclaim a tower"
    if space == board.CENTER:
        return "the center opens only when you own a full tower of five stones"
    index, ring = board.WHERE[space]
    tower, letter, height = towers[index], space[0], len(towers[index].stones)
    if tower.owner is None:
        return f"tower {letter} is empty, so it starts at its base, {letter}0"
    if tower.owner == seat:
        if tower.has(ring):
            return f"there is already a stone on {space}"
        if tower.claimant:
            return f"fill the gap at {letter}{height - 2} before building on tower {letter}"
        return f"the next free space on tower {letter} is {letter}{height}"
    if tower.claimant == seat and ring == height - 2:
        return f"to reclaim tower {letter}, you need a neighbouring tower with a stone on ring {ring}"
    theirs = f"tower {letter} belongs to {'your' if table.rules.players == 2 else 'an'} opponent"
    if not table.rules.capture or tower.claimant:
        return theirs
    if board.can_capture(towers, index, seat):
        return f"{theirs}: to capture it, leave one gap and place on {letter}{height + 1}"
    return f"{theirs}, and you have no neighbouring tower that is two stones taller and has no gap"


def _bad_targets(table: Table, targets: tuple[str, ...]) -> str | None:
    if table.phase is Phase.ASSASSIN and len(targets) > 1:
        return "an Assassin destroys only one stone"
    for space in targets:
        if space == board.CENTER or not board.stone_on(table.towers, space):
            return f"there is no stone on {'the center' if space == board.CENTER else space}"
        if table.phase is Phase.WARRIOR and space not in board.adjacent_stones(table.towers, table.space):
            return f"{space} is not next to your Warrior on {table.space}"
    return None


def _bad_swap(table: Table, space: str) -> str | None:
    if space == board.CENTER:
        return "the Alchemist can never swap into the center"
    if not board.stone_on(table.towers, space):
        return f"there is no stone on {space} to swap with"
    if space == table.space:
        return "the Alchemist cannot swap itself"
    return f"{space} has already been swapped this turn" if space in table.swapped else None
