"""five-towers balance: what CPU games say about one or more sets of rules."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from five_towers.arena.balance import findings, schedule
from five_towers.cli.matches import Jobs, Seed, results_of, rules_from
from five_towers.cli.output import fail, say

MAX_GAMES = 100_000


def balance(
    variants: Annotated[
        list[str] | None,
        typer.Option(
            help='A set of rules, such as "capture swaps=1". Repeat it to compare several.',
            show_default="standard",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=2, max=MAX_GAMES, help="For each set of rules.")] = 400,
    level: Annotated[str, typer.Option(help="Who plays, as for arena.")] = "master@1",
    out: Annotated[Path, typer.Option(metavar="FILE", help="The report.")] = Path("balance.html"),
    seed: Seed = 0,
    jobs: Jobs = None,
) -> None:
    """Play CPU games under some sets of rules, and write an HTML report with charts."""
    from five_towers.arena import report

    sets = dict.fromkeys(map(rules_from, variants or [""]))
    results = results_of([game for rules in sets for game in schedule(level, rules, games, seed)], jobs)
    try:
        out.open("a").close()  # Find out before the games are played, and keep an earlier report till then.
        found = []
        for _, group in groupby(results, lambda played: played.fixture.rules):
            played = list(group)
            if forfeit := next((game.forfeit for game in played if game.forfeit), None):
                fail(forfeit)
            found.append(findings(played))
        out.write_text(report.html(found, level, seed), encoding="utf-8")
    except OSError as error:
        fail(f"{out}: {error.strerror}")
    say(f"Wrote {out}")
