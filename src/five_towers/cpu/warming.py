"""Compiling the search ahead of its first use. `python -m five_towers.cpu.warming` does it."""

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
    from five_towers.cpu import foresight, tree

    folder, game = cache.folder(), Game(seed=0)
    with FileLock(folder / "lock") if folder and is_due() else nullcontext():
        position = foresight.Position(game.view(1), reads=True)
        position.refined(position.lines(-1, "", 1, 1, 1), "", None, 1)
        foresight.chances([game.state])
        tree.choose(game.view(1), "", None, 1)
        if folder:
            (folder / "complete").touch()


if __name__ == "__main__":
    warm_up()
