"""The text form of the start of a turn (docs/notation.md)."""

import re
from collections.abc import Sequence
from dataclasses import replace

from five_towers.rules import board
from five_towers.rules.board import Tower
from five_towers.rules.errors import NotationError, cause, quoted
from five_towers.rules.stones import COUNTS, KINDS, TOTAL, UNSEEN, in_order
from five_towers.rules.table import LAST_TURN, Table
from five_towers.rules.variants import Rules

MAX_LENGTH = 1000
_TOWER = re.compile(r"([0-9])([FWSMAL]+)(?:(_[FWSMAL])([0-9]))?")
_SEVERAL = {
    "F": cause("Farmers"),
    "W": cause("Warriors"),
    "S": cause("Seers"),
    "M": cause("Merchants"),
    "A": cause("Assassins"),
    "L": cause("Alchemists"),
}


def write_towers(towers: board.Towers) -> str:
    return "/".join(map(str, towers))


def read_towers(text: str, rules: Rules) -> board.Towers:
    parts = text.split("/")
    if len(parts) != len(board.LETTERS):
        raise NotationError(cause("a position has 5 towers, not {number}", number=len(parts)))
    return tuple(_tower(part, letter, rules) for part, letter in zip(parts, board.LETTERS, strict=True))


def write_position(table: Table, hands: Sequence[str]) -> str:
    variants = replace(table.rules, players=2)  # The number of hands gives the number of players.
    held = "/".join(hand or "-" for hand in hands)
    return f"{write_towers(table.towers)} {held} {table.seat} {table.turn} {table.skips} {variants}".strip()


def read_position(text: str, *, unseen: bool = False) -> tuple[Table, tuple[str, ...]]:
    """The table and the hands. With `unseen`, a hand may hold `?`. Raises NotationError."""
    if len(text) > MAX_LENGTH:
        raise NotationError(cause("a position has at most {limit} characters", limit=MAX_LENGTH))
    fields = "/".join(part.strip() for part in text.upper().split("/")).split()
    if len(fields) < 5:
        raise NotationError(cause("a position needs towers, hands, the seat to move, the turn and the skips"))
    hands = tuple(_hand(hand, unseen) for hand in fields[1].split("/"))
    if len(hands) not in (2, 3):
        raise NotationError(cause("a position has 2 or 3 hands, not {number}", number=len(hands)))
    variants = " ".join(fields[5:])
    if "PLAYERS" in variants:
        raise NotationError(cause("in a position, the number of hands gives the number of players"))
    rules = replace(Rules.parse(variants), players=len(hands))
    towers = read_towers(fields[0], rules)
    stones = board.stones_on(towers) + "".join(hands)
    for kind, count in COUNTS.items():
        if stones.count(kind) > count:
            raise NotationError(
                cause(
                    "the position has {found} {stones}, and the game {limit}",
                    found=stones.count(kind),
                    stones=_SEVERAL[kind],
                    limit=count,
                )
            )
    if len(stones) > TOTAL:
        raise NotationError(
            cause("the position has {found} stones, and the game {limit}", found=len(stones), limit=TOTAL)
        )
    if winner := board.controller(towers):
        raise NotationError(cause("the game is already won: seat {seat} owns all five bases", seat=winner))
    seat = _number(fields[2], cause("the seat to move"), 1, rules.players)
    turn = _number(fields[3], cause("the turn"), 1, LAST_TURN)
    skips = _number(fields[4], cause("the number of skips"), 0, rules.players - 1)
    return Table(rules, towers, tuple(map(len, hands)), TOTAL - len(stones), seat, turn, skips), hands


def _tower(text: str, letter: str, rules: Rules) -> Tower:
    if text == "-":
        return Tower()
    if not (found := _TOWER.fullmatch(text)):
        raise NotationError(
            cause(
                "tower {tower} is {text}: expected -, or a seat and stones such as 1FW",
                tower=letter,
                text=quoted(text),
            )
        )
    if found[3] and not rules.capture:
        raise NotationError(cause("tower {tower} has a gap, which needs the capture variant", tower=letter))
    stones = found[2] + (found[3] or "")
    if len(stones) > board.RINGS:
        raise NotationError(cause("tower {tower} goes past ring 4", tower=letter))
    owner = _number(found[1], cause("the owner of tower {tower}", tower=letter), 1, rules.players)
    claimant = (
        _number(found[4], cause("the claimant of tower {tower}", tower=letter), 1, rules.players)
        if found[4]
        else None
    )
    return Tower(owner, stones, claimant)


def _hand(text: str, unseen: bool) -> str:
    if text == "-":
        return ""
    if not text or not all(stone in KINDS or (unseen and stone == UNSEEN) for stone in text):
        raise NotationError(
            cause("the hand {text} should be -, or letters from F W S M A L", text=quoted(text))
        )
    return in_order(text)


def _number(text: str, meaning: str, low: int, high: int) -> int:
    if not (re.fullmatch("[0-9]{1,9}", text) and low <= int(text) <= high):
        raise NotationError(
            cause(
                "{what} must be from {low} to {high}, not {text}",
                what=meaning,
                low=low,
                high=high,
                text=quoted(text),
            )
        )
    return int(text)
