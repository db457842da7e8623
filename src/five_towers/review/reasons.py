"""Why a turn is good, in words. Each reason is worked out from the view, so it is true of the position."""

from collections.abc import Sequence

from five_towers.cpu import hand_odds
from five_towers.review.counter import winning_chance
from five_towers.review.lines import Played, play_line
from five_towers.rules import board
from five_towers.rules.actions import LOOK, SKIP, Action, Kind
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import NAMES
from five_towers.rules.table import Phase
from five_towers.rules.view import View
from five_towers.rules.wins import ways_to_win

NOTABLE = 0.03
"""A smaller drop in an opponent's chance to win at once is not worth a mention."""


def reason(view: View, line: Sequence[Action]) -> str:
    played = play_line(view, line)
    if outcome := played.table.outcome:
        how = "by reaching the center" if outcome.reason is Termination.CENTER else "by taking all five bases"
        return f"It wins now, {how}." if outcome.winner else "It ends the game in a draw."
    gain = _gain(view, played)
    return f"It {_deed(view, line, played)}{f', and {gain}' if gain else ''}."


def _deed(view: View, line: Sequence[Action], played: Played) -> str:
    seat, before, after = view._table.seat, view.towers, played.table.towers
    theirs = [index for index, tower in enumerate(before) if tower.owner not in (None, seat)]
    if played.partner:
        got, gave = view.hand_sizes[played.partner - 1], len(played.hand)
        return (
            f"trades {_stones(gave)} for their {got}" if gave else f"takes their {_stones(got)} for nothing"
        )
    if lost := [index for index in theirs if after[index].owner != before[index].owner]:
        if len(lost) > 1:
            return f"costs them towers {' and '.join(board.LETTERS[index] for index in lost)}"
        index, heights = lost[0], sorted(len(before[other].stones) for other in theirs)
        tallest = len(heights) > 1 and len(before[index].stones) > heights[-2]
        tower = "their tallest tower" if tallest else f"their tower {board.LETTERS[index]}"
        return f"takes {tower}" if after[index].owner == seat else f"takes the base from under {tower}"
    if toppled := [space for space in played.fallen if board.WHERE[space][0] in theirs]:
        return f"brings down {len(toppled)} of their stones"
    if line[0].kind is Kind.KEEP:
        return f"adds the {NAMES[line[0].stone]} to your hand"
    if swaps := [action for action in line if action.kind is Kind.SWAP]:
        taken = [board.stone_on(before, action.spaces[0]) for action in swaps]
        return (
            f"swaps for the {NAMES[taken[0]]} on {swaps[0].spaces[0]}"
            if taken[0]
            else "swaps stones with the board"
        )
    grown = [i for i in range(5) if after[i].owner == seat and len(after[i].stones) > len(before[i].stones)]
    looks = "lets you pick a stone from the bag" if LOOK in line else ""
    if grown:
        index = max(grown, key=lambda index: len(after[index].stones))
        letter, height = board.LETTERS[index], len(after[index].stones)
        built = f"raises tower {letter} to {height}" if before[index].owner else f"claims tower {letter}"
        return f"{built}, then {looks}" if looks else built
    owed = played.table.owed if played.table.phase is Phase.DRAW else 0
    if line[0] == SKIP:
        return f"saves your hand and draws {_stones(owed)}" if owed else "saves your hand"
    return looks or (f"ends your turn with a draw of {owed}" if owed else "ends your turn")


def _gain(view: View, played: Played) -> str:
    seat, table = view._table.seat, played.table
    following = seat % view.rules.players + 1
    odds = hand_odds(view, following)
    before = winning_chance(view._table, following, odds)
    after = winning_chance(table, following, {played.hand: 1.0} if played.partner == following else odds)
    if before - after >= NOTABLE:
        return f"cuts their chance to win next turn from {before:.0%} to {after:.0%}"
    if not played.partner and any(
        way.works_with(played.hand) for way in ways_to_win(table.towers, seat, view.rules)
    ):
        return "leaves you holding a win for next turn unless they stop it"
    return ""


def _stones(count: int) -> str:
    return "1 stone" if count == 1 else f"{count} stones"
