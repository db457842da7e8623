"""Imagining a whole game that fits one view, by drawing its hidden stones backwards from the odds."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from five_towers.cpu.kernel import belief, codec
from five_towers.cpu.kernel.belief import Belief
from five_towers.cpu.kernel.layout import Array
from five_towers.cpu.odds import worlds_of
from five_towers.rules import flow
from five_towers.rules.actions import DRAW, Action, Kind
from five_towers.rules.stones import KINDS, UNSEEN
from five_towers.rules.view import View


def sampled_history(view: View, uniform: Callable[[], float]) -> list[Action]:
    """The history of a dealt game, with a stone for each `+?`. The hands that result follow `hand_odds`."""
    history, moments, odds = list(view.history), view.moments, _odds_along(view)
    world = _pick(odds[len(history)].items(), uniform())
    hands = [world >> 18 * place & belief.HAND for place in range(3)]
    for at in reversed(range(len(history))):
        action, table, after = history[at], moments[at].table, moments[at + 1].table
        mover = table.seat - 1
        if partner := flow.trade_partner(table, action, after):
            hands[mover], hands[partner - 1] = hands[partner - 1], hands[mover]
        if action.stone == UNSEEN:
            # Each stone is as likely as the world without it, times its copies in that world's bag.
            world = sum(hand << 18 * place for place, hand in enumerate(hands))
            held, pool = codec.unpacked(hands[mover]), table.face_down()
            dealt = "".join(map(codec.unpacked, hands))
            weights = [
                (
                    number,
                    odds[at].get(world - (codec.packed(kind) << 18 * mover), 0)
                    * (pool.count(kind) - dealt.count(kind) + 1),
                )
                for number, kind in enumerate(KINDS)
                if kind in held
            ]
            action = history[at] = DRAW[KINDS[_pick(weights, uniform())]]
        spent = action.stone if action.kind in (Kind.PLACE, Kind.SWAP) else ""
        hands[mover] += codec.packed(spent) - codec.packed(flow.hand_after(table, action, after, spent))
    return history


@lru_cache(maxsize=4)
def _odds_along(view: View) -> dict[int, dict[int, float]]:
    """The odds before each unseen draw, and now. A search asks about one view many times."""
    odds = {}

    def follow(states: Array, actions: Array, viewer: int, most: int, rngs: Array) -> Belief:
        for at in [*(at for at, action in enumerate(view.history) if action.stone == UNSEEN), len(actions)]:
            worlds, weights = belief.follow(states, actions[:at], viewer, most, rngs.copy())
            odds[at] = dict(zip(worlds.tolist(), weights.tolist(), strict=True))
        return worlds, weights

    worlds_of(view, follow=follow)
    return odds


def _pick(options: Iterable[tuple[int, float]], uniform: float) -> int:
    possible = [(option, weight) for option, weight in options if weight]
    point = uniform * sum(weight for _, weight in possible)
    for option, weight in possible:
        if (point := point - weight) < 0:
            return option
    return possible[-1][0]
