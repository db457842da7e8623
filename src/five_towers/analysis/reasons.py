"""Why a turn is good, as facts. Each is worked out from the view, so it is true of the position.

Reviews are stored in this form, so a code keeps its meaning and its fields. words/reasons.py has a
sentence for each.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from five_towers.analysis.counter import winning_chance
from five_towers.analysis.lines import Played, play_line
from five_towers.cpu import hand_odds
from five_towers.rules import board
from five_towers.rules.actions import LOOK, SKIP, Action, Kind
from five_towers.rules.outcome import Termination
from five_towers.rules.stones import ALCHEMIST, ASSASSIN, FARMER, all_but
from five_towers.rules.table import LAST_TURN, Phase
from five_towers.rules.view import View
from five_towers.rules.wins import ways_to_win

Fact = dict[str, Any]
"""A `code`, and the fields that go with it. It is fit for JSON."""

NOTABLE = 0.03
"""A smaller drop in an opponent's chance to win at once is not worth a mention."""
MOST_FACTS = 3
CERTAIN = 1e-9


def reason(view: View, line: Sequence[Action], best: bool = True) -> list[Fact]:
    """What this line does, the weightiest first, and then what follows from it. `best` if none is better."""
    played = play_line(view, line)
    if outcome := played.table.outcome:
        if outcome.winner != view.seat:
            return [_fact("loses_by_control" if outcome.winner else "ends_in_draw")]
        return [_fact("wins_by_center" if outcome.reason is Termination.CENTER else "wins_by_control")]
    deeds = chain(_attacks(view, played), _building(view, played), _for_the_hand(view, line, played))
    gain = _gain(view, played, best) or _for_the_bag(view, played)
    return (list(islice(deeds, MOST_FACTS - len(gain))) or [_quietly(line, played)]) + gain


def _fact(code: str, **fields: object) -> Fact:
    return {"code": code, **fields}


def _attacks(view: View, played: Played) -> Iterator[Fact]:
    seat, before, after = view.seat, view.towers, played.table.towers
    theirs = [index for index, tower in enumerate(before) if tower.owner not in (None, seat)]
    heights = sorted(len(before[index].stones) for index in theirs)
    taken = [index for index in theirs if after[index].owner == seat]
    razed = [index for index in theirs if not after[index].owner]
    for indexes, code, if_tallest in (
        (taken, "takes", "takes_tallest"),
        (razed, "destroys", "destroys_tallest"),
    ):
        if len(indexes) == 1 and len(heights) > 1 and len(before[indexes[0]].stones) > heights[-2]:
            yield _fact(if_tallest, tower=board.LETTERS[indexes[0]])
        elif indexes:
            yield _fact(code, towers=_letters(indexes))
    kept = [index for index in theirs if index not in taken + razed]
    if toppled := sum(board.WHERE[space][0] in kept for space in played.fallen):
        yield _fact("topples", stones=toppled)


def _building(view: View, played: Played) -> Iterator[Fact]:
    before, after = view.towers, played.table.towers
    mine = [index for index, tower in enumerate(after) if tower.owner == view.seat]
    if claimed := [index for index in mine if not before[index].owner]:
        yield _fact("claims", towers=_letters(claimed))
    for index in sorted(mine, key=lambda index: -len(after[index].stones)):
        old, new = before[index], after[index]
        level = len(new.stones) == len(old.stones)
        if old.owner in (None, view.seat) and len(new.stones) > max(1, len(old.stones)):
            yield _fact("raises", tower=board.LETTERS[index], height=len(new.stones))
        elif old.owner == view.seat and old.claimant and not new.claimant and level:
            yield _fact("fills_gap", tower=board.LETTERS[index])


def _for_the_hand(view: View, line: Sequence[Action], played: Played) -> Iterator[Fact]:
    if played.partner:
        got, gave = view.hand_sizes[played.partner - 1], len(played.hand)
        if got:
            yield _fact("trades", gave=gave, got=got) if gave else _fact("takes_hand", stones=got)
        elif gave:
            yield _fact("gives_hand", stones=gave)
    if len(played.taken) == 1:
        yield _fact("picks_up_one", stone=played.taken)
    elif played.taken:
        yield _fact("picks_up", stones=len(played.taken))
    if line[0].kind is Kind.KEEP:
        yield _fact("keeps", stone=line[0].stone)
    if LOOK in line:
        yield _fact("looks")
    if own := _own_fallen(view, played):
        yield _fact("returns", stones=len(own))
    by_assassin = view.table.phase is Phase.ASSASSIN or any(action.stone == ASSASSIN for action in line)
    if played.fallen and by_assassin:
        yield _fact("draws", stones=played.table.owed)


def _quietly(line: Sequence[Action], played: Played) -> Fact:
    if played.table.phase is Phase.DRAW:
        return _fact(
            "skips_and_draws" if line[0] == SKIP else "ends_turn_and_draws", stones=played.table.owed
        )
    return _fact("skips" if line[0] == SKIP else "ends_turn")


def _gain(view: View, played: Played, best: bool) -> list[Fact]:
    """At most one."""
    seat, table, players = view.table.seat, played.table, view.rules.players
    following = seat % players + 1
    odds = hand_odds(view, following)
    before = winning_chance(view.table, following, odds)
    after = winning_chance(table, following, {played.hand: 1.0} if played.partner == following else odds)
    if before - after >= NOTABLE and view.turn < LAST_TURN:
        code = "cuts_their_chance" if players == 2 else "cuts_next_players_chance"
        return [_fact(code, before=round(100 * before), after=round(100 * after))]
    if after > 1 - CERTAIN and view.turn < LAST_TURN:
        return [_fact("cannot_stop_win" if best else "allows_win")]
    holds_win = any(way.works_with(played.hand) for way in ways_to_win(table.towers, seat, view.rules))
    if holds_win and not played.partner and view.turn + players <= LAST_TURN:
        return [_fact("threatens_win")]
    return []


def _own_fallen(view: View, played: Played) -> str:
    """The player's own stones that the line destroys."""
    owners = {space: view.towers[board.WHERE[space][0]].owner for space in played.fallen}
    return "".join(
        stone
        for space, stone in zip(played.fallen, played.fallen_stones, strict=True)
        if owners[space] in (None, view.seat)
    )


def _for_the_bag(view: View, played: Played) -> list[Fact]:
    """What is gained by destroying one's own stones, when it is nothing on the board. At most one."""
    own, table = _own_fallen(view, played), played.table
    if not own:
        return []
    owed = table.owed if table.phase is Phase.DRAW else 0
    if owed and (stone := next((kind for kind in (ALCHEMIST, FARMER, ASSASSIN) if kind in own), None)):
        return [_fact("recycles", stone=stone, chance=round(100 * owed / table.bag_size))]
    if owed > view.bag_size:
        return [_fact("refills_bag", stones=owed)]
    unseen = all_but(view.table.face_up() + (view.hand or ""))
    return [_fact("thins_bag" if FARMER in unseen or ALCHEMIST in unseen else "keeps_room")]


def _letters(indexes: Sequence[int]) -> list[str]:
    return [board.LETTERS[index] for index in indexes]
