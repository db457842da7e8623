"""What one view says about the hands that it cannot see."""

from collections import defaultdict
from collections.abc import Callable

from five_towers.cpu.kernel import belief, codec
from five_towers.cpu.kernel.belief import Belief
from five_towers.cpu.kernel.layout import Array
from five_towers.rules.view import View

EXACT = 1_000_000
"""More worlds than a two-player game can have, even for a spectator."""
SAMPLED = 20_000
"""The most worlds that `hand_odds` follows with three players."""
SEARCHED = 2_000
"""The same for a search, which has less time."""


def hand_odds(view: View, seat: int) -> dict[str, float]:
    if seat not in view.rules.seats:
        raise ValueError(f"this game has no seat {seat!r}")
    odds: defaultdict[int, float] = defaultdict(float)
    worlds, weights = worlds_of(view)
    for hand, weight in zip(
        (worlds >> 18 * (seat - 1) & belief.HAND).tolist(), weights.tolist(), strict=True
    ):
        odds[hand] += weight
    total = sum(odds.values())
    return {
        codec.unpacked(hand): odds[hand] / total for hand in sorted(odds, key=odds.__getitem__, reverse=True)
    }


def worlds_of(view: View, most: int = SAMPLED, follow: Callable[..., Belief] = belief.follow) -> Belief:
    """Every way that the hands may lie, with its chance. By default, from counting alone."""
    return followed(*history_of(view), (view.seat or 0) - 1, most, follow)


def history_of(view: View) -> tuple[Array, Array]:
    """The kernel's states, with the viewer's hand alone, and the actions between them."""
    states = codec.encode([codec.with_own_hand(table, view.seat, hand) for _, table, hand in view.moments])
    return states, codec.numbered((moment.table for moment in view.moments), view.history)


def followed(states: Array, actions: Array, viewer: int, most: int, follow: Callable[..., Belief]) -> Belief:
    most = EXACT if states["players"][0] == 2 else most
    while True:
        found = follow(states, actions, viewer, most, codec.seeded_rng("odds"))
        if len(found[0]):
            return found
        if most >= EXACT:
            raise ValueError("no hands fit this view's history")
        most *= 8  # The sample missed what was later shown to be true.
