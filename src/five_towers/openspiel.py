"""Importing this registers the OpenSpiel game "python_five_towers". See docs/research.md."""

from collections.abc import Callable
from math import prod
from operator import index
from typing import Any

import numpy as np
import pyspiel

from five_towers.cpu.kernel.single import CHANCE, ENDED
from five_towers.cpu.resampling import sampled_history
from five_towers.research import information, view_texts
from five_towers.research.numbered_game import NumberedGame
from five_towers.rules import features, numbering, offers
from five_towers.rules.actions import DRAW, Action, Kind
from five_towers.rules.stones import KINDS
from five_towers.rules.table import LAST_TURN
from five_towers.rules.variants import Rules
from five_towers.rules.view import View

__all__ = ["FiveTowersGame", "FiveTowersState"]

_MOST_ACTIONS_IN_A_TURN = 27
"""Each but the last takes a stone from the hand."""

_TYPE = pyspiel.GameType(
    short_name="python_five_towers",
    long_name="Python Five Towers",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=3,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 2, "capture": False, "swaps": 0},
)


class FiveTowersGame(pyspiel.Game):  # type: ignore[misc]
    """Its parameters are `players`, `capture` and `swaps`, where 0 is no limit."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = _TYPE.parameter_specification | (params or {})
        self.rules = Rules(given["players"], given["capture"], given["swaps"] or None)
        info = pyspiel.GameInfo(
            num_distinct_actions=numbering.CHOICES,
            max_chance_outcomes=len(KINDS),
            num_players=self.rules.players,
            min_utility=-1 / (self.rules.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=LAST_TURN * _MOST_ACTIONS_IN_A_TURN,
        )
        super().__init__(_TYPE, info, given)

    def new_initial_state(self) -> "FiveTowersState":
        return FiveTowersState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "_Observer":
        if isinstance(iig_obs_type, dict):  # OpenSpiel passes the parameters alone when it has no type.
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError(
                "an observer sees the public facts and at most one hand, and takes no parameters"
            )
        return _Observer(kind.perfect_recall, kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own way restores the C++ half alone."""
        return type(self), (self.get_parameters(),)


class FiveTowersState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel's player 0 is seat 1. A chance outcome is a stone, in the order F W S M A L.

    An action that is not on offer raises IllegalAction, and changes nothing.
    """

    def __init__(self, game: FiveTowersGame) -> None:
        super().__init__(game)
        self._play = NumberedGame(game.rules)

    def view(self, player: int | None) -> View:
        """For a bot that is written against the library. None is a spectator."""
        return self._play.referee().view(None if player is None else player + 1)

    def number_of(self, action: Action | str) -> int:
        """The number of an action that is legal here."""
        action = Action(action)
        if action.kind is Kind.CHANCE and action.stone in KINDS:
            return KINDS.index(action.stone)
        return offers.number_of(self._play.referee().state.table, action)

    def current_player(self) -> int:
        return self._play.player

    def is_terminal(self) -> bool:
        return self._play.player == ENDED

    def returns(self) -> list[float]:
        return features.payoffs_for(self._play.winner + 1, self._play.rules)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self._play.odds)

    # OpenSpiel has its own of the next seven, but each goes through C++ and back to Python several times.

    def is_chance_node(self) -> bool:
        return self._play.player == CHANCE

    def is_simultaneous_node(self) -> bool:
        return False

    def rewards(self) -> list[float]:
        return self.returns()

    def legal_actions(self, player: int | None = None) -> list[int]:
        play = self._play
        return list(play.legal) if player is None or play.player in (player, CHANCE) else []

    def legal_actions_mask(self, player: int | None = None) -> list[int]:
        play = self._play
        player = play.player if player is None else player
        mask = [0] * (len(KINDS) if player == CHANCE else numbering.CHOICES)
        if play.player in (player, CHANCE):
            for number in play.legal:
                mask[number] = 1
        return mask

    def observation_tensor(self, player: int | None = None) -> list[float]:
        values: list[float] = self._play.observation(self._seated(player)).tolist()
        return values

    def information_state_tensor(self, player: int | None = None) -> list[float]:
        values: list[float] = self._play.information(self._seated(player)).tolist()
        return values

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "FiveTowersState":
        """A state that looks the same to this player, with the other hands drawn from `hand_odds`."""
        history = sampled_history(self.view(player_id), probability_sampler)
        # Only the draws differ from this state's history.
        numbers = [
            KINDS.index(action.stone) if action.kind is Kind.CHANCE else number
            for action, number in zip(history, self._play.numbers, strict=True)
        ]
        return _replayed(self.get_game(), numbers)

    def _seated(self, player: int | None) -> int:
        """This player, or by default the one to act."""
        player = self._play.player if player is None else index(player)
        if not 0 <= player < self._play.rules.players:
            raise pyspiel.SpielError(f"{player} is not a player of this game")
        return player

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._play.legal)

    def _apply_action(self, action: int) -> None:
        self._play.take(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == CHANCE:
            return str(DRAW[KINDS[action]]) if 0 <= action < len(KINDS) else f"+#{action}"
        try:
            return str(numbering.action_of(self._play.referee().state.table, action))
        except ValueError:
            return f"x:#{action}"  # A Warrior's targets have names only while it is striking.

    def __str__(self) -> str:
        return " ".join(self._play.referee().actions)

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.get_game(), self.history())

    def __deepcopy__(self, memo: object = None) -> "FiveTowersState":
        twin: FiveTowersState = self.clone()
        return twin

    __copy__ = __deepcopy__


def _replayed(game: FiveTowersGame, history: list[int]) -> FiveTowersState:
    state = game.new_initial_state()
    for number in history:
        state.apply_action(number)
    return state


class _Observer:
    def __init__(self, recalls: bool, private: bool) -> None:
        self._recalls, self._private = recalls, private
        layout = information if recalls else features
        self.tensor = np.zeros(layout.SIZE, np.float32)
        self.dict, start = {}, 0
        for name, shape in layout.SHAPES.items():
            self.dict[name] = self.tensor[start : start + prod(shape)].reshape(shape)
            start += prod(shape)

    def set_from(self, state: FiveTowersState, player: int) -> None:
        play, viewer = state._play, state._seated(player) if self._private else None  # noqa: SLF001
        self.tensor[:] = play.information(viewer) if self._recalls else play.observation(viewer)

    def string_from(self, state: FiveTowersState, player: int) -> str:
        view = state.view(player if self._private else None)
        return view_texts.recall(view) if self._recalls else view_texts.present(view)

    def __reduce__(self) -> tuple[Any, ...]:
        """Copied as they are, the parts in `dict` would no longer be views of `tensor`."""
        return _Observer, (self._recalls, self._private)


pyspiel.register_game(_TYPE, FiveTowersGame)
