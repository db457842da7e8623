"""Learning from a game that is over: its review, tries at its mistakes, and what each seat could know."""

from collections.abc import Sequence

from five_towers.analysis.lines import misses_win
from five_towers.analysis.retrying import draw_as_in, retried
from five_towers.analysis.summary import accuracy, decider
from five_towers.match import finished, summaries
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.actions import Action
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.view import View
from five_towers.solo import unstored
from five_towers.words.names import in_language
from five_towers.words.reasons import Reader, sentences
from five_towers.words.reviews import summary


class Retry:
    """A decision of a finished game, played again."""

    def __init__(self, match: Match, at: int, actions: Sequence[str]) -> None:
        """Raises Refused, NotationError or IllegalAction."""
        self._match, self.at, self.seat = match, at, finished.seat_to_act(match, at)
        self.game = finished.game_of(match)
        self.other = retried(self.game, at, actions)

    def played_on(self, after: Sequence[str]) -> Game:
        """With these actions too, and the draws that are then due."""
        for action in after:
            self.other.play(action)
        draw_as_in(self.game, self.at, self.other)
        return self.other

    def shown(self, judged: Json) -> Json:
        """With what `advice.judged_try` found."""
        view = unstored.view_of(self.played_on(judged.pop("after")), self.seat, since=self.at)
        for seat, (player, holder) in enumerate(zip(view["players"], self._match.holders, strict=True), 1):
            player.update(name=summaries.name_of(self._match, seat), level=holder.level)
        return judged | {"view": view}


def view_then(match: Match, at: int, named: int | None) -> View:
    """What a seat had seen after so many actions. By default, the seat to act. Raises Refused."""
    finished.check_over(match)
    seat = named if named and at < len(match.states) else finished.seat_to_act(match, at)
    if seat not in match.rules.seats:
        raise Refused("no_such_seat", seat=seat)
    return _seen_by(match, seat, at)


def _seen_by(match: Match, seat: int | None, at: int) -> View:
    return View(seat, match.view(seat).moments[: at + 1])


def _decision(match: Match, stored: Json, viewer: int | None) -> Json:
    """One that was stored with database version 1 has a sentence for its `reason`, and no `missed_win`."""
    seat, reason = stored["seat"], stored["reason"]
    if isinstance(reason, str):
        missed = misses_win(_seen_by(match, seat, stored["at"]), Action(stored["action"]))
        return stored | {"missed_win": missed and bool(stored["verdict"])}
    opposed = viewer and match.rules.players == 2
    reader: Reader = "mover" if seat == viewer else "opponent" if opposed else "onlooker"
    return stored | {"reason": sentences(reason, reader)}


def for_viewer(match: Match, stored: Json, player_id: str | None) -> Json:
    """A stored review in words, which call this player "you" if they held one seat."""
    assert match.outcome
    seats, held = match.rules.seats, match.seats_held_by(player_id)
    viewer = held[0] if len(held) == 1 else None
    found = stored | {"decisions": [_decision(match, decision, viewer) for decision in stored["decisions"]]}
    facts = decider(found, match.outcome, seats, viewer)
    about = facts["seat"]
    name = (
        None
        if about in (None, viewer)
        else in_language(summaries.told_apart(match, about), summaries.kind_of(match, about))
    )
    found.pop("given_away", None)  # Reviews that were stored with database versions 1 and 2 have it.
    return found | {
        "accuracy": [accuracy(found["decisions"], seat) for seat in seats],
        "summary": summary(facts, name),
    }
