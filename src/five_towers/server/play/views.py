"""The one exit for game data: what a player or a spectator is sent (docs/api.md)."""

import json
from datetime import UTC, datetime

from five_towers.cpu.levels import SEARCHING
from five_towers.server.play import commands, guide
from five_towers.server.play.errors import Refused
from five_towers.server.play.guide import Json
from five_towers.server.play.match import Match
from five_towers.server.play.services import Services

EMBLEMS = ("Sun", "Moon", "Star")


def seat_to_show(match: Match, player_id: str | None, named: int | None) -> int | None:
    """The seat whose view this caller gets. One who holds several must name one."""
    seats = match.seats_of(player_id)
    if named is None:
        return seats[0] if len(seats) == 1 else None
    if named not in seats:
        raise Refused(403, f"Seat {named} is not yours.")
    return named


def view_of(
    services: Services, match: Match, player_id: str | None, seat: int | None, since: int = 0
) -> Json:
    """This seat's view, with the log of what came after `since` actions."""
    view, yours, presence = match.view(seat), match.seats_of(player_id), services.presence
    if not match.common:
        match.described = match.described or describe(match)
        match.common = guide.public(view) | match.described
        offers = [] if match.outcome else sorted(match.offers)
        match.common.update(status=match.status, step=match.step, version=match.version, draw_offers=offers)
    now, players = services.hall.time.now(), []
    for number, player in enumerate(match.described["players"], 1):
        left = max(0, match.time_left(number, now)) / 1000 if match.control else None
        players.append({**player, "connected": presence.connected(match, number), "time_left": left})
    speaker = seat or (yours[0] if yours else None)
    wait = presence.claim_wait(match, speaker) if speaker else None
    searching = match.level(match.to_act) in SEARCHING if match.to_act else False
    said = match.said if yours else ()
    return {
        **match.common,
        **guide.own(view, since),
        "yours": yours,
        "given_up": [n for n in match.seats_held_by(player_id) if n in match.departed],
        "players": players,
        "cpu_compiling": searching and services.thinkers.compiling,
        "invite": match.setup.invite if yours and match.status == "waiting" else None,
        "can": _allowed(match, speaker) if speaker else [],
        "claim_in": None if wait is None else wait / 1000,
        "rematch": {"by": match.rematch[0], "id": match.rematch[1]} if yours and match.rematch else None,
        "messages": [{"seat": by, "text": commands.MESSAGES[key]} for by, key in said],
    }


def describe(match: Match) -> Json:
    """The public facts that lists show as well."""
    setup = match.setup
    return {
        "id": setup.id,
        "status": match.status,
        "mode": setup.mode,
        "origin": setup.origin,
        "listing": setup.listing,
        "clock": setup.clock,
        "commitment": match.commitment,
        "players": [
            {
                "name": name_of(match, seat),
                "level": match.level(seat),
                "left": match.departed.get(seat, [None])[0],
            }
            for seat in match.rules.seats
        ],
    }


def summary_of(match: Match, player_id: str | None) -> Json:
    view, held = match.view(None).public_json(), match.seats_held_by(player_id)
    return {
        **describe(match),
        **{name: view[name] for name in ("variants", "turn", "to_act", "towers", "outcome")},
        "yours": match.seats_of(player_id),
        "created": created(match).isoformat(timespec="seconds"),
        "result": match.result(held[0]) if len(held) == 1 else None,
    }


def name_of(match: Match, seat: int) -> str | None:
    """None for an open seat."""
    player_id, level, name = match.holders[seat - 1]
    if match.setup.tags:
        return str(json.loads(match.setup.tags).get(f"Player{seat}") or EMBLEMS[seat - 1])
    if level:
        return f"CPU ({level})"
    if len(match.seats_held_by(player_id)) > 1:
        return EMBLEMS[seat - 1]
    return name or ("Anonymous" if seat in match.values else None)


def created(match: Match) -> datetime:
    return datetime.fromtimestamp(match.setup.created_at / 1000, UTC)


def _allowed(match: Match, seat: int) -> list[str]:
    online = match.setup.mode == "online"
    allowed = {
        "takeback": match.to_act == seat and match.can_take_back(),
        "resign": match.status == "playing",
        "abort": online and commands.can_abort(match, seat),
        "draw": online and commands.can_offer_draw(match, seat),
        "discard": not online,
    }
    return [name for name, can in allowed.items() if can]
