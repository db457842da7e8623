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
    ("position", "actions", "reply"),
    [
        ("1SWF/-/2SS/-/- WF/WS 1 7 0", "W@a3 stop", ""),
        ("1SWF/-/2SS/-/- WS/WS 1 7 0", "W@a3 stop", "S@b0 look"),
        ("1SWF/-/2SS/-/- WS/WF 1 7 0", "W@a3 stop", "F@c2 W@c3 stop"),
        ("1SWF/-/2SS/-/- WS/WM 1 7 0", "W@a3 stop", "M@b0"),
        ("1SWF/-/2SS/-/- SF/WS 1 7 0 swaps=1", "S@b0 look", ""),
        ("1SWF/3W/2SS/-/- F/WS/A 1 7 0 capture", "skip", ""),
        ("1SWF/3W/2SS/-/- WS/WS/A 1 7 0", "W@a3 stop", "skip"),
    ],
)
def test_over_every_way_that_a_draw_can_go_luck_adds_up_to_nothing(position, actions, reply):
    start, chances = Game.replay(actions, position=position), Counter({(): 1.0})
    assert start.state.table.phase in CHANCE_PHASES
    for _ in range(start.state.table.owed):
        earlier, chances = chances, Counter()
        for drawn, chance in earlier.items():
            bag = Game.replay([*start.history, *drawn], position=position).state.bag
            for stone in bag:
                chances[tuple(sorted((*drawn, f"+{stone}")))] += chance / len(bag)
    ways = {
        drawn: Game.replay([*start.history, *drawn, *reply.split()], position=position) for drawn in chances
    }
    strokes = {drawn: luck.strokes(game, 1, 2000)[len(start.history)] for drawn, game in ways.items()}
    assert sum(strokes[drawn] * chances[drawn] for drawn in chances) == pytest.approx(0, abs=0.003)
    assert max(strokes.values()) - min(strokes.values()) > 0.03


def test_a_draw_was_no_luck_if_the_other_player_won_before_it_could_be_used():
    game = Game.replay("W@a3 stop +F +F S@c4 stop", position="1SWF/-/2SSWW/-/- WS/SS 1 7 0")
    won = Game.replay("W@a3 stop +F +F F@c4 S@center", position="1SWF/-/2SSWW/-/- WS/FS 1 7 0")
    assert luck.strokes(game, 1)[2] > 0.1
    assert luck.strokes(won, 1)[2] == pytest.approx(0)


def test_a_match_keeps_its_expected_score_and_loses_much_of_its_spread():
    results = list(map(games.play, list(games.fixtures("master@1", "master@1", Rules(), 120, 0))[::2]))
    raw, adjusted = [played.score for played in results], [luck.without_luck(played) for played in results]
    taken = [one - other for one, other in zip(raw, adjusted, strict=True)]
    assert abs(fmean(taken)) < 3 * stdev(taken) / len(taken) ** 0.5
    assert stdev(adjusted) < 0.65 * stdev(raw)
