"""What one viewer is sent of a game: a whole view, or a patch to the last one (docs/api.md)."""

from five_towers.cpu.oversights import oversight
from five_towers.match import finished, permissions, views
from five_towers.match.state import Match
from five_towers.match.views import Surroundings
from five_towers.rules.json_values import Json
from five_towers.rules.knowledge import Knowledge
from five_towers.words.messages import preset_messages


def whole_view(
    match: Match, player_id: str | None, named: int | None, around: Surroundings, since: int = 0
) -> Json:
    """With its messages in words. `named` is a seat, for one who holds several."""
    view = views.view_of(match, player_id, permissions.seat_to_show(match, player_id, named), around, since)
    for message in view["messages"]:
        message["text"] = preset_messages()[message["key"]]
    return view | {"missed": _missed(match) if match.outcome else None}


def _missed(match: Match) -> str | None:
    for seat, holder in enumerate(match.holders, 1):
        if holder.level:
            return oversight(finished.game_of(match), seat, holder.level)
    return None


class Update:
    """One state of a game, on its way to all its viewers."""

    __slots__ = ("_public", "around", "match", "only_played")

    def __init__(self, match: Match, around: Surroundings, only_played: bool) -> None:
        """`only_played` if nothing but actions have happened since the last update, and play goes on."""
        self.match, self.around, self.only_played = match, around, only_played
        self._public: Json | None = None

    def public_patch(self) -> Json:
        self._public = self._public or {"type": "patch"} | views.public_moves(self.match, self.around)
        return self._public


class Viewer:
    """It remembers what one client has been told."""

    __slots__ = ("_known", "_length", "_named", "_takebacks", "face_down", "patches", "player_id")

    def __init__(self, player_id: str | None, named: int | None, patches: bool) -> None:
        self.player_id, self._named, self.patches = player_id, named, patches
        self.face_down = False
        """Whether it has yet to be sent its hand."""
        self._length = self._takebacks = 0
        self._known: Knowledge | None = None

    def message(self, update: Update, afresh: bool = False) -> Json:
        """With `afresh`, a view with the whole log, for a client that has missed some messages."""
        match, player_id, face_down = (
            update.match,
            self.player_id,
            bool(update.match.yet_to_come(self.player_id)),
        )
        afresh = afresh or self._takebacks != match.takebacks or self.face_down != face_down
        since = 0 if afresh else self._length
        self._length, self._takebacks, self.face_down = len(match.actions), match.takebacks, face_down
        if update.only_played and self.patches and not afresh:
            seat = permissions.seat_to_show(match, player_id, self._named)
            own, self._known = views.own_patch(match, player_id, seat, update.around, since, self._known)
            return update.public_patch() | own
        self._known = None
        return {"type": "view"} | whole_view(match, player_id, self._named, update.around, since)
