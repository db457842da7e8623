"""Learn a value network by self-play and TD(lambda), on one core (docs/cpu.md).

.venv/dev/bin/python -m scripts.train standard --minutes 20
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from five_towers import Rules, State
from five_towers.cpu import weights
from five_towers.cpu.kernel import codec
from five_towers.cpu.kernel.compiling import entry
from five_towers.cpu.kernel.layout import Array, aligned
from five_towers.cpu.kernel.network import INPUTS
from five_towers.cpu.kernel.planner import PLANNER
from five_towers.cpu.kernel.widths import WIDE
from scripts import selfplay

FAMILIES = {
    "standard": [Rules()],
    "one_swap": [Rules(swaps=1)],
    "variants": [
        Rules(*choice)
        for choice in product((2, 3), (False, True), (None, None, 1, 2))
        if weights.family_of(Rules(*choice)) == "variants"
    ],
}
FRESH, MEMORY, BATCH, REUSE = 10_000, 300_000, 1024, 4
"""Each round plays FRESH examples, then learns from REUSE times as many of the last MEMORY."""
WANDER = 0.05
"""The share of turns that are played at random, so that the network also sees poor positions."""
NAMES = weights.LEARNED.names or ()


@entry
def _gathered(first: Array, rows: Array) -> Array:
    """The first layer. Only one input in fifteen is on, so adding rows beats a product of matrices."""
    sums = np.zeros((len(rows), WIDE), np.float32)
    for example in range(len(rows)):
        for row in rows[example]:
            for unit in range(WIDE if row < INPUTS else 0):
                sums[example, unit] += first[row, unit]
    return sums


@entry
def _scattered(slopes: Array, rows: Array) -> Array:
    sums = np.zeros((INPUTS, WIDE), np.float32)
    for example in range(len(rows)):
        for row in rows[example]:
            for unit in range(WIDE if row < INPUTS else 0):
                sums[row, unit] += slopes[example, unit]
    return sums


def gradients(net: dict[str, Array], batch: Array) -> dict[str, Array]:
    """Of the cross-entropy between the network's chances and the targets."""
    rows = np.ascontiguousarray(batch["rows"])
    wide = np.maximum(_gathered(net["first"], rows), 0)
    narrow = np.maximum(wide @ net["second"].T + net["second_bias"], 0)
    logits = narrow @ net["last"].T + net["last_bias"]
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    odds[:, 2] *= batch["players"] == 3
    error = odds / odds.sum(axis=1, keepdims=True) - batch["target"]
    at_last = error / len(batch)
    at_narrow = (at_last @ net["last"]) * (narrow > 0)
    at_wide = (at_narrow @ net["second"]) * (wide > 0)
    found = [
        _scattered(at_wide, rows),
        at_narrow.T @ wide,
        at_narrow.sum(0),
        at_last.T @ narrow,
        at_last.sum(0),
    ]
    return dict(zip(NAMES, found, strict=True))


@entry
def _nudge(values: Array, slopes: Array, means: Array, squares: Array, rate: float) -> None:
    single = np.float32
    for i in range(len(values)):
        # The small additions keep an unused input's figures from becoming denormal, which is slow.
        means[i] += single(0.1) * (slopes[i] + single(1e-20) - means[i])
        squares[i] += single(0.001) * (slopes[i] * slopes[i] + single(1e-20) - squares[i])
        values[i] -= single(rate) * (
            means[i] / (np.sqrt(squares[i]) + single(1e-7)) + single(0.01) * values[i]
        )


class Adam:
    def __init__(self, net: dict[str, Array]) -> None:
        self.net, self.steps = net, 0
        self.means = {name: np.zeros_like(array) for name, array in net.items()}
        self.squares = {name: np.zeros_like(array) for name, array in net.items()}

    def step(self, slopes: dict[str, Array], rate: float) -> None:
        self.steps += 1
        rate *= min(1, self.steps / 100) * (1 - 0.999**self.steps) ** 0.5
        for name, slope in slopes.items():
            arrays = (
                self.net[name],
                slope.astype(np.float32, copy=False),
                self.means[name],
                self.squares[name],
            )
            values, slope, means, squares = (array.reshape(-1) for array in arrays)
            _nudge(values, slope, means, squares, rate)


def starts_of(family: str) -> Array:
    return codec.encode(
        [codec.with_own_hand(State.new(rules).table, None, None) for rules in FAMILIES[family]]
    )


def duel(family: str, nets: Array, rivals: Array, games: int) -> str:
    """The score of `rivals` against `nets` at self-play's small search: whether training still gains."""
    planners, fresh, rngs = aligned(PLANNER), np.zeros(FRESH, selfplay.EXAMPLE), codec.seeded_rng("duel")
    scores, found = np.zeros(FRESH), list[float]()
    nets, rivals = weights.rounded(nets), weights.rounded(rivals)
    while len(found) < games:
        _, played = selfplay.fill(starts_of(family), planners, nets, rivals, 0.0, rngs, fresh, scores)
        found += scores[:played].tolist()
    return f"{np.mean(found):.1%} ± {196 * np.std(found) / len(found) ** 0.5:.1f} in {len(found)} games"


def train(
    family: str, nets: Array, minutes: float, rate: float, seed: int, rival: Array | None = None
) -> Iterator[int]:
    """Improve `nets` in place, against itself or a fixed rival. Yields the games so far after each round."""
    random, rngs = np.random.default_rng(seed), codec.seeded_rng(f"training {seed}")
    starts, scores = starts_of(family), np.zeros(FRESH)
    planners, fresh = aligned(PLANNER), np.zeros(FRESH, selfplay.EXAMPLE)
    memory, stored, played = np.zeros(MEMORY, selfplay.EXAMPLE), 0, 0
    adam = Adam({name: nets[name][0] for name in NAMES})
    rivals = weights.rounded(nets)[:0] if rival is None else weights.rounded(rival)
    selfplay.fill(
        starts, planners, rivals, rivals, WANDER, rngs, fresh[:0], scores
    )  # Compiling is not counted.
    began = time.process_time()
    while (done := (time.process_time() - began) / (60 * minutes)) < 1:
        count, games = selfplay.fill(
            starts, planners, weights.rounded(nets), rivals, WANDER, rngs, fresh, scores
        )
        own = fresh[:count][fresh["own"][:count]]
        memory[np.arange(stored, stored + len(own)) % MEMORY] = own
        stored, played = stored + len(own), played + games
        for _ in range(REUSE * len(own) // BATCH):
            # Early targets go stale quickly, so the window is at most the newer half of all so far.
            ages = random.integers(0, min(MEMORY, max(len(own), stored // 2)), BATCH)
            adam.step(gradients(adam.net, memory[(stored - 1 - ages) % MEMORY]), rate * (1.02 - done))
        yield played


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn a value network by self-play.")
    parser.add_argument("family", choices=FAMILIES)
    parser.add_argument("--minutes", type=float, default=20, help="of processor time")
    parser.add_argument("--rate", type=float, default=0.002, help="at the start; it falls to nearly nothing")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, help="by default, the package's own file")
    parser.add_argument("--mean", action="store_true", help="of the start and the end, which has less noise")
    parser.add_argument("--duel", type=int, default=5000, help="games at the end, against the --start")
    options = parser.parse_args()
    nets = weights.read(options.start) if options.start else aligned(weights.LEARNED)
    if not options.start:
        random = np.random.default_rng(options.seed)
        for name in ("first", "second", "last"):
            nets[name] = random.normal(0, 0.1, nets[name].shape)
    before, out = nets.copy(), options.out or weights.path_of(options.family)
    for done, games in enumerate(train(options.family, nets, options.minutes, options.rate, options.seed)):
        weights.save(nets, out)
        if done % 200 == 0:
            print(f"{games} games", flush=True)
    print(f"{games} games in all")
    if options.start and options.mean:
        nets = ((before.view(np.float32) + nets.view(np.float32)) / 2).view(weights.LEARNED)
        weights.save(nets, out)
    if options.start and options.duel:
        even = np.mean([1 / rules.players for rules in FAMILIES[options.family]])
        print(
            f"Against its start: {duel(options.family, before, nets, options.duel)}, where {even:.1%} is even"
        )


if __name__ == "__main__":
    main()
