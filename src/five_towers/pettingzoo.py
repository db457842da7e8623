"""A PettingZoo AEC environment. See docs/research.md."""

import random
from array import array
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from five_towers.research import view_texts
from five_towers.rules import features, legality, numbering, offers
from five_towers.rules.game import Game
from five_towers.rules.refusals import refused
from five_towers.rules.variants import Rules
from five_towers.rules.view import View

__all__ = ["env"]

_ZEROS = array("f", [0.0] * features.SIZE)


def env(
    players: int = 2, capture: bool = False, swaps: int | None = None, render_mode: str | None = None
) -> Any:
    """The agents are `seat_1` and so on. An illegal action raises IllegalAction, and changes nothing."""
    return wrappers.OrderEnforcingWrapper(_FiveTowers(Rules(players, capture, swaps), render_mode))


class _FiveTowers(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "five_towers_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"the render modes are ansi and human, not {render_mode!r}")
        self.render_mode, self._rules, self._deals = render_mode, rules, random.Random()
        self.possible_agents = [f"seat_{seat}" for seat in rules.seats]
        self.action_spaces = {agent: spaces.Discrete(numbering.CHOICES) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (features.SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (numbering.CHOICES,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def view(self, agent: str) -> View:
        """The agent's information state, which `hand_odds` and any bot of the library can take."""
        return self._game.view(self.possible_agents.index(agent) + 1)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._deals.seed(int(seed))
        self._game = Game(self._rules, self._deals.getrandbits(64))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        # This takes what a view would hold, the table and one hand, without the cost of its history.
        seat, state = self.possible_agents.index(agent) + 1, self._game.state
        table, hand = state.table, state.hands[seat - 1]
        values, mask = _ZEROS[:], bytearray(numbering.CHOICES)
        features.write(values, table, seat, hand)
        if table.to_act == seat:
            for action in legality.choices(table, hand):
                mask[numbering.number_of(table, action)] = 1
        return {"observation": np.frombuffer(values, np.float32), "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            if action is not None:
                raise refused("game_over").error()
            self._was_dead_step(None)
            return
        self._game.push(offers.action_of(self._game.state.table, action))
        self._game.make_draws()
        state = self._game.state
        if state.to_act:
            self.agent_selection = self.possible_agents[state.to_act - 1]
        else:
            self.rewards = dict(zip(self.agents, features.payoffs(state.outcome, state.rules), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees."""
        text = view_texts.present(self._game.view(None))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
