"""OpenSpiel's own DQN learns seat 1 from the information-state tensor, against random play.

Besides the `openspiel` extra, it needs `pip install torch dm-tree`.
"""

import argparse
import random

import torch
from open_spiel.python import rl_environment
from open_spiel.python.pytorch import dqn

import five_towers.openspiel  # noqa: F401


def play(table, agent, learns):
    """One game. Returns the agent's score, from 0 to 1."""
    step = table.reset()
    while not step.last():
        if step.current_player() == 0:
            action = agent.step(step, is_evaluation=not learns).action
        else:
            action = random.choice(step.observations["legal_actions"][1])
        step = table.step([action])
    agent.step(step, is_evaluation=not learns)
    return (step.rewards[0] + 1) / 2


def main():
    parser = argparse.ArgumentParser(description="Train OpenSpiel's DQN against random play.")
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--test-games", type=int, default=300)
    options = parser.parse_args()
    torch.set_num_threads(1)
    random.seed(0)
    table = rl_environment.Environment("python_five_towers")
    table.seed(0)
    agent = dqn.DQN(
        player_id=0,
        state_representation_size=table.observation_spec()["info_state"][0],
        num_actions=table.action_spec()["num_actions"],
        hidden_layers_sizes=[64],
        batch_size=64,
        optimizer_str="adam",
        learning_rate=0.001,
        discount_factor=0.9,
        update_target_network_every=250,
        epsilon_decay_duration=10 * options.games,
    )

    def test(when):
        score = sum(play(table, agent, learns=False) for _ in range(options.test_games)) / options.test_games
        print(f"{when}: {score:.1%} over {options.test_games} games", flush=True)

    test("Untrained")
    for _ in range(options.games):
        play(table, agent, learns=True)
    test(f"After {options.games} games")


if __name__ == "__main__":
    main()
