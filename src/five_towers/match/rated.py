"""Which games can be rated, and on which of a player's ratings they count (docs/ratings.md)."""

from collections.abc import Iterable
from typing import Literal

from five_towers.match.log import Holder, Setup
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.outcome import Termination

Pool = Literal["standard", "one_swap"]
POOLS: dict[str, Pool] = {"": "standard", "swaps=1": "one_swap"}
"""By a set-up's `variants`."""


def pool_for(variants: str) -> Pool:
    """Raises Refused if games with these variants are never rated."""
    if variants not in POOLS:
        raise Refused("variant_is_not_rated")
    return POOLS[variants]


def check_rated(setup: Setup, holders: Iterable[Holder]) -> None:
    """Raises Refused if the game is to be rated and cannot be. Making it and taking a seat both ask."""
    if not setup.rated:
        return
    if setup.mode == "local":
        raise Refused("one_device_is_not_rated")
    if setup.origin != "played" or setup.position:
        raise Refused("position_is_not_rated")
    pool_for(setup.variants)
    if any(holder.kind == "guest" for holder in holders):
        raise Refused("rated_needs_account")


def counted_seats(match: Match) -> list[int]:
    """The seats whose ratings this game changes.

    One that ended before each side had moved lifts nobody. It still costs a loser who had seen their hand.
    """
    if not (match.policy.rated and match.outcome) or match.outcome.reason is Termination.ABORTED:
        return []
    if was_played(match):
        return list(match.people)
    return [seat for seat in match.people if match.result(seat) == "lost" and match.has_come(seat)]


def was_played(match: Match) -> bool:
    return match.acted.issuperset(match.people)
