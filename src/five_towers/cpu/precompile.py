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
    from five_towers.cpu import master, mcts

    folder, game = cache.folder(), Game(seed=0)
    with FileLock(folder / "lock") if folder and is_due() else nullcontext():
        turn = master.TurnSearch(game.view(1), infers=True)
        turn.refined(turn.lines(-1, "", 1, 1, 1), "", None, 1)
        master.win_chances([game.state])
        mcts.choose(game.view(1), "", None, 1)
        if folder:
            (folder / "complete").touch()


if __name__ == "__main__":
    warm_up()
