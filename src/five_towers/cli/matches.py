"""What the commands that play many games share."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import Annotated

import typer

from five_towers.arena import entrants, pool
from five_towers.arena.games import Fixture, Played
from five_towers.cli.output import fail, progress, warm_up
from five_towers.rules.errors import NotationError
from five_towers.rules.variants import Rules
from five_towers.workers import cores

MAX_GAMES = 1_000_000

Seed = Annotated[int, typer.Option(help="The same seed repeats the same games.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes to play in.", show_default="all cores")
]


def rules_from(variants: str) -> Rules:
    try:
        return Rules() if variants.strip().lower() == "standard" else Rules.parse(variants)
    except NotationError as error:
        fail(f"--variants: {error}")


def results_of(fixtures: Sequence[Fixture], jobs: int | None) -> Iterator[Played]:
    """Check the entrants at once. The games are played, behind a progress bar, as they are asked for."""
    names = {name for fixture in fixtures for name in (fixture.first, fixture.second)}
    try:
        with _printing_aside():
            for name in sorted(names):
                entrants.maker(name)
    except entrants.UnknownEntrant as error:
        fail(str(error))
    if any(map(entrants.searches, names)):
        warm_up()
    return progress(pool.play_all(fixtures, min(len(fixtures), jobs or cores())), len(fixtures), "Games")


@contextmanager
def _printing_aside() -> Iterator[None]:
    """What a bot's module prints as it is imported stays out of the results, even from C."""
    results = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(results, 1)
        os.close(results)
