"""Why a turn is good, in words. Each reason is worked out from the view, so it is true of the position."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from five_towers.analysis.counter import winning_chance
from five_towers.analysis.lines import Played, play_line
from five_towers.analysis.wording import listed, stones
from five_towers.cpu import hand_odds
from five_towers.rules import board
from five_towers.rules.actions import LOOK, SKIP, Action, Kind
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import ASSASSIN, NAMES
from five_towers.rules.table import LAST_TURN, Phase
from five_towers.rules.view import View
from five_towers.rules.wins import ways_to_win

NOTABLE = 0.03
"""A smaller drop in an opponent's chance to win at once is not worth a mention."""
MOST_DEEDS = 3


def reason(view: View, line: Sequence[Action]) -> str:
    played = play_line(view, line)
    if outcome := played.table.outcome:
        if outcome.winner != view.seat:
            return "It gives them all five bases." if outcome.winner else "It ends the game in a draw."
        how = "by reaching the center" if outcome.reason is Termination.CENTER else "by taking all five bases"
        return f"It wins now, {how}."
    deeds = chain(_attacks(view, played), _building(view, played), _for_the_hand(view, line, played))
    gain = _gain(view, played)
    told = listed(list(islice(deeds, MOST_DEEDS - bool(gain))) or [_quietly(line, played)])
    return f"It {told}. That {gain}." if gain else f"It {told}."


def _attacks(view: View, played: Played) -> Iterator[str]:
    seat, before, after = view.seat, view.towers, played.table.towers
    theirs = [index for index, tower in enumerate(before) if tower.owner not in (None, seat)]
    heights = sorted(len(before[index].stones) for index in theirs)

    def named(indexes: list[int]) -> str:
        tallest = len(indexes) == 1 and len(heights) > 1 and len(before[indexes[0]].stones) > heights[-2]
        return "their tallest tower" if tallest else f"their {_towers(indexes)}"

    if taken := [index for index in theirs if after[index].owner == seat]:
        yield f"takes {named(taken)}"
    if razed := [index for index in theirs if not after[index].owner]:
        yield f"destroys the {'base' if len(razed) == 1 else 'bases'} under {named(razed)}"
    kept = [index for index in theirs if index not in taken + razed]
    if toppled := sum(board.WHERE[space][0] in kept for space in played.fallen):
        yield f"brings down {stones(toppled)} of theirs"


def _building(view: View, played: Played) -> Iterator[str]:
    before, after = view.towers, played.table.towers
    mine = [index for index, tower in enumerate(after) if tower.owner == view.seat]
    if claimed := [index for index in mine if not before[index].owner]:
        yield f"claims {_towers(claimed)}"
    raised = False
    for index in sorted(mine, key=lambda index: -len(after[index].stones)):
        old, new = before[index], after[index]
        level = len(new.stones) == len(old.stones)
        if old.owner in (None, view.seat) and len(new.stones) > max(1, len(old.stones)):
            tower = "it" if claimed == [index] and not raised else _towers([index])
            raised = True
            yield f"raises {tower} to {stones(len(new.stones))}"
        elif old.owner == view.seat and old.claimant and not new.claimant and level:
            raised = True
            yield f"fills the gap in {_towers([index])}"


def _for_the_hand(view: View, line: Sequence[Action], played: Played) -> Iterator[str]:
    if played.partner:
        got, gave = view.hand_sizes[played.partner - 1], len(played.hand)
        if got:
            yield f"trades {stones(gave)} for their {got}" if gave else f"takes their hand of {stones(got)}"
        elif gave:
            yield f"gives them {stones(gave)}"
    if played.taken:
        name = NAMES[played.taken[0]]
        one = f"{'an' if name[0] == 'A' else 'a'} {name}"
        yield f"picks up {one if len(played.taken) == 1 else stones(len(played.taken))} from the board"
    if line[0].kind is Kind.KEEP:
        yield f"adds the {NAMES[line[0].stone]} to your hand"
    if LOOK in line:
        yield "lets you pick a stone from the bag"
    if own := sum(view.towers[board.WHERE[space][0]].owner in (None, view.seat) for space in played.fallen):
        yield f"returns {stones(own)} of yours to the bag"
    by_assassin = view.table.phase is Phase.ASSASSIN or any(action.stone == ASSASSIN for action in line)
    if played.fallen and by_assassin:
        yield f"draws {stones(played.table.owed)}"


def _quietly(line: Sequence[Action], played: Played) -> str:
    owed = played.table.owed if played.table.phase is Phase.DRAW else 0
    deed = "saves your hand" if line[0] == SKIP else "ends your turn"
    return f"{deed} and draws {stones(owed)}" if owed else deed


def _gain(view: View, played: Played) -> str:
    seat, table, players = view.table.seat, played.table, view.rules.players
    following = seat % players + 1
    odds = hand_odds(view, following)
    before = winning_chance(view.table, following, odds)
    after = winning_chance(table, following, {played.hand: 1.0} if played.partner == following else odds)
    if before - after >= NOTABLE and view.turn < LAST_TURN:
        whose = "their" if players == 2 else "the next player's"
        return f"cuts {whose} chance to win next turn from {before:.0%} to {after:.0%}"
    holds_win = any(way.works_with(played.hand) for way in ways_to_win(table.towers, seat, view.rules))
    if holds_win and not played.partner and view.turn + players <= LAST_TURN:
        return "leaves you a win next turn, unless they stop it"
    return ""


def _towers(indexes: Sequence[int]) -> str:
    return f"{'tower' if len(indexes) == 1 else 'towers'} {listed([board.LETTERS[i] for i in indexes])}"
