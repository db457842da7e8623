"""The bag that can be checked: how a server's draws follow from its secret (docs/fair-bag.md)."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from five_towers.rules.actions import Kind
from five_towers.rules.game import Game
from five_towers.rules.stones import NAMES


class ProofError(ValueError):
    """A record whose draws are not the ones that were promised."""


def new_secret(given: int = 0) -> str:
    """For a game whose first `given` draws come from another. The hash then fixes that count too."""
    return secrets.token_hex(32) + (f"+{given}" if given else "")


class Bag(NamedTuple):
    secret: str
    values: Sequence[str]
    """What each seat mixed in, in seat order. Empty where a seat gave nothing."""
    given: int = 0
    """How many of the game's first draws came from elsewhere, when it continues another. See new_secret."""

    @property
    def commitment(self) -> str:
        return _sha256(self.secret)

    def draw(self, number: int, stones: str) -> str:
        """The game's draw with this number, counted from 0, from these sorted stones."""
        digest = _sha256(f"{self.secret}:{','.join(self.values)}:{number}")
        return stones[int(digest, 16) % len(stones)]

    def tags(self) -> dict[str, str]:
        tags = {"BagCommitment": self.commitment, "BagSecret": self.secret}
        tags |= {f"BagValue{seat}": value for seat, value in enumerate(self.values, 1) if value}
        return tags | ({"BagGiven": str(self.given)} if self.given else {})


def verify(game: Game, tags: Mapping[str, str], commitment: str, value: str = "") -> tuple[int, int]:
    """How many draws follow from this hash, and how many came before it. Raises ProofError.

    `value` is what the one who asks mixed in, if anything.
    """
    tags = {name.lower(): value.strip().lower() for name, value in tags.items()}
    if "bagsecret" not in tags:
        raise ProofError("the record has no BagSecret tag, so its draws cannot be checked")
    given = tags.get("baggiven", "0")
    if not (given.isascii() and given.isdigit() and len(given) < 6):
        raise ProofError("the record's BagGiven tag is not a number of draws")
    bag = Bag(
        tags["bagsecret"], [tags.get(f"bagvalue{seat}", "") for seat in game.state.rules.seats], int(given)
    )
    if bag.commitment != commitment.lower():
        raise ProofError(f"the record's secret has the hash {bag.commitment}, which is not the one given")
    if bag.secret.partition("+")[2] != str(bag.given or ""):
        raise ProofError("the record's BagGiven tag is not the number that its secret promised")
    if value and value.lower() not in bag.values:
        raise ProofError("your value is not among those that were mixed in")
    steps = zip(game.states, game.history, strict=False)
    draws = [(state, action.stone) for state, action in steps if action.kind is Kind.CHANCE]
    for number, (state, stone) in enumerate(draws[bag.given :], bag.given):
        if (promised := bag.draw(number, state.bag)) != stone:
            raise ProofError(
                f"draw {number + 1}, on turn {state.turn}, is {NAMES[stone]}, "
                f"but the secret gives {NAMES[promised]}"
            )
    return len(draws[bag.given :]), len(draws[: bag.given])


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
