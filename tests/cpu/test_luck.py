"""The estimate by which benchmarks take the luck out of a match."""

from collections import Counter
from statistics import fmean, stdev

import numpy as np
import pytest

from benchmarks import luck
from five_towers import Game, Rules
from five_towers.arena import games
from five_towers.cpu import weights
from five_towers.rules.table import CHANCE_PHASES


@pytest.fixture(params=["shipped", "nonsense"])
def any_network(request, monkeypatch):
    if request.param == "nonsense":
        learned = np.zeros(1, weights.LEARNED)
        learned.view(np.float32)[:] = np.random.default_rng(0).normal(0, 0.2, learned.nbytes // 4)
        nets = weights.rounded(learned)
        monkeypatch.setattr(weights, "for_rules", lambda _: nets)


@pytest.mark.usefixtures("any_network")
@pytest.mark.parametrize(
    ("position", "actions"),
    [
        ("1SWF/-/2SS/-/- WF/WS 1 7 0", "W@a3 stop"),
        ("1SWF/-/2SS/-/- SF/WS 1 7 0 swaps=1", "S@b0 look"),
        ("1SWF/3W/2SS/-/- F/WS/A 1 7 0 capture", "skip"),
    ],
)
def test_over_every_way_that_a_draw_can_go_luck_adds_up_to_nothing(position, actions):
    start, chances = Game.replay(actions, position=position), Counter({(): 1.0})
    assert start.state.table.phase in CHANCE_PHASES
    for _ in range(start.state.table.owed):
        earlier, chances = chances, Counter()
        for drawn, chance in earlier.items():
            bag = Game.replay([*start.history, *drawn], position=position).state.bag
            for stone in bag:
                chances[tuple(sorted((*drawn, f"+{stone}")))] += chance / len(bag)
    strokes = {
        drawn: sum(luck.strokes(Game.replay([*start.history, *drawn], position=position), 1, 1000).values())
        for drawn in chances
    }
    assert sum(strokes[drawn] * chances[drawn] for drawn in chances) == pytest.approx(0, abs=0.003)
    assert max(strokes.values()) - min(strokes.values()) > 0.03


def test_a_match_keeps_its_expected_score_and_loses_much_of_its_spread():
    results = list(map(games.play, list(games.fixtures("master@1", "master@1", Rules(), 120, 0))[::2]))
    raw, adjusted = [played.score for played in results], [luck.without_luck(played) for played in results]
    taken = [one - other for one, other in zip(raw, adjusted, strict=True)]
    assert abs(fmean(taken)) < 3 * stdev(taken) / len(taken) ** 0.5
    assert stdev(adjusted) < 0.85 * stdev(raw)
