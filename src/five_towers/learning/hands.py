"""Puzzles of memory and counting: after these turns, which stones must the opponent hold?

scripts/mine_puzzles.py writes hands.txt.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, pairwise
from typing import ClassVar, Literal, NamedTuple

from five_towers.learning.exercises import Judgement, rows_of
from five_towers.rules import flow
from five_towers.rules.actions import Kind
from five_towers.rules.game import Game
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.stones import KINDS, UNSEEN, all_but, in_order, kinds_in, without
from five_towers.rules.table import Phase
from five_towers.rules.view import View


class Clue(NamedTuple):
    """Stones that were seen to enter the opponent's hand, or to leave it again."""

    turn: int
    how: Literal["kept", "traded", "took", "spent"]
    stones: str


@dataclass(frozen=True)
class HandPuzzle:
    position: str
    actions: tuple[str, ...]
    """With every draw. The solver is the seat to act after them."""
    answer: str
    rating: int
    goal: ClassVar[Literal["hand"]] = "hand"
    themes: ClassVar[tuple[str, ...]] = ("hand",)

    def game(self) -> Game:
        return Game.replay(self.actions, position=self.position)

    def judge(self, stones: str) -> Judgement:
        """A wrong answer is shown a hand that fits all that was seen, or else the stones that it left out."""
        game = self.game()
        view = game.view(game.state.to_act)
        facts = {"answer": self.answer, "clues": clues(view)[1]}
        if in_order(stones) == self.answer:
            return Judgement("solved", "hand_read", facts)
        if not lacking(stones, self.answer):
            return Judgement("wrong", "hand_short", facts | {"stones": lacking(self.answer, stones)})
        real = game.state.hands[2 - game.state.table.seat]
        hand = next(hand for hand in (real, *sorted(possible_hands(view))) if lacking(stones, hand))
        unsure = in_order("".join(stone for stone in stones if stone in lacking(stones, hand)))
        return Judgement("wrong", "hand_unsure", facts | {"stones": unsure, "hand": hand})


def lacking(wanted: str, hand: str) -> str:
    """The wanted stones that are not in this hand."""
    return in_order("".join((Counter(wanted) - Counter(hand)).elements()))


def certain(view: View) -> str:
    """The stones that are in every hand that the opponent could hold."""
    hands = possible_hands(view)
    return "".join(kind * min(hand.count(kind) for hand in hands) for kind in KINDS)


def possible_hands(view: View) -> set[str]:
    """Every hand that the other of two players could hold, given all that this view has seen."""
    _, table, own = view.moments[0]
    pool, size = all_but(table.face_up() + (own or "")), table.hand_sizes[2 - (view.seat or 1)]
    hands = {hand for hand in map("".join, combinations_with_replacement(KINDS, size)) if _within(hand, pool)}
    for (_, table, own), (action, after, _) in pairwise(view.moments):
        assert action
        own = own or ""
        if flow.trade_partner(table, action, after):
            hands = {without(own, action.stone) if table.seat == view.seat else own}
            continue
        pool = all_but(table.face_up() + own)
        if action.stone == UNSEEN:
            hands = {in_order(hand + kind) for hand in hands for kind in _kinds_left(pool, hand)}
        elif action.kind is Kind.CHANCE:
            hands = {hand for hand in hands if action.stone in _kinds_left(pool, hand)}
        elif table.seat != view.seat:
            needed = action.stone if action.kind in (Kind.PLACE, Kind.SWAP) else ""
            hands = {flow.hand_after(table, action, after, hand) for hand in hands if needed in hand}
    return hands


def _within(hand: str, pool: str) -> bool:
    return all(hand.count(kind) <= pool.count(kind) for kind in kinds_in(hand))


def _kinds_left(pool: str, hand: str) -> Iterator[str]:
    return (kind for kind in KINDS if pool.count(kind) > hand.count(kind))


def clues(view: View) -> tuple[str, list[Clue]]:
    """What a player who only remembers knows of the other hand, and how. A trade makes older clues void."""
    known, found, other = Knowledge(), list[Clue](), 2 - (view.seat or 1)
    for before, now in pairwise(view.moments):
        assert now.action
        had, known = known.hands[other], known.after(before, now, view.seat)
        has, table = known.hands[other], before.table
        if flow.trade_partner(table, now.action, now.table):
            found = [Clue(table.turn, "traded", has)] if has else []
            continue
        spends = table.seat != view.seat and now.action.kind in (Kind.PLACE, Kind.SWAP)
        spent = now.action.stone if spends and now.action.stone in had else ""
        if spent:
            _add(found, Clue(table.turn, "spent", spent))
        if gained := lacking(has, had.replace(spent, "", 1)):
            _add(found, Clue(table.turn, "kept" if table.phase is Phase.KEEP else "took", gained))
    return known.hands[other], found


def _add(found: list[Clue], clue: Clue) -> None:
    if found and found[-1][:2] == clue[:2]:
        clue = clue._replace(stones=in_order(found.pop().stones + clue.stones))
    found.append(clue)


@cache
def hand_puzzles() -> tuple[HandPuzzle, ...]:
    """A puzzle's number is its place, from 1."""
    return tuple(
        HandPuzzle(position, tuple(actions.split()), answer, int(rating))
        for rating, position, actions, answer in rows_of("hands.txt")
    )
