"""A command's whole result, which is stored in one write or not at all."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from five_towers.match.applying import apply_all
from five_towers.match.clocks import read_control
from five_towers.match.commands import Command, Resume
from five_towers.match.decisions import decide
from five_towers.match.log import Entry, Holder, Listing, Mode, Origin, Setup
from five_towers.match.rated import check_rated
from five_towers.match.state import Match
from five_towers.records.proof import new_secret
from five_towers.rules.actions import Action, Kind
from five_towers.rules.state import State
from five_towers.rules.variants import Rules


class Change(NamedTuple):
    before: Match
    """For a new game, a blank one."""
    entries: list[Entry]
    after: Match

    def then(self, command: Command, now: int) -> "Change":
        """This change and the next, as one. Raises Refused."""
        _, entries, after = run(self.after, command, now)
        return Change(self.before, self.entries + entries, after)


def run(match: Match, command: Command, now: int) -> Change:
    """Raises Refused."""
    entries = decide(match, command, now)
    return Change(match, entries, apply_all(match, entries))


class Terms(NamedTuple):
    """What a game's maker chooses, besides who plays."""

    rules: Rules = Rules()
    clock: str | None = None
    listing: Listing = "private"
    origin: Origin = "played"
    position: str | None = None
    tags: str | None = None
    given: Sequence[Action] = ()
    """The actions and draws that it begins with."""
    previous: str | None = None
    score: Sequence[int] = ()
    rated: bool = False
    tournament: str | None = None
    given_states: tuple[State, ...] = ()


def new_game(
    holders: Sequence[Holder], terms: Terms, created_at: int, now: int, game_id: str | None = None
) -> Change:
    """A game that nobody has joined yet. A holder with neither player nor level is an open seat."""
    people = {holder.player_id for holder in holders if not holder.level}
    mode: Mode = (
        "online"
        if len(people) > 1 or terms.tournament
        else "cpu"
        if any(h.level for h in holders)
        else "local"
    )
    setup = Setup(
        id=game_id or secrets.token_urlsafe(12),
        created_at=created_at,
        mode=mode,
        origin=terms.origin,
        listing=terms.listing,
        variants=str(terms.rules),
        position=terms.position,
        clock=read_control(terms.clock).text if terms.clock else None,
        secret=new_secret(sum(action.kind is Kind.CHANCE for action in terms.given)),
        invite=secrets.token_urlsafe(12) if None in people else None,
        tags=terms.tags,
        previous=terms.previous,
        score=" ".join(map(str, terms.score)) or None,
        rated=int(terms.rated),
        tournament=terms.tournament,
    )
    check_rated(setup, holders)
    return run(Match.blank(setup, tuple(holders)), Resume(terms.given, terms.given_states), now)
