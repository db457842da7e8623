"""Whole turns played by a level, for tests to look at."""

from five_towers import Game
from five_towers.cpu import Cpu


def turns(level, position, seeds=8):
    """The game after the level's turn from this position, once for each seed."""
    for seed in range(seeds):
        game = Game(seed=seed, position=position)
        seat = game.state.to_act
        while game.state.to_act == seat:
            game.play(Cpu(level, seed).choose(game.view(seat)))
        yield game
