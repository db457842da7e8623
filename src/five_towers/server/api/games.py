"""Making, joining and playing games."""

from dataclasses import replace

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from five_towers.cpu import LEVELS
from five_towers.rules.errors import quoted
from five_towers.rules.variants import Rules
from five_towers.server.api import schemas
from five_towers.server.api.context import Caller, GameId, NamedSeat, Server, Visitor, answer
from five_towers.server.play import commands, finished, starting, views
from five_towers.server.play.errors import Refused
from five_towers.server.store import lists
from five_towers.server.store.accounts import Player
from five_towers.server.store.logs import Holder

router = APIRouter(prefix="/api/games", tags=["games"])

LISTED = 50


def checked_level(level: str) -> str:
    if level not in LEVELS:
        raise Refused(422, f"There is no level {quoted(level)}. The levels are {', '.join(LEVELS)}.")
    return level


def _seating(body: schemas.NewGame, caller: Player) -> tuple[list[Holder], Rules]:
    rules, seats = Rules.parse(body.variants or ""), body.seats
    if (body.mode is None) == (seats is None):
        raise Refused(422, "Give either a mode (local, cpu or online) or a list of seats.")
    if seats is None:
        mine, level = body.seat or 1, "casual" if body.level is None else body.level
        if mine > rules.players:
            raise Refused(422, f"This game has no seat {mine}.")
        other = {"local": "me", "online": "invite"}.get(body.mode or "") or checked_level(level)
        seats = ["me" if seat == mine else other for seat in rules.seats]
    elif "players" not in (body.variants or "").lower():
        rules = replace(rules, players=len(seats))
    if len(seats) != rules.players:
        raise Refused(422, f"The variants are for {rules.players} players, but there are {len(seats)} seats.")
    if "me" not in seats:
        raise Refused(422, 'One of the seats must be "me".')
    if body.public and "invite" not in seats:
        raise Refused(422, "Only a game with an open seat can be public.")
    people = {"me": Holder(caller.id), "invite": Holder()}
    return [people[seat] if seat in people else Holder(level=checked_level(seat)) for seat in seats], rules


@router.post("", status_code=201, response_model=schemas.Created)
async def create_game(server: Server, caller: Caller, body: schemas.NewGame) -> Response:
    holders, rules = _seating(body, caller)
    draft = starting.blank(
        server.hall.time.now(),
        holders,
        rules,
        clock=body.clock,
        listing="public" if body.public else "private",
    )
    match = await starting.start(server.hall, caller, draft)
    return answer(views.summary_of(match, caller.id) | {"invite": match.setup.invite}, 201)


@router.get("", response_model=schemas.Games)
async def games_in_progress(server: Server, visitor: Visitor) -> Response:
    """The caller's 50 newest unfinished games."""
    if not visitor:
        return answer({"games": []})
    found = await server.hall.get_many((await server.database.read(lists.unfinished, visitor.id))[:LISTED])
    return answer(
        {"games": [views.summary_of(match, visitor.id) for match in found if match.seats_of(visitor.id)]}
    )


@router.get("/{id}", response_model=schemas.View)
async def get_view(server: Server, visitor: Visitor, game_id: GameId, seat: NamedSeat = None) -> Response:
    match, player_id = await server.hall.get(game_id), visitor.id if visitor else None
    return answer(views.view_of(server, match, player_id, views.seat_to_show(match, player_id, seat)))


@router.delete("/{id}", status_code=204)
async def discard(server: Server, caller: Caller, game_id: GameId) -> None:
    """Erase a game that no other person plays in."""
    match = await server.hall.get(game_id)
    commands.seat_of(match, caller.id)
    if match.setup.mode == "online":
        raise Refused(403, "An online game is your opponent's too. Abort or resign it instead.")
    await server.hall.erase(game_id)


@router.post("/{id}/join", response_model=schemas.View)
async def join(server: Server, caller: Caller, game_id: GameId, body: schemas.Join) -> Response:
    """Take a seat. One who already has a seat keeps it, and gets the same answer."""
    if all(holder.player_id != caller.id for holder in (await server.hall.get(game_id)).holders):
        await starting.check_room_for_more(server.hall, caller)
    match = await server.hall.change(
        game_id, lambda draft: commands.join(draft, caller, body.invite, body.value)
    )
    return answer(views.view_of(server, match, caller.id, views.seat_to_show(match, caller.id, None)))


@router.post("/{id}/actions", response_model=schemas.View)
async def act(server: Server, caller: Caller, game_id: GameId, body: schemas.Act) -> Response:
    """409 if `step` is stale, 403 if it is not the caller's turn, 422 if the action is illegal."""
    match = await server.hall.change(
        game_id, lambda draft: commands.act(draft, caller.id, body.action, body.step)
    )
    return answer(views.view_of(server, match, caller.id, match.unsaved[-1].seat))


@router.post("/{id}/takeback", response_model=schemas.View)
async def take_back(server: Server, caller: Caller, game_id: GameId, body: schemas.TakeBack) -> Response:
    """Undo the last action of this turn, unless the bag has shown a stone since. Not online."""
    match = await server.hall.change(game_id, lambda draft: commands.take_back(draft, caller.id, body.step))
    return answer(views.view_of(server, match, caller.id, match.to_act))


@router.get("/{id}/record", response_class=PlainTextResponse)
async def record(server: Server, _: Visitor, game_id: GameId) -> Response:
    """The `.ftg` text. 403 until the game is over."""
    text = str(finished.record_of(await server.hall.get(game_id)))
    return PlainTextResponse(
        text, headers={"content-disposition": f'attachment; filename="five-towers-{game_id}.ftg"'}
    )


@router.get("/{id}/replay", response_model=schemas.Replay)
async def replay(server: Server, visitor: Visitor, game_id: GameId) -> Response:
    """Every event with all hands open. 403 until the game is over."""
    return answer(finished.replay_of(await server.hall.get(game_id), visitor.id if visitor else None))


@router.post("/{id}/continue", status_code=201, response_model=schemas.Summary)
async def play_on(server: Server, caller: Caller, game_id: GameId, body: schemas.PlayOn) -> Response:
    """Start a game against the CPU from a point in a finished one, with fresh draws."""
    match = await server.hall.get(game_id)
    finished.check_over(match)
    draft = starting.continued(server.hall.time.now(), match, body.at, caller, checked_level(body.level))
    return answer(views.summary_of(await starting.start(server.hall, caller, draft), caller.id), 201)


@router.get("/{id}/proof", response_model=schemas.Proof)
async def proof(server: Server, _: Visitor, game_id: GameId) -> Response:
    """All that is needed to check the draws without knowing the rules. 403 until the game is over."""
    return answer(finished.proof_of(await server.hall.get(game_id)))
