"""five-towers arena: a match or a round robin between levels or bots."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack
from itertools import combinations
from math import comb, isfinite
from pathlib import Path
from typing import Annotated, Any

import typer

from five_towers.arena import scores
from five_towers.arena.games import Played, fixtures
from five_towers.cli.matches import MAX_GAMES, Jobs, Seed, results_of, rules_from
from five_towers.cli.output import fail, say

PLAYER = (
    "A level, random, baseline, a file such as climber.py, or module:Class. "
    "A level takes a budget, as in master@0.1s or baseline@4000, "
    'and a class takes arguments, as in "mine:Bot(depth=3)".'
)
REASONS_SHOWN = 10


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same. With three players, B takes two seats.")],
    more: Annotated[
        list[str] | None, typer.Argument(metavar="C", help="With more entrants, every pair plays.")
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, help="For each pair. Each deal is played from every seat.")
    ] = 200,
    variants: Annotated[str, typer.Option(help='Such as "capture swaps=1".', show_default="none")] = "",
    seed: Seed = 0,
    jobs: Jobs = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the games to this .ftg file.")
    ] = None,
    move_seconds: Annotated[
        float | None,
        typer.Option(
            metavar="S",
            min=0.01,
            max=86_400,
            show_default="no limit",
            help="A bot that takes longer over one action forfeits that game.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each pair.")] = False,
) -> None:
    """Play a match between two levels or bots, or a round robin among more."""
    if move_seconds is not None and not move_seconds > 0:
        raise typer.BadParameter("it is not a number", param_hint="--move-seconds")
    rules, names = rules_from(variants), [a, b, *(more or ())]
    if (total := games * comb(len(names), 2)) > MAX_GAMES:
        fail(f"That is {total:,} games in all, and the most is {MAX_GAMES:,}.")
    pairs = list(combinations(range(len(names)), 2))
    schedule = [
        fixture
        for one, other in pairs
        for fixture in fixtures(names[one], names[other], rules, games, seed, move_seconds)
    ]
    results = _saved(results_of(schedule, jobs), save)
    matches = {pair: results[at * games : (at + 1) * games] for at, pair in enumerate(pairs)}
    for match in matches.values():
        if as_json:
            say(json.dumps(_summary(match)))
        else:
            _report(match, seed)
            if more:
                say("")
    if more and not as_json:
        _standings(names, matches)


def _saved(coming: Iterable[Played], save: Path | None) -> list[Played]:
    results = list[Played]()
    try:
        with ExitStack() as files:
            file = files.enter_context(save.open("w", encoding="utf-8", newline="\n")) if save else None
            for played in coming:
                if file:
                    file.write("\n" * bool(results) + str(played.record()))
                results.append(played)
    except OSError as error:
        fail(f"{save}: {error.strerror}")
    return results


def _summary(results: list[Played]) -> dict[str, Any]:
    won, lost = (sum(played.score == score for played in results) for score in (1, 0))
    score = scores.score(results)
    return {
        "a": results[0].fixture.first,
        "b": results[0].fixture.second,
        "games": len(results),
        "score": score.mean,
        "margin": score.margin,
        "won": won,
        "lost": lost,
        "drawn": len(results) - won - lost,
        "forfeits": Counter(played.forfeit for played in results if played.forfeit),
    }


def _standings(names: list[str], matches: dict[tuple[int, int], list[Played]]) -> None:
    def games_of(entrant: int, side: int) -> list[Played]:
        return [played for pair, match in matches.items() if pair[side] == entrant for played in match]

    rows = [(scores.overall(games_of(at, 0), games_of(at, 1)), name) for at, name in enumerate(names)]
    say("Standings (95% margins)")
    for score, name in sorted(rows, key=lambda row: -row[0].mean):
        place = 1 + sum(other.mean > score.mean for other, _ in rows)
        say(f"{place:2}. {score!s:<22}  {name}")


def _report(results: list[Played], seed: int) -> None:
    a, b, rules, *_ = results[0].fixture
    summary, score = _summary(results), scores.score(results)
    rating, low, high = (scores.elo(value, rules.players) for value in score)
    say(f"{a} against {b}: {len(results)} games, {rules if str(rules) else 'standard'}, seed {seed}")
    say("Won {won}, lost {lost}, drawn {drawn}".format_map(summary))
    say(f"Score {score} (95% margin)")
    if isfinite(high - low):
        say(f"Elo {rating:+.0f} ± {max(rating - low, high - rating):.0f}")
    else:
        say(f"Elo above {low:+.0f}" if isfinite(low) else f"Elo below {high:+.0f}")
    forfeits = summary["forfeits"]
    for reason, times in forfeits.most_common(REASONS_SHOWN):
        say(f"Forfeited {times}: {reason}")
    if others := sum(times for _, times in forfeits.most_common()[REASONS_SHOWN:]):
        say(f"Forfeited {others} more for other reasons, which --save records")
