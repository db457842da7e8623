"""Making games: new ones, rematches, and those that play on from another."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from five_towers.records.proof import new_secret
from five_towers.rules.actions import Action, Kind
from five_towers.rules.variants import Rules
from five_towers.server.play import commands
from five_towers.server.play.clocks import read_control
from five_towers.server.play.errors import Refused
from five_towers.server.play.hall import Hall
from five_towers.server.play.match import Happened, Match
from five_towers.server.store import lists
from five_towers.server.store.accounts import Player
from five_towers.server.store.logs import Holder, Listing, Mode, Origin, Setup
from five_towers.server.store.uptime import wall_time

ID_PATTERN = "[A-Za-z0-9_-]{16}"


def blank(
    now: int,
    holders: Sequence[Holder],
    rules: Rules,
    *,
    clock: str | None = None,
    listing: Listing = "private",
    origin: Origin = "played",
    position: str | None = None,
    tags: str | None = None,
    given: Sequence[Action] = (),
) -> Match:
    """The draft of a game that nobody has joined. A holder with neither player nor level is an open seat."""
    people = {holder.player_id for holder in holders if not holder.level}
    mode: Mode = "online" if len(people) > 1 else "cpu" if any(h.level for h in holders) else "local"
    setup = Setup(
        id=secrets.token_urlsafe(12),
        created_at=wall_time(),
        mode=mode,
        origin=origin,
        listing=listing,
        variants=str(rules),
        position=position,
        clock=read_control(clock).text if clock else None,
        secret=new_secret(sum(action.kind is Kind.CHANCE for action in given)),
        invite=secrets.token_urlsafe(12) if None in people else None,
        tags=tags,
    )
    draft = Match(setup, list(holders)).draft(now)
    if given:
        draft.record(Happened.GIVEN, None, " ".join(given))
    return draft


async def check_room_for_more(hall: Hall, player: Player, more: int = 1) -> None:
    limit = hall.settings.max_open_games
    if await hall.database.read(lists.count_unfinished, player.id) + more > limit:
        raise Refused(429, f"You can have {limit} games open. Finish or discard some first.")


async def start(hall: Hall, player: Player, draft: Match) -> Match:
    """Seat a blank game's maker, and store it."""
    await check_room_for_more(hall, player)
    commands.join(draft, player, None, "")
    return await hall.add(draft)


def continued(now: int, match: Match, at: int, player: Player, level: str) -> Match:
    """A blank game against the CPU with a finished game's first actions. The player takes the seat to act."""
    states, history = match.game.states, match.game.history
    seat = states[at].to_act if at < len(states) else None
    if not seat:
        raise Refused(422, f"Nobody is to act after {at} actions of this game.")
    holders = [Holder(player.id) if other == seat else Holder(level=level) for other in match.rules.seats]
    return blank(
        now, holders, match.rules, origin="continued", position=match.setup.position, given=history[:at]
    )


async def rematch(hall: Hall, game_id: str, player: Player) -> Match:
    """The game after this one, with seats moved on by one. Offers that cross get the same game."""
    offered = (await hall.get(game_id)).rematch
    lapsed = offered and not await _still_open(hall, offered[1])
    if lapsed or not offered:
        await check_room_for_more(hall, player)

    def offer(match: Match) -> Match | None:
        seat = commands.seat_of(match, player.id)
        if not match.outcome:
            raise Refused(409, "A rematch can be offered once the game is over.")
        if match.rematch and not (lapsed and match.rematch == offered):
            return None
        if not all(holder.player_id or holder.level for holder in match.holders):
            raise Refused(409, "There is nobody to play again.")
        holders = match.holders[1:] + match.holders[:1]
        following = blank(
            match.now, holders, match.rules, clock=match.setup.clock, listing=match.setup.listing
        )
        commands.join(following, player, None, "")
        match.record(Happened.REMATCH, seat, following.setup.id)
        return following

    match = await hall.change(game_id, offer)
    assert match.rematch
    return await hall.get(match.rematch[1])


async def decline_rematch(hall: Hall, game_id: str, player: Player) -> Match:
    """Turn down an offer, or withdraw one's own. A rematch that has begun goes on."""
    match = await hall.get(game_id)
    seat, offered = commands.seat_of(match, player.id), match.rematch
    if not offered:
        return match
    with suppress(Refused):  # It may have been discarded.
        following = await hall.change(
            offered[1], lambda m: commands.call_off(m) if m.status == "waiting" else None
        )
        if following.started:
            return match
    return await hall.change(
        game_id, lambda m: m.record(Happened.REMATCH, seat) if m.rematch == offered else None
    )


async def _still_open(hall: Hall, game_id: str) -> bool:
    try:
        return not (await hall.get(game_id)).outcome
    except Refused:
        return False
