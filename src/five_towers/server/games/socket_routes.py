"""The socket of a game: the view on connecting, then every change."""

from typing import Literal

from pydantic import BaseModel, Field

from five_towers.match import commands
from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.games.service import Games
from five_towers.server.http import schemas
from five_towers.server.http.context import checked_id, identify, service_of
from five_towers.server.http.sockets import BACKLOG, Connection
from five_towers.server.live.rooms import Showing
from five_towers.solo.updates import Update, Viewer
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
    __slots__ = ("_connection", "_game_id", "_games", "_viewer", "_visible", "player_id")

    def __init__(self, connection: Connection, games: Games, game_id: str, viewer: Viewer) -> None:
        self._connection, self._games, self._game_id = connection, games, game_id
        self._viewer, self.player_id, self._visible = viewer, viewer.player_id, False

    def show(self, showing: Showing) -> None:
        connection, match = self._connection, showing.match
        if connection.dismissed:
            return
        if self._visible and match.yet_to_come(self.player_id):
            self._games.turn_up(self._game_id, self)
            return
        if behind := len(connection.outbox) >= BACKLOG:
            connection.outbox.clear()  # They give way to one view with the whole log.
        showing.shared = showing.shared or Update(match, self._games.surroundings(match), showing.only_played)
        with speaking(connection.language):
            message = self._viewer.message(showing.shared, afresh=behind)
        connection.send(message | {"build": BUILD} if message["type"] == "view" else message)

    def mention(self, message: Json) -> None:
        if self._viewer.patches:
            self._connection.send(message)

    def dismiss(self, refusal: Refused) -> None:
        self._connection.dismiss(refusal)

    def set_visible(self, visible: bool) -> None:
        if self.player_id and visible != self._visible:
            self._visible = visible
            self._games.look(self._game_id, self.player_id, visible)
            if visible and self._viewer.face_down:
                self._games.turn_up(self._game_id, self)

    async def hear(self, message: Json) -> None:
        if message.get("type") == "sight":
            self.set_visible(Sight.model_validate(message).visible)
            return
        move = schemas.Act.model_validate(message)
        await self._games.change(self._game_id, commands.Act(self.player_id, move.listed(), move.step))


async def watch(connection: Connection) -> None:
    socket, asked = connection.socket, connection.socket.query_params
    games, game_id = service_of(socket, Games), await checked_id(socket.path_params["id"])
    player, named, hidden = await identify(socket), asked.get("seat"), asked.get("hidden") == "1"
    if named not in (None, "1", "2", "3"):
        raise Refused("bad_field", field="seat", cause="it should be 1, 2 or 3")
    player_id, seat = player.id if player else None, int(named) if named else None
    await games.open(game_id, player_id, seat, hidden)
    watcher = GameWatcher(connection, games, game_id, Viewer(player_id, seat, asked.get("patches") == "1"))
    await socket.accept()
    watcher.set_visible(not hidden)
    try:
        with games.watching(game_id, watcher):
            await connection.listen(watcher.hear)
    finally:
        watcher.set_visible(False)
