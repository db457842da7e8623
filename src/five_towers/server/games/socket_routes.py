"""The socket of a game: the view on connecting, then every change."""

from typing import Literal

from pydantic import BaseModel, Field

from five_towers.match import commands, permissions, views
from five_towers.match.dangers import Knowledge
from five_towers.match.refusals import Refused
from five_towers.match.scenes import Json
from five_towers.server.games.service import surroundings, whole_view
from five_towers.server.http import schemas
from five_towers.server.http.context import checked_id, identify, services_of
from five_towers.server.http.errors import as_refusal
from five_towers.server.http.sockets import BACKLOG, Connection
from five_towers.server.live.rooms import Showing
from five_towers.server.services import Services
from five_towers.server.store.errors import Unavailable
from five_towers.web.build import BUILD
from five_towers.words.language import speaking


class ViewMessage(schemas.View):
    type: Literal["view"]
    build: str = Field(description="Changes with every upgrade of the server.")


class Patch(schemas.Moving):
    """Sent in place of a view to a socket that asked for patches, when nothing but actions have happened.

    The scene is the `after` of the last event in `log`. Every other field of the view stays as it was.
    """

    type: Literal["patch"]
    time_left: list[float | None] = Field(description="Of each seat.")
    actions: list[str] = Field(description="To add to `history`.")
    trades: list[schemas.Trade] = Field(description="To add to `trades`.")


class SpectatorsMessage(BaseModel):
    """Sent to a socket that asked for patches."""

    type: Literal["spectators"]
    count: int


class Sight(BaseModel):
    """A client says whether the game is in sight. It is, until the client says otherwise."""

    type: Literal["sight"]
    visible: bool


class GameWatcher:
    __slots__ = (
        "_connection",
        "_face_down",
        "_game_id",
        "_known",
        "_patches",
        "_seat",
        "_server",
        "_shown",
        "_visible",
        "player_id",
    )

    def __init__(
        self, connection: Connection, server: Services, game_id: str, player_id: str | None, seat: int | None
    ) -> None:
        self._connection, self._server, self._game_id = connection, server, game_id
        self.player_id, self._seat = player_id, seat
        self._patches = connection.socket.query_params.get("patches") == "1"
        self._shown = (0, 0)
        """The length of the history, and the number of takebacks, that the client has been told."""
        self._known: Knowledge | None = None
        self._visible = False
        self._face_down = False
        """Whether the client has yet to be sent its hand."""

    def show(self, showing: Showing) -> None:
        connection, player_id = self._connection, self.player_id
        match, only_played = showing.match, showing.only_played
        if connection.dismissed:
            return
        face_down = bool(match.yet_to_come(player_id))
        if face_down and self._visible:
            self._server.background.start(self._turn_up())  # That shows the game again.
            return
        (length, takebacks), self._shown = self._shown, (len(match.actions), match.takebacks)
        if self._face_down and not face_down:
            length, only_played = 0, False
        self._face_down = face_down
        if len(connection.outbox) >= BACKLOG:
            connection.outbox.clear()  # They give way to one view with the whole log.
            length, only_played = 0, False
        seat = permissions.seat_to_show(match, player_id, self._seat)
        if only_played and self._patches:
            if not showing.shared:
                around = surroundings(self._server, match)
                showing.shared = around, {"type": "patch"} | views.public_moves(match, around)
            around, public = showing.shared
            own, self._known = views.own_patch(match, player_id, seat, around, length, self._known)
            message = public | own
        else:
            self._known = None
            since = length if takebacks == match.takebacks else 0
            with speaking(connection.language):
                message = whole_view(self._server, match, player_id, seat, since)
            message["type"], message["build"] = "view", BUILD
        connection.send(message)

    def count_spectators(self, count: int) -> None:
        if self._patches:
            self._connection.send({"type": "spectators", "count": count})

    def dismiss(self, refusal: Refused) -> None:
        self._connection.dismiss(refusal)

    def set_visible(self, visible: bool) -> None:
        if self.player_id and visible != self._visible:
            self._visible = visible
            self._server.looking.count((self._game_id, self.player_id), 1 if visible else -1)

    async def hear(self, message: Json) -> None:
        if message.get("type") == "sight":
            self.set_visible(Sight.model_validate(message).visible)
            if self._visible and self._face_down:
                await self._turn_up()
            return
        move = schemas.Act.model_validate(message)
        await self._server.games.change(self._game_id, commands.Act(self.player_id, move.listed(), move.step))

    async def _turn_up(self) -> None:
        try:
            await self._server.games.get_for(self._game_id, self.player_id)
        except (Refused, Unavailable) as error:
            self.dismiss(as_refusal(error))


async def watch(connection: Connection) -> None:
    socket = connection.socket
    server, game_id = await services_of(socket), await checked_id(socket.path_params["id"])
    player, named = await identify(socket), socket.query_params.get("seat")
    if named not in (None, "1", "2", "3"):
        raise Refused("bad_field", field="seat", cause="it should be 1, 2 or 3")
    player_id, seat = player.id if player else None, int(named) if named else None
    visible = socket.query_params.get("hidden") != "1"
    match = await server.games.get_for(game_id, player_id if visible else None)
    permissions.check_own_seat(match, player_id, seat)
    watcher = GameWatcher(connection, server, game_id, player_id, seat)
    await socket.accept()
    watcher.set_visible(visible)
    server.presence.enter(game_id, watcher)
    _after_coming_or_going(server, game_id, player_id)
    try:
        with server.online.visit(player_id):
            await connection.listen(watcher.hear)
    finally:
        watcher.set_visible(False)
        server.presence.leave(game_id, watcher)
        _after_coming_or_going(server, game_id, player_id)


def _after_coming_or_going(server: Services, game_id: str, player_id: str | None) -> None:
    server.spectators.recount(game_id)
    if match := server.games.rooms.open(game_id).match:
        server.feeds.came_or_went(match, player_id)
