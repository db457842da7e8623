"""Learning from a game that is over: its review, tries at its mistakes, and what each seat could know."""

from collections.abc import Sequence

from five_towers.analysis.retrying import draw_as_in, retried
from five_towers.analysis.summary import accuracy, decider
from five_towers.match import finished, summaries
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.rules.view import View
from five_towers.solo import unstored
from five_towers.words import ideas
from five_towers.words.names import in_language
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


def _in_words(decision: Json) -> Json:
    shown = {key: value for key, value in decision.items() if key != "why"}
    if not decision["idea"]:
        return shown | dict.fromkeys(("title", "drawback", "remedy", "reason"), "")
    cost, gain = decision["why"]
    words = {
        "title": ideas.title(decision["idea"]),
        "drawback": ideas.drawback(cost),
        "remedy": ideas.remedy(gain),
    }
    return shown | words | {"reason": ideas.sentences(cost, gain)}


def for_viewer(match: Match, stored: Json, player_id: str | None) -> Json:
    """A review of the present form, in words that call this player "you" if they held one seat."""
    assert match.outcome
    seats, held = match.rules.seats, match.seats_held_by(player_id)
    viewer = held[0] if len(held) == 1 else None
    found = decider(stored, match.outcome, seats, viewer)
    about, name = found.seat, None
    if about and about != viewer:
        name = in_language(summaries.told_apart(match, about), summaries.kind_of(match, about))
    return {key: value for key, value in stored.items() if key not in ("format", "open_gains")} | {
        "decisions": list(map(_in_words, stored["decisions"])),
        "accuracy": [accuracy(stored["decisions"], seat) for seat in seats],
        "summary": summary(found, name),
        "decided_by": {
            "kind": found.kind,
            "turn": found.turn if found.kind != "nothing" else None,
            "seat": about if found.kind != "nothing" else None,
        },
    }
