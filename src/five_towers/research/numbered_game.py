"""A game that is played by numbers in the kernel. The referee catches up only when it is asked for."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from five_towers.cpu.kernel import codec, single
from five_towers.cpu.kernel.layout import ALL_STONES
from five_towers.cpu.kernel.single import CHANCE, ENDED
from five_towers.research.information import Memory
from five_towers.rules import features, numbering, offers
from five_towers.rules.actions import DRAW
from five_towers.rules.errors import IllegalAction
from five_towers.rules.game import Game
from five_towers.rules.refusals import refused
from five_towers.rules.stones import KINDS
from five_towers.rules.table import CHANCE_PHASES, Table
from five_towers.rules.variants import Rules


class NumberedGame:
    """Players count from 0. Chance takes a stone's number, and a player an action's."""

    __slots__ = (
        "_actions",
        "_kernel",
        "_memories",
        "_referee",
        "legal",
        "numbers",
        "odds",
        "player",
        "rules",
        "winner",
    )

    def __init__(self, rules: Rules, numbers: Iterable[int] = ()) -> None:
        self.rules = rules
        self.numbers: list[int] = []
        self.player: int = CHANCE
        """Who is to act: a player, CHANCE or ENDED."""
        self.legal: Sequence[int]
        """In order. It is shared with copies, so it is replaced and never changed."""
        self.legal, self.odds = _draws(ALL_STONES)
        self.winner = -1
        self._hold(_undealt(rules))
        self._referee: Game | None = None
        self._memories: dict[int | None, Memory] = {}
        for number in numbers:
            self.take(number)

    def take(self, number: int) -> None:
        """Raises IllegalAction, and then nothing has changed."""
        if number not in self.legal:
            raise self._refusal(number)
        player, fact = single.advance(self._kernel, numbering.DRAW + number if self.odds else number)
        self.player = player
        self.numbers.append(number)
        if player >= 0:
            self.legal, self.odds = self._actions[:fact].tolist(), ()
        elif player == CHANCE:
            self.legal, self.odds = _draws(fact)
        else:
            self.legal, self.odds, self.winner = (), (), fact

    def observation(self, player: int | None) -> NDArray[np.float32]:
        """For a player who is in the game. None is a spectator."""
        values = np.empty(features.SIZE, np.float32)
        single.write_observation(self._kernel, -1 if player is None else player, values)
        return values

    def information(self, player: int | None) -> NDArray[np.float32]:
        view = self.referee().view(None if player is None else player + 1)
        if player not in self._memories:
            self._memories[player] = Memory()
        return self._memories[player].tensor(view)

    def referee(self) -> Game:
        """The same game, to be read and not played on."""
        game = self._referee = self._referee or Game.replay((), self.rules)
        for number in self.numbers[len(game.actions) :]:
            table = game.state.table
            drawing = table.phase in CHANCE_PHASES
            game.push(DRAW[KINDS[number]] if drawing else numbering.action_of(table, number))
        return game

    def _hold(self, game: bytes | bytearray) -> None:
        self._kernel = bytearray(game)
        self._actions = memoryview(self._kernel)[single.ACTIONS_AT :].cast("h")

    def _refusal(self, number: int) -> IllegalAction:
        if self.player == ENDED:
            return refused("game_over").error()
        if self.player != CHANCE:
            return offers.refusal(self.referee().state, number)
        if 0 <= number < len(KINDS):
            return refused("not_in_bag", stone=KINDS[number]).error()
        return IllegalAction(f"chance is to act, and its outcomes are from 0 to 5, not {number}")

    def __deepcopy__(self, memo: object) -> "NumberedGame":
        twin = NumberedGame.__new__(NumberedGame)
        twin.rules, twin.player, twin.winner = self.rules, self.player, self.winner
        twin.legal, twin.odds, twin.numbers = self.legal, self.odds, self.numbers.copy()
        twin._referee, twin._memories = self._referee and copy(self._referee), {}  # noqa: SLF001
        twin._hold(self._kernel)  # noqa: SLF001
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return NumberedGame, (self.rules, self.numbers)


@cache
def _undealt(rules: Rules) -> bytes:
    games = np.zeros(1, single.GAME)
    games["state"] = codec.encode([(Table.before_deal(rules), ("",) * rules.players)])
    return games.tobytes()


@lru_cache(maxsize=1 << 14)  # More than there are bags.
def _draws(bag: int) -> tuple[tuple[int, ...], tuple[tuple[int, float], ...]]:
    """The stones that may be drawn, and the same with the chance of each."""
    stones = codec.unpacked(bag)
    odds = tuple((at, stones.count(kind) / len(stones)) for at, kind in enumerate(KINDS) if kind in stones)
    return tuple(at for at, _ in odds), odds
