"""Which game is played: the standard one, or a mix of the variants in rules 7."""

import re
from dataclasses import dataclass

from five_towers.rules.errors import NotationError, cause, cause_of, quoted


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the standard game. `str(rules)` is the text of a record's Variants tag."""

    players: int = 2
    capture: bool = False
    swaps: int | None = None
    """The most swaps that the Alchemist may make, or None for no limit."""

    def __post_init__(self) -> None:
        if type(self.players) is not int or self.players not in (2, 3):
            raise ValueError(cause("a game has 2 or 3 players, not {number}", number=repr(self.players)))
        if self.swaps is not None and (type(self.swaps) is not int or self.swaps < 1):
            raise ValueError(cause("swaps must be 1 or more, not {number}", number=repr(self.swaps)))

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read text such as "players=3 capture swaps=1". Raises NotationError."""
        given: dict[str, int] = {}
        for word in "=".join(part.strip() for part in text.lower().split("=")).split():
            found = re.fullmatch(r"capture|(?:players|swaps)=([0-9]{1,9})", word)
            if not found:
                raise NotationError(
                    cause("{text} is not a variant: use players=3, capture or swaps=N", text=quoted(word))
                )
            name = word.partition("=")[0]
            if name in given:
                raise NotationError(cause("the variant {name} is given twice", name=name))
            given[name] = int(found[1] or 1)
        try:
            return cls(given.get("players", 2), "capture" in given, given.get("swaps"))
        except ValueError as error:
            raise NotationError(cause_of(error)) from None

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    def __str__(self) -> str:
        words = ["players=3"] * (self.players == 3) + ["capture"] * self.capture
        return " ".join(words + [f"swaps={self.swaps}"] * (self.swaps is not None))
