"""The six kinds of stone (rules 2). A stone is its letter, and a hand is a sorted string of them."""

from functools import lru_cache

FARMER, WARRIOR, SEER, MERCHANT, ASSASSIN, ALCHEMIST = KINDS = ("F", "W", "S", "M", "A", "L")
COUNTS = dict(zip(KINDS, (7, 7, 7, 3, 2, 1), strict=True))
NAMES = dict(zip(KINDS, ("Farmer", "Warrior", "Seer", "Merchant", "Assassin", "Alchemist"), strict=True))
RARE = (MERCHANT, ASSASSIN, ALCHEMIST)
TOTAL = sum(COUNTS.values())
UNSEEN = "?"

_ORDER = {stone: place for place, stone in enumerate((*KINDS, UNSEEN))}


@lru_cache(maxsize=8192)
def in_order(stones: str) -> str:
    return "".join(sorted(stones, key=_ORDER.__getitem__))


def without(stones: str, stone: str) -> str:
    return stones.replace(stone, "", 1)


def kinds_in(stones: str) -> list[str]:
    return [kind for kind in KINDS if kind in stones]


def all_but(stones: str) -> str:
    """What is left of the full set without these. Characters that are not stones are passed over."""
    return "".join([kind * (count - stones.count(kind)) for kind, count in COUNTS.items()])
