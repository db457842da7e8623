"""What a game allows, which follows from its mode and its set-up."""

from functools import lru_cache
from typing import NamedTuple

from five_towers.match.clocks import read_control
from five_towers.match.log import Listing, Mode, Origin, Setup


class Policy(NamedTuple):
    takebacks: bool
    hints: bool
    """And the stone counter."""
    offers: bool
    """Whether a draw or an abort is on offer."""
    claims: bool
    """Whether the win can be claimed from someone who has left on their turn."""
    discard: bool
    """Whether it belongs to one player, who may erase it."""
    desertion_loses: bool
    """Whether one who stops playing an untimed game loses it in the end. Otherwise it is aborted."""
    news: bool
    """Whether its result, or a rematch offer, stays in a player's feed until they have seen it."""
    grace: bool
    """Whether nobody can lose before their first action: their clock waits, and absence aborts the game."""
    slow: bool
    """Whether it has days for each turn, so that its maker need not stay while it waits for an opponent."""
    ends_seeks: bool
    """Whether its start withdraws its players' seeks, other than slow ones."""
    exclusive: bool
    """Whether a player can be in only one such game at a time."""
    listed: bool
    """Whether anyone may find it in the lobby, and join it without an invite."""
    scored: bool
    """Whether it counts in a player's scores against the CPU's levels."""
    rated: bool
    """Whether its result changes ratings. rated.py says which games can be made so."""
    binding: bool
    """Whether its one player is held to it from the deal: it cannot be aborted, and is lost if left."""
    face_down: bool
    """Whether a hand is shown only once its player's coming is in the log, as their absence is judged."""
    paired: bool
    """Whether a tournament made it. It then has no abort and no rematch, and one who never comes loses."""


def policy_of(setup: Setup) -> Policy:
    """A set-up never changes, so neither does its policy."""
    return policy_for(
        setup.mode,
        setup.origin,
        setup.listing,
        setup.variants,
        setup.clock,
        bool(setup.rated),
        bool(setup.tournament),
    )


@lru_cache(maxsize=1024)
def policy_for(
    mode: Mode,
    origin: Origin,
    listing: Listing,
    variants: str,
    clock: str | None,
    rated: bool = False,
    paired: bool = False,
) -> Policy:
    shared = mode == "online"
    practice = not (shared or rated)
    slow = bool(clock and read_control(clock).per_turn)
    fast = bool(clock) and not slow
    return Policy(
        takebacks=practice,
        hints=practice,
        offers=shared,
        claims=shared and not slow,
        discard=practice,
        desertion_loses=not practice,
        news=shared,
        grace=shared,
        slow=slow,
        ends_seeks=shared and fast,
        exclusive=fast and listing == "quick",
        listed=listing != "private",
        scored=mode == "cpu" and origin == "played" and not variants,
        rated=rated,
        binding=rated and not shared,
        face_down=paired or (rated and shared),
        paired=paired,
    )
