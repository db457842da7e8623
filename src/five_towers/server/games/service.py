"""A view as this server gives it: the game's own, with who is there, and with its messages in words."""

from fastapi import Response

from five_towers.match import permissions, views
from five_towers.match.scenes import Json
from five_towers.match.state import Match
from five_towers.server.http.context import answer
from five_towers.server.services import Services
from five_towers.words.messages import preset_messages


def surroundings(server: Services, match: Match) -> views.Surroundings:
    return views.Surroundings(
        server.time.now(), server.presence.attendance(match), server.searches.is_getting_ready(match)
    )


def whole_view(
    server: Services, match: Match, player_id: str | None, seat: int | None, since: int = 0
) -> Json:
    view = views.view_of(match, player_id, seat, surroundings(server, match), since)
    view["spectators"] = server.spectators.count(match.setup.id)
    for message in view["messages"]:
        message["text"] = preset_messages()[message["key"]]
    return view


def answer_with_view(
    server: Services, match: Match, player_id: str | None, named: int | None = None
) -> Response:
    return answer(whole_view(server, match, player_id, permissions.seat_to_show(match, player_id, named)))
