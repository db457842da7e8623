"""five-towers replay: check the games in a file, and show them."""

import json
import re
import sys
from typing import Annotated

import typer

from five_towers.cli.files import load, stream
from five_towers.cli.output import fail, note, printable
from five_towers.records import Record, proof
from five_towers.records.writing import turns
from five_towers.rules.board import LETTERS, RINGS
from five_towers.rules.outcome import Termination
from five_towers.rules.table import Table

_HOW = {
    Termination.CENTER: "by reaching the center",
    Termination.CONTROL: "by owning all five bases",
    Termination.TURN_LIMIT: "at the turn limit",
    Termination.TIMEOUT: "on time",
}


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A .ftg record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each game.")] = False,
    commitment: Annotated[
        str | None,
        typer.Option(metavar="HASH", help="Check every draw against the hash published at the start."),
    ] = None,
    value: Annotated[
        str, typer.Option(metavar="HEX", help="With --commitment: check that your own value was mixed in.")
    ] = "",
) -> None:
    """Check the games in a record against the rules, and show them."""
    if value and commitment is None:
        raise typer.BadParameter("it needs --commitment", param_hint="--value")
    # Nothing is printed until every game has passed, so that half a file is never taken for the whole.
    records = stream(file) if commitment is None else _verified(file, commitment.strip(), value.strip())
    games = enumerate(records, 1)
    shown = [_json(record) if as_json else _account(number, record) for number, record in games]
    encoding = sys.stdout.encoding or "utf-8"
    for text in shown:
        print(text.encode(encoding, "backslashreplace").decode(encoding))


def _verified(file: str, commitment: str, value: str) -> list[Record]:
    """The file's games, if one of them drew from the secret with this hash."""
    if not re.fullmatch("[0-9a-fA-F]{64}", commitment):
        raise typer.BadParameter("a hash is 64 hexadecimal digits", param_hint="--commitment")
    records = load(file)
    named = [record for record in records if commitment.lower() in map(str.lower, record.tags.values())]
    if not named and len(records) > 1:
        fail(f"{file}: none of the games has this BagCommitment")
    for record in named or records:
        try:
            checked, given = proof.verify(record.game, record.tags, commitment, value)
        except proof.ProofError as error:
            fail(f"{file}:{record.line}: {error}")
        earlier = f"; the {given} before them came from another game, and are not checked" if given else ""
        if record.game.states[0].position():
            earlier += "; the starting position is not checked"
        note(f"{file}:{record.line}: {checked} draws match the commitment{earlier}")
    return records


def _json(record: Record) -> str:
    return json.dumps(
        {
            "players": record.players,
            "actions": record.game.history,
            "result": record.result,
            "termination": record.outcome.reason if record.outcome else None,
        }
    )


def _account(number: int, record: Record) -> str:
    start, end = record.game.states[0], record.game.state
    names = [printable(name or f"Seat {seat}") for seat, name in enumerate(record.players, 1)]
    named = [f"Player{seat}" for seat in end.rules.seats]
    facts = {name: value for name, value in record.tags.items() if name not in named}
    facts |= {"Variants": str(start.rules), "Position": start.position() or ""}
    lines = [f"Game {number}: {' vs '.join(names)}"]
    lines += [f"  {name}: {printable(value)}" for name, value in facts.items() if value]
    lines += ["", *_turns(record), "", *_board(end.table), ""]
    for seat, name, hand in zip(end.rules.seats, names, end.hands, strict=True):
        lines.append(f"  {seat}: {name} holds {hand or 'nothing'}")
    lines += ["", f"  {_verdict(record, names)}"]
    return "\n" * (number > 1) + "\n".join(line.rstrip() for line in lines)


def _turns(record: Record) -> list[str]:
    seats = {state.turn: state.to_act for state in record.game.states if state.to_act}
    return [
        f"  {turn:>3}. {f'seat {seats[turn]}' if turn else 'deal':<6}  {text}"
        for turn, text in turns(record.game).items()
        if text
    ] or ["  No actions."]


def _board(table: Table) -> list[str]:
    """The towers side by side, rising from their bases to the center."""
    rows = [("center", ["", "", table.center or "."])]
    for ring in reversed(range(RINGS)):
        rows.append((f"ring {ring}", [tower.stones[ring : ring + 1] or "." for tower in table.towers]))
    rows += [("tower", list(LETTERS)), ("owner", [str(tower.owner or "-") for tower in table.towers])]
    if any(tower.claimant for tower in table.towers):
        rows.append(("claimant", [str(tower.claimant or "-") for tower in table.towers]))
    return [f"  {label:>11}" + "".join(f"{cell:>3}" for cell in cells) for label, cells in rows]


def _verdict(record: Record, names: list[str]) -> str:
    turn = record.game.state.turn
    if not record.outcome:
        return f"In progress, at turn {turn}."
    winner, reason = record.outcome
    if reason is Termination.ABORTED:
        return f"Aborted in turn {turn}, with no result."
    how = _HOW.get(reason, f"by {reason}")
    return f"{f'{names[winner - 1]} wins' if winner else 'Drawn'} {how}, in turn {turn}."
