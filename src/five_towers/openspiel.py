"""Importing this registers the OpenSpiel game "python_five_towers". See docs/research.md."""

from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np
import pyspiel

from five_towers.rules import features, numbering
from five_towers.rules.actions import DRAW, Action, Kind
from five_towers.rules.game import Game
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
    provides_information_state_tensor=False,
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


class FiveTowersState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel's player 0 is seat 1. A chance outcome is a stone, in the order F W S M A L."""

    def __init__(self, game: FiveTowersGame) -> None:
        super().__init__(game)
        self._game = Game.replay((), game.rules)

    def view(self, player: int | None) -> View:
        """For a bot that is written against the library. None is a spectator."""
        return self._game.view(None if player is None else player + 1)

    def number_of(self, action: Action | str) -> int:
        """The number of an action that is legal here."""
        action = Action(action)
        return (
            KINDS.index(action.stone)
            if action.kind is Kind.CHANCE
            else numbering.number_of(self._game.state.table, action)
        )

    def current_player(self) -> int:
        state = self._game.state
        waiting: int = pyspiel.PlayerId.TERMINAL if state.outcome else pyspiel.PlayerId.CHANCE
        return state.to_act - 1 if state.to_act else waiting

    def is_terminal(self) -> bool:
        return self._game.state.outcome is not None

    def returns(self) -> list[float]:
        state = self._game.state
        return features.payoffs(state.outcome, state.rules)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        bag = self._game.state.bag
        return [(number, bag.count(kind) / len(bag)) for number, kind in enumerate(KINDS) if kind in bag]

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "FiveTowersState":
        """A state that looks the same to this player, with the other hands drawn from `hand_odds`."""
        from five_towers.cpu.resampling import sampled_history  # This loads Numba.

        state: FiveTowersState = self.get_game().new_initial_state()
        for action in sampled_history(self.view(player_id), probability_sampler):
            state.apply_action(state.number_of(action))
        return state

    def _legal_actions(self, player: int) -> list[int]:
        state = self._game.state
        return sorted(numbering.number_of(state.table, action) for action in state.legal_actions())

    def _apply_action(self, action: int) -> None:
        self._game.push(self._action(self.current_player(), action))

    def _action_to_string(self, player: int, action: int) -> str:
        try:
            return str(self._action(player, action))
        except ValueError:
            return f"x:#{action}"  # A Warrior's targets have names only while it is striking.

    def _action(self, player: int, number: int) -> Action:
        if player == pyspiel.PlayerId.CHANCE:
            return DRAW[KINDS[number]]
        return numbering.action_of(self._game.state.table, number)

    def __str__(self) -> str:
        return " ".join(self._game.history)


class _Observer:
    def __init__(self, recalls: bool, private: bool) -> None:
        self._recalls, self._private = recalls, private
        self.tensor = None if recalls else np.zeros(features.SIZE, np.float32)
        self.dict, start = {}, 0
        for name, shape in features.SHAPES.items():
            if self.tensor is not None:
                self.dict[name] = self.tensor[start : start + prod(shape)].reshape(shape)
                start += prod(shape)

    def set_from(self, state: FiveTowersState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = features.features(self._view(state, player))

    def string_from(self, state: FiveTowersState, player: int) -> str:
        return (features.recall if self._recalls else features.present)(self._view(state, player))

    def _view(self, state: FiveTowersState, player: int) -> View:
        return state.view(player if self._private else None)


pyspiel.register_game(_TYPE, FiveTowersGame)
