"""Compiling the search ahead of its first use. `python -m five_towers.cpu.precompile` does it."""

from contextlib import nullcontext

from filelock import FileLock

from five_towers.cpu.kernel import cache
from five_towers.rules.game import Game


def is_due() -> bool:
    """Whether there is a cache, and it has yet to be filled."""
    folder = cache.folder()
    return bool(folder and not (folder / "complete").exists())


def warm_up() -> None:
    """Load the kernel, compiling what the cache lacks. Processes that start together share the work."""
    folder = cache.folder()
    with FileLock(folder / "lock") if folder and is_due() else nullcontext():
        _call_each_entry()
        if folder:
            (folder / "complete").touch()


def _call_each_entry() -> None:
    from five_towers.cpu import mcts, turn_search

    game = Game(seed=0)
    turn_search.TurnSearch(game.view(1), infers=True)
    mcts.choose(game.view(1), "", None, 1)


if __name__ == "__main__":
    warm_up()
