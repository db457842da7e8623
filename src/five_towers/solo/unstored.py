"""The view of a game that is never stored, such as a try at a mistake or a line on the analysis board."""

from five_towers.match import changes, views
from five_towers.match.commands import Attendance, Import
from five_towers.match.log import Holder
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json

_NOBODY = "nobody"


def view_of(game: Game, seat: int, since: int = 0) -> Json:
    """As if it were played on one device. Only actions after the first `since` can be taken back.

    Draws that are due at its end are made at random, so make them first if they matter.
    """
    start = game.states[0]
    terms = changes.Terms(
        start.rules,
        origin="lesson",
        position=start.position(),
        given=game.history,
        given_states=tuple(game.states[1:]),
    )
    made = changes.new_game([Holder(_NOBODY)] * start.rules.players, terms, 0, 0)
    match = made.then(Import(_NOBODY, None), 0).after._replace(acted=frozenset({seat}))
    around = views.Surroundings(0, Attendance([None] * start.rules.players, 0))
    can_take_back = len(game.history) > since and match.to_act == seat and match.can_take_back()
    return views.view_of(match, _NOBODY, seat, around) | {
        "yours": [seat],
        "can": ["takeback"] if can_take_back else [],
    }
