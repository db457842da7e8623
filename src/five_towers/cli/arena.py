"""five-towers arena: a match between levels or bots."""

from collections import Counter
from contextlib import ExitStack
from math import isfinite
from pathlib import Path
from typing import Annotated

import typer

from five_towers.arena import scores
from five_towers.arena.games import Played, fixtures
from five_towers.cli.matches import MAX_GAMES, Jobs, Seed, results_of, rules_from
from five_towers.cli.output import fail, say

PLAYER = (
    "A level, random, baseline or module:Class. A level takes a budget, as in master@0.1s or baseline@4000."
)
REASONS_SHOWN = 10


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same. With three players, B takes two seats.")],
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, help="Each deal is played from every seat.")
    ] = 200,
    variants: Annotated[str, typer.Option(help='Such as "capture swaps=1".', show_default="none")] = "",
    seed: Seed = 0,
    jobs: Jobs = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the games to this .ftg file.")
    ] = None,
) -> None:
    """Play a match between two levels or bots."""
    rules = rules_from(variants)
    coming, results = results_of(list(fixtures(a, b, rules, games, seed)), jobs), list[Played]()
    try:
        with ExitStack() as files:
            file = files.enter_context(save.open("w", encoding="utf-8", newline="\n")) if save else None
            for played in coming:
                if file:
                    file.write("\n" * bool(results) + str(played.record()))
                results.append(played)
    except OSError as error:
        fail(f"{save}: {error.strerror}")
    _report(results, seed)


def _report(results: list[Played], seed: int) -> None:
    a, b, rules, *_ = results[0].fixture
    won, lost = (sum(played.score == score for played in results) for score in (1, 0))
    score = scores.score(results)
    rating, low, high = (scores.elo(value, rules.players) for value in score)
    say(f"{a} against {b}: {len(results)} games, {rules if str(rules) else 'standard'}, seed {seed}")
    say(f"Won {won}, lost {lost}, drawn {len(results) - won - lost}")
    say(f"Score {score} (95% margin)")
    if isfinite(high - low):
        say(f"Elo {rating:+.0f} ± {max(rating - low, high - rating):.0f}")
    else:
        say(f"Elo above {low:+.0f}" if isfinite(low) else f"Elo below {high:+.0f}")
    forfeits = Counter(played.forfeit for played in results if played.forfeit)
    for reason, times in forfeits.most_common(REASONS_SHOWN):
        say(f"Forfeited {times}: {reason}")
    if others := sum(times for _, times in forfeits.most_common()[REASONS_SHOWN:]):
        say(f"Forfeited {others} more for other reasons, which --save records")
