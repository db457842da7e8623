"""Learn a value network by self-play and TD(lambda), on one core (docs/cpu.md).

.venv/dev/bin/python -m scripts.train standard --minutes 20
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from itertools import product
from pathlib import Path

import numpy as np

from five_towers import Rules, State
from five_towers.cpu import weights
from five_towers.cpu.kernel import codec
from five_towers.cpu.kernel.layout import Array
from five_towers.cpu.kernel.network import INPUTS, NETWORK
from five_towers.cpu.kernel.planner import PLANNER
from scripts import selfplay

FAMILIES = {
    "standard": [Rules()],
    "variants": [Rules(*choice) for choice in product((2, 3), (False, True), (None, None, 1, 2))][2:],
}
FRESH, MEMORY, BATCH, REUSE = 10_000, 300_000, 512, 4
"""Each round plays FRESH examples, then learns from REUSE times as many of the last MEMORY."""
NAMES = NETWORK.names or ()


def gradients(net: dict[str, Array], batch: Array) -> tuple[dict[str, Array], float]:
    """Of the cross-entropy between the network's chances and the targets."""
    inputs = np.zeros((len(batch), INPUTS + 1), np.float32)
    inputs[np.arange(len(batch))[:, None], batch["rows"]] = 1
    inputs = inputs[:, :INPUTS]
    wide = np.maximum(inputs @ net["first"], 0)
    narrow = np.maximum(wide @ net["second"].T + net["second_bias"], 0)
    logits = narrow @ net["last"].T + net["last_bias"]
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    odds[:, 2] *= batch["players"] == 3
    error = odds / odds.sum(axis=1, keepdims=True) - batch["target"]
    at_last = error / len(batch)
    at_narrow = (at_last @ net["last"]) * (narrow > 0)
    at_wide = (at_narrow @ net["second"]) * (wide > 0)
    found = [inputs.T @ at_wide, at_narrow.T @ wide, at_narrow.sum(0), at_last.T @ narrow, at_last.sum(0)]
    return dict(zip(NAMES, found, strict=True)), float(np.mean(error[:, 0] ** 2))


class Adam:
    def __init__(self, net: dict[str, Array]) -> None:
        self.net, self.steps = net, 0
        self.means = {name: np.zeros_like(array) for name, array in net.items()}
        self.squares = {name: np.zeros_like(array) for name, array in net.items()}

    def step(self, slopes: dict[str, Array], rate: float) -> None:
        self.steps += 1
        rate *= min(1, self.steps / 100) * (1 - 0.999**self.steps) ** 0.5
        for name, slope in slopes.items():
            # The small additions keep an unused input's figures from becoming denormal, which is slow.
            self.means[name] += 0.1 * (slope + 1e-20 - self.means[name])
            self.squares[name] += 0.001 * (slope * slope + 1e-20 - self.squares[name])
            self.net[name] -= rate * (
                self.means[name] / (np.sqrt(self.squares[name]) + 1e-7) + 0.01 * self.net[name]
            )


def train(family: str, nets: Array, minutes: float, rate: float, seed: int, out: Path) -> None:
    random, rngs = np.random.default_rng(seed), codec.seeded_rng(f"training {seed}")
    starts = codec.encode(
        [codec.with_own_hand(State.new(rules).table, None, None) for rules in FAMILIES[family]]
    )
    planners, fresh = np.zeros(1, PLANNER), np.zeros(FRESH, selfplay.EXAMPLE)
    memory, stored, played = np.zeros(MEMORY, selfplay.EXAMPLE), 0, 0
    adam = Adam({name: nets[name][0] for name in NAMES})
    saved = time.process_time()
    while (done := time.process_time() / (60 * minutes)) < 1:
        count, games = selfplay.fill(starts, planners, nets, rngs, fresh)
        memory[np.arange(stored, stored + count) % MEMORY] = fresh[:count]
        stored, played = stored + count, played + games
        errors = []
        for _ in range(REUSE * count // BATCH):
            # Early targets go stale quickly, so the window is at most the newer half of all so far.
            ages = random.integers(0, min(MEMORY, max(count, stored // 2)), BATCH)
            slopes, error = gradients(adam.net, memory[(stored - 1 - ages) % MEMORY])
            adam.step(slopes, rate * (1.02 - done))
            errors.append(error)
        if time.process_time() - saved > 30:
            saved = time.process_time()
            weights.save(nets, out)
            print(
                f"{done:4.0%}: {played} games, error {np.mean(errors) ** 0.5:.4f}",
                flush=True,
            )
    weights.save(nets, out)
    print(f"{played} games")


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn a value network by self-play.")
    parser.add_argument("family", choices=FAMILIES)
    parser.add_argument("--minutes", type=float, default=20, help="of processor time")
    parser.add_argument("--rate", type=float, default=0.002, help="at the start; it falls to nearly nothing")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, help="by default, the package's own file")
    options = parser.parse_args()
    nets = weights.read(options.start) if options.start else np.zeros(1, NETWORK)
    if not options.start:
        random = np.random.default_rng(options.seed)
        for name in ("first", "second", "last"):
            nets[name] = random.normal(0, 0.1, nets[name].shape)
    train(
        options.family,
        nets,
        options.minutes,
        options.rate,
        options.seed,
        options.out or weights.path_of(options.family),
    )


if __name__ == "__main__":
    main()
