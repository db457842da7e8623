"""What a device with no server keeps, and its backup file (docs/offline.md).

Both are rows of JSON by key. A backup can be forged, so the referee plays each of its games again.
"""

import json
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, get_args

from five_towers.cpu import LEVELS
from five_towers.match import changes, commands
from five_towers.match.changes import Change, Terms
from five_towers.match.log import ID_PATTERN, Entry, EntryKind, Holder, Log, Setup
from five_towers.match.rated import POOLS
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.records import endings
from five_towers.records.tags import kept
from five_towers.rules.actions import Action
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.variants import Rules
from five_towers.solo.ladder import Bout
from five_towers.solo.puzzles.progress import Progress
from five_towers.solo.puzzles.rating import Result, Solver
from five_towers.solo.seating import checked_level

FORMAT = 1
PLAYER = "device"
"""The id of a device's one player."""
GAME, REVIEW, BOUT, PUZZLES = "game:", "review:", "bout:", "puzzles"
MOST_ENTRIES = 3000

_BACKUP = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"five_towers"\s*:')
_SECRET = re.compile(r"[0-9a-f]{64}(\+[0-9]{1,4})?")
_MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError)


class Backup(NamedTuple):
    games: Mapping[str, Any] = {}
    """By id, and not yet checked."""
    progress: Progress = Progress(Solver(), {})
    lessons: list[str] = []  # noqa: RUF012
    bouts: Sequence[Bout] = ()
    """What the ladders keep of erased games."""


def log_from(row: Any) -> Log:
    """From its JSON, in which each value is a list of its fields."""
    setup, holders, entries = row
    return Log(
        Setup(*setup), [Holder(*holder) for holder in holders], [Entry(*entry[:5]) for entry in entries]
    )


def progress_from(row: Json | None) -> Progress:
    return Progress(Solver(*row["solver"]), row["results"]) if row else Progress(Solver(), {})


def backup_of(rows: Mapping[str, Any], lessons: list[str]) -> str:
    """Reviews are left out, since they can be made again."""
    wanted = {key: row for key, row in rows.items() if key.startswith((GAME, BOUT)) or key == PUZZLES}
    return json.dumps({"five_towers": FORMAT, "rows": wanted, "lessons": lessons}, separators=(",", ":"))


def is_backup(data: bytes) -> bool:
    return bool(_BACKUP.match(data))


def read_backup(data: bytes) -> Backup:
    """Raises Refused."""
    with suppress(*_MALFORMED):
        found = json.loads(data)
        rows, lessons = found["rows"], [str(key)[:100] for key in found.get("lessons", [])[:100]]
        games = {
            key.removeprefix(GAME): row for key, row in rows.items() if re.fullmatch(GAME + ID_PATTERN, key)
        }
        progress = progress_from(rows.get(PUZZLES))
        whole = all(type(number) is int and 0 <= number < 10**6 for number in progress.solver)
        if (
            found["five_towers"] == FORMAT
            and whole
            and set(progress.results.values()) <= set(get_args(Result))
        ):
            return Backup(
                games, progress, lessons, [_bout(rows[key]) for key in rows if key.startswith(BOUT)]
            )
    raise Refused("bad_backup")


def bout_row(bout: Bout, rows: Container[str]) -> Json:
    """Nothing if `rows` has one for that game: its first result stands."""
    key = f"{BOUT}{bout.created_at}.{bout.level}"
    return {} if key in rows else {key: bout}


def _bout(row: Any) -> Bout:
    at, level, variants, seat, result, assisted, _ = row
    fits = 0 <= at < 2**53 and level in LEVELS and variants in POOLS and seat in (1, 2)
    if not fits or result not in ("won", "lost", "drawn", "void"):
        raise ValueError(row)
    return Bout(int(at), level, variants, int(seat), result, int(bool(assisted)))


def replayed(row: Any, player_id: str, game_id: str, today: int, now: int) -> Change | None:
    """This player's game, if commands that the referee accepts give just these entries. It is never rated."""
    with suppress(Refused, *_MALFORMED):
        log = log_from(row["log"])
        told = [entry[2:5] for entry in log.entries]
        game = _blank(log, player_id, game_id, today)
        while 0 < len(told) <= MOST_ENTRIES and (done := len(game.entries)) < len(told):
            for command in _commands(log.entries[done:], game.after, player_id):
                with suppress(Refused):
                    added = changes.run(game.after, command, now)
                    if (
                        added.entries
                        and [e[2:5] for e in added.entries] == told[done : done + len(added.entries)]
                    ):
                        game = Change(game.before, game.entries + added.entries, added.after)
                        break
            else:
                return None
        return game if game.after.started else None
    return None


def _blank(log: Log, player_id: str, game_id: str, today: int) -> Change:
    setup, rules = log.setup, Rules.parse(log.setup.variants)
    holders = [
        Holder(level=checked_level(each.level)) if each.level else Holder(player_id) for each in log.holders
    ]
    tags = setup.tags and json.dumps(kept(json.loads(setup.tags)))
    score = [min(abs(int(wins)), 10**4) for wins in (setup.score or "").split()]
    origins = (
        ("continued", "imported")
        if setup.position or log.entries[0].kind == EntryKind.GIVEN
        else ("played", "continued", "imported")
    )
    start = Game.replay((), rules, setup.position).state
    fits = len(holders) == rules.players and start.rules == rules and len(score) in (0, rules.players)
    if not (
        fits and setup.origin in origins and _SECRET.fullmatch(setup.secret) and Holder(player_id) in holders
    ):
        raise ValueError(setup)
    terms = Terms(rules, origin=setup.origin, position=start.position(), tags=tags, score=score)
    made = changes.new_game(holders, terms, min(max(0, int(setup.created_at)), today), 0, game_id).after
    blank = Match.blank(made.setup._replace(secret=setup.secret), made.holders)
    return Change(blank, [], blank)


def _commands(entries: Sequence[Entry], match: Match, player_id: str) -> Iterator[commands.Command]:
    """Those that may have made the first of these entries."""
    kind, text = entries[0].kind, entries[0].text
    if kind == EntryKind.GIVEN and not match.version:
        yield commands.Resume(Game.replay(text, match.rules, match.setup.position).history)
    elif kind == EntryKind.JOIN and match.setup.origin == "imported" and not match.started:
        for end in entries[: match.rules.players + 2]:
            if end.kind == EntryKind.END and end.seat in (None, *match.rules.seats):
                ending = Outcome(end.seat, Termination(end.text))
                if not endings.objection(match.state, ending):
                    yield commands.Import(player_id, ending)
        yield commands.Import(player_id, None)
    elif kind == EntryKind.JOIN:
        yield commands.Join(Holder(player_id))
    elif kind == EntryKind.PLAY and match.to_act:
        action = Action(text.partition(" ")[0])
        by_cpu = match.level(match.to_act)
        yield commands.CpuAct(action, match.step) if by_cpu else commands.Act(player_id, [action], match.step)
    elif kind == EntryKind.TAKEBACK:
        yield commands.TakeBack(player_id, match.step)
    elif kind == EntryKind.ASSIST:
        yield from (commands.Assist(player_id, held) for held in match.seats_held_by(player_id))
    else:
        yield from (commands.Resign(player_id, held) for held in match.seats_held_by(player_id))
