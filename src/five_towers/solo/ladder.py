"""The climb: matches against each level, the crowns that they win, and whom to play next.

All of it is worked out from a player's games, so it follows them wherever those go.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from five_towers.cpu import LEVELS
from five_towers.match.log import Holder, Result, Setup
from five_towers.match.rated import POOLS, Pool
from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.rules.variants import Rules

TO_WIN = 3
_ORDER = list(LEVELS)


class Bout(NamedTuple):
    """One game of a match. These values are stored for a game that is erased."""

    created_at: int
    level: str
    variants: str
    seat: int
    result: Result | None
    """None while it is in play."""
    assisted: int
    game_id: str | None = None


@dataclass
class _Rung:
    totals: Counter[tuple[str | None, bool]] = field(default_factory=Counter)
    crowned: bool = False
    score: tuple[int, int] = (0, 0)
    """Of the match that is under way."""
    seat: int | None = None
    game: str | None = None
    matches_lost: int = 0
    """In a row."""


def bout_of(
    setup: Setup, holders: Iterable[Holder], results: Iterable[Result | None], assisted: bool
) -> Bout | None:
    """None unless this game is on a ladder."""
    if setup.mode != "cpu" or setup.origin != "played" or setup.variants not in POOLS:
        return None
    first, second = (holder.level for holder in holders)
    seat = 2 if first else 1
    result = list(results)[seat - 1]
    return Bout(
        setup.created_at, first or second or "", setup.variants, seat, result, int(assisted), setup.id
    )


def erased(bout: Bout) -> Bout:
    """What is kept of it, so that deleting games neither costs a crown nor wipes out a loss."""
    return bout._replace(result=bout.result or "lost", game_id=None)


def checked_variants(text: str | None) -> str:
    """Raises NotationError or Refused."""
    if (variants := str(Rules.parse(text or ""))) not in POOLS:
        raise Refused("no_such_ladder")
    return variants


def crowns(bouts: list[Bout]) -> dict[Pool, list[str]]:
    return {
        pool: [rung["level"] for rung in ladder(bouts, variants)["rungs"] if rung["crowned"]]
        for variants, pool in POOLS.items()
    }


def ladder(bouts: Iterable[Bout], variants: str, game_id: str | None = None) -> Json:
    """`match` is as that game left it.

    A game that was left for another, or won with help, wins nothing. The first counts as lost, as does a loss
    with help, or either would be a way out of any lost game.
    """
    own = [bout for bout in bouts if bout.variants == variants]
    # An erased game may come back in a backup, even unfinished. Its first result stands.
    gone = {bout[:2] for bout in own if not bout.game_id}
    own = sorted((b for b in own if not b.game_id or b[:2] not in gone), key=lambda bout: bout.created_at)
    latest = {bout.level: bout for bout in own}
    rungs, following, match = {level: _Rung() for level in LEVELS}, _ORDER[0], None
    for bout in own:
        rung, following = rungs[bout.level], bout.level
        rung.totals[bout.result, bool(bout.assisted)] += 1
        rung.game = bout.game_id if bout.result is None and bout is latest[bout.level] else None
        won = rung.score[0] + (bout.result == "won" and not bout.assisted)
        lost = rung.score[1] + (bout.result not in ("won", "drawn") and not rung.game)
        result = "won" if won == TO_WIN else "lost" if lost == TO_WIN else None
        if game_id and bout.game_id == game_id:
            match = {"level": bout.level, "won": won, "lost": lost, "result": result, "crowned": rung.crowned}
        rung.score, rung.seat = ((0, 0), None) if result else ((won, lost), 3 - bout.seat)
        if result:
            rung.crowned |= result == "won"
            rung.matches_lost = rung.matches_lost + 1 if result == "lost" else 0
            following = _after(bout.level, rungs, won)
    shown = [_shown(level, rung) for level, rung in rungs.items()]
    return {"rungs": shown, "next": following, "to_win": TO_WIN, "match": match}


def _after(level: str, rungs: dict[str, _Rung], won: int) -> str:
    """Up after a match that was won, and down after a whitewash or two defeats in a row."""
    place = _ORDER.index(level)
    if won == TO_WIN:
        return next(
            (above for above in _ORDER[place:] + _ORDER[:place] if not rungs[above].crowned), _ORDER[-1]
        )
    return _ORDER[max(0, place - 1)] if not won or rungs[level].matches_lost > 1 else level


def _shown(level: str, rung: _Rung) -> Json:
    alone, helped = ({r: rung.totals[r, each] for r in ("won", "lost", "drawn")} for each in (False, True))
    match = {"won": rung.score[0], "lost": rung.score[1], "seat": rung.seat, "game": rung.game}
    return {"level": level, **alone, "assisted": helped, "crowned": rung.crowned, "match": match}
