"""Lists and counts in English."""

from collections.abc import Sequence


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def stones(count: int) -> str:
    return "1 stone" if count == 1 else f"{count} stones"
