"""five-towers review: luck and decisions in the games of a file."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Annotated

import typer

from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.lines import choices_in
from five_towers.analysis.summary import accuracy
from five_towers.cli.files import load
from five_towers.cli.output import fail, progress, say, warm_up
from five_towers.records import Record
from five_towers.rules.json_values import Json
from five_towers.solo import advice, explaining
from five_towers.words import ideas

FIELDS = ("turn", "seat", "action", "best", "loss", "verdict", "idea")
IDEAS_SHOWN = 3


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A .ftg record, or - for standard input.")],
    game: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only this game, from 1.")] = None,
    summary: Annotated[bool, typer.Option("--summary", help="Sum the games up for each player.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line of JSON for each decision, or each player.")
    ] = False,
    play_outs: Annotated[
        int,
        typer.Option(min=0, envvar="FIVE_TOWERS_PLAY_OUTS", help="The most for each line that is compared."),
    ] = PLAY_OUTS,
) -> None:
    """Judge each decision by what its player could know, and tell luck from play."""
    records = load(file)
    if game and game > len(records):
        fail(f"--game {game}: the last game of {file} is number {len(records)}.")
    warm_up()
    reviewed = (
        (number, record, _review(record, play_outs, f"Game {number} of {len(records)}"))
        for number, record in enumerate(records, 1)
        if game in (None, number)
    )
    if summary:
        for player in _summed((record, found) for _, record, found in reviewed):
            for line in [json.dumps(player)] if as_json else _summary_in_words(player):
                say(line)
        return
    for number, record, found in reviewed:
        if as_json:
            for decision in found["decisions"]:
                say(json.dumps({"game": number} | {field: decision[field] for field in FIELDS}))
        else:
            if number > 1 and not game:
                say("")
            say(f"Game {number}: {' vs '.join(_names(record))}")
            _tell(record, found)


def _review(record: Record, play_outs: int, label: str) -> Json:
    game = record.game
    places = choices_in(game)
    judged = progress((advice.decision(play_outs, game, at) for at in places), len(places), label)
    return explaining.with_decisions(advice.outline(game), list(judged), game)


def _names(record: Record) -> list[str]:
    return [name or f"Seat {seat}" for seat, name in enumerate(record.players, 1)]


def _summed(reviewed: Iterable[tuple[Record, Json]]) -> list[Json]:
    """By name. Luck and what was given away are for an average game."""
    sides = defaultdict[str, list[tuple[int | None, float, list[Json]]]](list)
    for record, found in reviewed:
        for seat, name in enumerate(_names(record), 1):
            own = [decision for decision in found["decisions"] if decision["seat"] == seat]
            sides[name].append((accuracy(own, seat), found["luck"][seat - 1], own))
    players = []
    for name, games in sides.items():
        scores, decisions = (
            [score for score, *_ in games if score is not None],
            [d for *_, own in games for d in own],
        )
        players.append(
            {
                "player": name,
                "games": len(games),
                "accuracy": round(fmean(scores)) if scores else None,
                "luck": round(fmean(luck for _, luck, _ in games), 4),
                "given_away": round(sum(decision["loss"] for decision in decisions) / len(games), 4),
                "ideas": dict(Counter(d["idea"] for d in decisions if d["idea"]).most_common()),
            }
        )
    return players


def _summary_in_words(player: Json) -> list[str]:
    told = f"{player['player']}: {player['games']} game{'s' * (player['games'] > 1)}"
    told += "" if player["accuracy"] is None else f", accuracy {player['accuracy']} of 100"
    told += f"; in points a game, luck {round(100 * player['luck']):+}"
    told += f", gave away {100 * player['given_away']:.0f}"
    worst = list(player["ideas"].items())[:IDEAS_SHOWN]
    return [told, *(f"  {count:4} missed: {ideas.title(idea)}" for idea, count in worst)]


def _tell(record: Record, found: Json) -> None:
    names = _names(record)
    if not found["graph"]:
        say("  The deal is not complete, so there is nothing to review.")
        return
    say("")
    say(f"  Win chance of {names[0]}, with all hands open:")
    for point in found["graph"]:
        label = "end" if record.game.states[point["at"]].outcome else f"turn {point['turn']}"
        say(f"  {label:>8} {point['chances'][0]:4.0%} {'#' * round(40 * point['chances'][0])}".rstrip())
    say("")
    say("  In points of win chance:")
    for seat, name in enumerate(names, 1):
        given = sum(decision["loss"] for decision in found["decisions"] if decision["seat"] == seat)
        told = f"  {name}: luck {round(100 * found['luck'][seat - 1]):+}, gave away {100 * given:.0f}"
        say(
            told
            if (score := accuracy(found["decisions"], seat)) is None
            else f"{told}; accuracy {score} of 100"
        )
    notes = {
        draw["at"]: _luck(draw, names) for draw in found["draws"] if draw["at"] in found["turning_points"]
    }
    notes |= {each["at"]: _fault(each, names) for each in found["decisions"] if each["verdict"]}
    for place, at in enumerate(sorted(notes)):
        if not place:
            say("")
        say(f"  {notes[at]}")


def _luck(draw: Json, names: list[str]) -> str:
    when = f"Turn {draw['turn']}" if draw["turn"] else "Deal"
    return f"{when}, {names[draw['seat'] - 1]}: {draw['stones']} from the bag, luck {100 * draw['luck']:+.0f}"


def _fault(found: Json, names: list[str]) -> str:
    verdict = "missed win" if found["missed_win"] else found["verdict"]
    return (
        f"Turn {found['turn']}, {names[found['seat'] - 1]}: {found['action']}, {verdict}, "
        f"gave away {100 * found['loss']:.0f}. Better: {' '.join(found['line'])}. "
        f"{ideas.sentences(*found['why'])}"
    )
