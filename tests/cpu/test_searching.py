"""The levels that search."""

import random

import pytest

from five_towers import Game, Rules, View
from five_towers.cpu import Cpu, master
from five_towers.cpu.turn_search import TurnSearch
from five_towers.rules.actions import SKIP
from five_towers.rules.table import Phase
from five_towers.rules.wins import winning_line
from tests.games import VARIANTS, crowded_states, random_game

LEVELS = ["baseline", "expert", "master"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_it_plays_whole_games_legally(level, rules):
    game, cpu = Game(rules, seed=VARIANTS.index(rules)), Cpu(level)
    while seat := game.state.to_act:
        game.play(cpu.choose(game.view(seat), simulations=20))
    assert game.state.outcome.winner or game.state.turn > 20


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [Rules(), Rules(capture=True, swaps=1), Rules(3, capture=True)], ids=str)
def test_it_never_misses_a_win_within_its_turn(level, rules):
    winnable = [state for state in crowded_states(rules, 150) if winning_line(state.table, state.hands[0])]
    assert len(winnable) > 10
    for state in winnable:
        game = Game(position=state.position(), seed=0)
        while game.state.to_act == 1:
            game.play(Cpu(level).choose(game.view(1), simulations=1))
        assert (game.state.outcome.winner, game.state.turn) == (1, state.turn)


@pytest.mark.parametrize("level", LEVELS)
def test_it_breaks_a_full_tower(level):
    game = Game(position="1S/2SFWFS/-/-/- WS/SSW 1 9 0", seed=0)
    while game.state.to_act == 1:
        game.play(Cpu(level).choose(game.view(1), simulations=1000))
    assert len(game.state.towers[1].stones) < 5


def secretly_different(game, seat, chooser):
    """The same game as this seat sees it, with one unseen draw changed."""
    seen = game.view(seat)
    for place in chooser.sample(range(len(game.history)), len(game.history)):
        for stone in chooser.sample("FWSMAL", 6) if seen.history[place] == "+?" else ():
            try:
                other = Game.replay(
                    [*game.history[:place], f"+{stone}", *game.history[place + 1 :]], seen.rules
                )
            except ValueError:
                continue
            if other.view(seat) == seen and other.state != game.state:
                return other
    return None


@pytest.mark.parametrize("level", LEVELS)
def test_in_every_phase_its_choice_does_not_depend_on_what_is_hidden(level):
    untested = {
        Phase(name)
        for name in ["turn", "farmer", "warrior", "seer", "keep", "merchant", "assassin", "alchemist"]
    }
    for seed in range(200):
        whole = random_game(Rules(players=2 + seed % 2), seed, turns=8)
        for length in range(len(whole.history)):
            game = Game.replay(whole.history[:length], whole.state.rules)
            seat, phase = game.state.to_act, game.state.table.phase
            if phase in untested and (other := secretly_different(game, seat, random.Random(seed))):
                views = game.view(seat), other.view(seat), View.from_json(game.view(seat).to_json())
                assert len({Cpu(level, seed).choose(view, simulations=60) for view in views}) == 1
                untested.remove(phase)
        if not untested:
            break
    assert not untested


@pytest.mark.parametrize("level", LEVELS)
def test_the_shortest_time_still_gives_a_legal_action(level):
    view = Game(seed=2).view(1)
    assert Cpu(level).choose(view, seconds=1e-9) in view.legal_actions()


@pytest.mark.parametrize(
    "budget", [{"seconds": 0}, {"seconds": float("nan")}, {"simulations": 0}, {"simulations": 2.5}]
)
def test_a_senseless_budget_is_refused(budget):
    with pytest.raises(ValueError, match="must be"):
        Cpu("master").choose(Game(seed=2).view(1), **budget)


def test_a_budget_of_simulations_is_kept_to():
    """With one simulation the tree has one child, so the choice is not that of the level's own budget."""
    views = [Game(seed=seed).view(1) for seed in range(8)]
    own, stated, least = (
        [Cpu("expert").choose(view, simulations=budget) for view in views] for budget in (None, 2000, 1)
    )
    assert own == stated != least


def test_master_varies_between_close_lines_but_not_where_one_is_best():
    def choices(game):
        return {Cpu("master", seed).choose(game.view(1), simulations=1) for seed in range(10)}

    assert any(len(choices(Game(seed=deal))) > 1 for deal in range(20))
    assert {action.stone for action in choices(Game(position="1S/2SFWFS/-/-/- WS/SSW 1 9 0"))} == {"W"}


def test_master_guards_against_a_win_by_capture():
    """Any stone on b2 would give seat 2 its fifth tower, so seat 1 must not leave things as they are."""
    view = Game(position="2SSS/1S/2F/2F/2F FW/W 1 9 0 capture").view(1)
    assert TurnSearch(view).best_after(SKIP, "").value == 0
    assert Cpu("master").choose(view, simulations=1) != SKIP


@pytest.mark.parametrize(("watched", "stone"), [(False, "A"), (True, "F")])
def test_master_does_not_give_its_hand_away(watched, stone, monkeypatch):
    """The Assassin alone is the best line only against someone who does not ask which hands play it."""
    monkeypatch.setattr(master, "WATCHED", watched)
    view = Game(position="1W/2SW/1W/2FFS/2L FMA/WWWM 1 9 0 swaps=1").view(1)
    assert Cpu("master").choose(view).stone == stone
