"""Train a bot by self-play, with NumPy alone: `python selfplay.py` writes selfplay.npz.

The method is PPO (Schulman et al., 2017), with one pass over each rollout.
"""

import argparse
import os
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # One core, so that a busy second cannot stall it.

import numpy as np

from five_towers import Rules
from five_towers.batch import Batch

GAMES, STEPS, MINIBATCH, HIDDEN = 1024, 32, 1024, 128
RATE, CLIP, ENTROPY, LAMBDA = 3e-3, 0.2, 0.01, 0.8

# Where the observation has seat 1 as each tower's owner, and its hand's size. Seat 2 is one further on.
SEAT_1 = np.r_[193:208:3, 285]
# The counts at the end are small beside the ones and zeros before them.
SCALE = np.r_[np.ones(273), [3, 3, 3, 2, 2, 1] * 2, 5, 5, 5, 3, 3, 1, 1].astype(np.float32)


def inputs(observations):
    """Seat 2 sees the game as if it were seat 1, so that what either learns serves both."""
    x, second = observations * SCALE, np.flatnonzero(observations[:, 1])[:, None]
    x[second, SEAT_1], x[second, SEAT_1 + 1] = x[second, SEAT_1 + 1], x[second, SEAT_1]
    return x


def forward(net, x, masks):
    """Each layer's input; the game, number and chance of every legal action; each game's value."""
    layers = [x]
    for weights, bias in zip(net[:-2:2], net[1:-2:2], strict=True):
        layers.append(np.maximum(layers[-1] @ weights + bias, 0))
    out = layers[-1] @ net[-2] + net[-1]
    game, number = np.divmod(np.flatnonzero(masks), 358)
    odds = np.exp(out[game, number], dtype=float)
    return layers, game, number, odds / np.bincount(game, odds)[game], out[:, -1].copy()


def rollout(net, games, rng):
    """Play on in every game, and work out how much better than expected each action went."""
    steps = []
    for _ in range(STEPS + 1):
        x, masks, side = inputs(games.observations), games.masks, np.where(games.to_act == 1, 1, -1)
        _, _, number, odds, value = forward(net, x, masks)
        # Each game's chances add up to 1, so game n has the part of their running sum from n to n + 1.
        picked = odds.cumsum().searchsorted(np.arange(GAMES) + rng.uniform(1e-6, 1 - 1e-6, GAMES))
        rewards, done = games.step(number[picked])
        steps.append((x, masks, number[picked], odds[picked], value, side, rewards[:, 0], done))
    x, masks, taken, chance, value, side, reward, done = map(np.array, zip(*steps, strict=True))
    # `ahead` is seat 1's return, and `side` turns it into that of the seat to act.
    ahead, advantage = value[-1] * side[-1], np.zeros_like(value)
    for t in reversed(range(STEPS)):
        ahead = np.where(done[t], reward[t], ahead)
        advantage[t] = ahead * side[t] - value[t]
        ahead = LAMBDA * ahead + (1 - LAMBDA) * value[t] * side[t]
    parts = x, masks, taken, chance, advantage, value + advantage
    return [part[:-1].reshape(-1, *part.shape[2:]) for part in parts]


def gradients(net, x, masks, taken, chance, advantage, target):
    layers, game, number, odds, value = forward(net, x, masks)
    picked, logs = number == taken[game], np.log(odds)
    ratio = odds[picked] / chance
    push = np.where((ratio - 1) * np.sign(advantage) < CLIP, ratio * advantage, 0)
    surprise = logs - np.bincount(game, odds * logs)[game]
    error, found = np.zeros((len(x), 358 + 1), np.float32), []
    error[game, number] = push[game] * (odds - picked) + ENTROPY * odds * surprise
    error[:, -1] = 0.5 * (value - target)
    for layer, weights in zip(layers[::-1], net[-2::-2], strict=True):
        found = [layer.T @ error, error.sum(0), *found]
        if layer is not x:
            error = error @ weights.T * (layer > 0)
    return found


def train(rounds, seed=0):
    rng, games = np.random.default_rng(seed), Batch(GAMES, Rules(), seed)
    net = []
    for rows, columns, size in ((292, HIDDEN, 0.15), (HIDDEN, HIDDEN, 0.1), (HIDDEN, 358 + 1, 0.01)):
        net += [size * rng.standard_normal((rows, columns), np.float32), np.zeros(columns, np.float32)]
    means, squares, start = [0 * part for part in net], [0 * part + 1 for part in net], time.monotonic()
    for done in range(rounds):
        played = rollout(net, games, rng)
        for some in rng.permutation(GAMES * STEPS).reshape(-1, MINIBATCH):
            found = gradients(net, *(part[some] for part in played))
            for part, mean, square, gradient in zip(net, means, squares, found, strict=True):  # Adam
                gradient += 1e-12  # Or the sums for an input that is always 0 decay into slow subnormals.
                mean += 0.1 * (gradient - mean)
                square += 0.005 * (gradient**2 - square)
                part -= RATE * (1 - done / rounds) * mean / (np.sqrt(square) + 1e-4)
        if done % 10 == 9:
            print(f"round {done + 1} of {rounds}, {time.monotonic() - start:.0f} s", flush=True)
    return net


class Bot:
    def __init__(self, weights="selfplay.npz"):
        with np.load(weights) as saved:
            self.net = list(saved.values())

    def choose(self, view):
        mask = np.zeros((1, 358), bool)
        mask[0, [view.number_of(action) for action in view.legal_actions()]] = True
        _, _, number, odds, _ = forward(self.net, inputs(np.float32([view.observation()])), mask)
        return view.action_of(number[odds.argmax()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a bot by self-play.")
    parser.add_argument("--rounds", type=int, default=300, help=f"of {GAMES * STEPS:,} actions each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", default="selfplay.npz")
    options = parser.parse_args()
    np.savez(options.out, *train(options.rounds, options.seed))
