"""five-towers review: luck and decisions in the games of a file."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.summary import accuracy
from five_towers.cli.files import load
from five_towers.cli.output import progress, say, warm_up
from five_towers.records import Record
from five_towers.words.reasons import sentences

if TYPE_CHECKING:
    from five_towers.analysis.review import Review

FIELDS = ("turn", "seat", "action", "best", "loss", "verdict")


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A .ftg record, or - for standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each decision.")
    ] = False,
    play_outs: Annotated[
        int,
        typer.Option(min=0, envvar="FIVE_TOWERS_PLAY_OUTS", help="The most for each line that is compared."),
    ] = PLAY_OUTS,
) -> None:
    """Judge each decision by what its player could know, and tell luck from play."""
    records = load(file)
    warm_up()
    from five_towers.analysis.review import Review, choices_in, draws, graph, judge

    for number, record in enumerate(records, 1):
        game = record.game
        places = choices_in(game)
        judged = progress(
            (judge(game, at, play_outs) for at in places), len(places), f"Game {number} of {len(records)}"
        )
        decisions = list(judged)
        if not as_json:
            _tell(number, record, Review(graph(game), decisions, draws(game)))
            continue
        for decision in decisions:
            say(json.dumps({"game": number} | {field: getattr(decision, field) for field in FIELDS}))


def _tell(number: int, record: Record, found: "Review") -> None:
    names = [name or f"Seat {seat}" for seat, name in enumerate(record.players, 1)]
    if number > 1:
        say("")
    say(f"Game {number}: {' vs '.join(names)}")
    if not found.graph:
        say("  The deal is not complete, so there is nothing to review.")
        return
    say("")
    say(f"  Win chance of {names[0]}, with all hands open:")
    for point in found.graph:
        label = "end" if record.game.states[point.at].outcome else f"turn {point.turn}"
        say(f"  {label:>8} {point.chances[0]:4.0%} {'#' * round(40 * point.chances[0])}".rstrip())
    say("")
    say("  In points of win chance:")
    stored = [decision._asdict() for decision in found.decisions]
    for seat, name in enumerate(names, 1):
        luck, given = round(100 * found.luck(seat)), 100 * found.given_away(seat)
        told = f"  {name}: luck {luck:+}, gave away {given:.0f}"
        say(told if (score := accuracy(stored, seat)) is None else f"{told}; accuracy {score} of 100")
    notes = {
        draw.at: f"{f'Turn {draw.turn}' if draw.turn else 'Deal'}, {names[draw.seat - 1]}: "
        f"{draw.stones} from the bag, luck {100 * draw.luck:+.0f}"
        for draw in found.draws
        if draw.at in found.turning_points()
    } | {
        d.at: f"Turn {d.turn}, {names[d.seat - 1]}: {d.action}, "
        f"{'missed win' if d.missed_win else d.verdict}, gave away {100 * d.loss:.0f}. "
        f"Better: {' '.join(d.line)}. "
        f"{sentences(d.reason)}"
        for d in found.decisions
        if d.verdict
    }
    for place, at in enumerate(sorted(notes)):
        if not place:
            say("")
        say(f"  {notes[at]}")
