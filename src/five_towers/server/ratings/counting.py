"""Counting rated games, and changing what they counted as. skill.py has the sums.

A game is counted when its end is handled. One node at a time handles events, and each is deleted in the
transaction that counts its game, so a game is counted once, and never beside another of the same player.
"""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection

from five_towers.match import applying
from five_towers.match.commands import WalkOut
from five_towers.match.log import Result
from five_towers.match.rated import counted_seats, pool_for, was_played
from five_towers.match.state import Match
from five_towers.server.live.games import LiveGames
from five_towers.server.ratings import queries
from five_towers.server.ratings.model import Change, Rating, Stored, skill_of
from five_towers.server.ratings.skill import REMATCHES_FOR, Skill, after_game, after_meeting
from five_towers.server.store import game_lists, logs
from five_towers.server.store.uptime import wall_time

_CORRECTED: dict[str, list[Result]] = {
    "1": ["won", "lost"],
    "2": ["lost", "won"],
    "draw": ["drawn", "drawn"],
    "none": ["void", "void"],
}
_WORST_FIRST = ("lost", "void", "drawn", "won")


def count(connection: Connection, game_ids: Sequence[str]) -> list[str]:
    """Those of these games that are rated, over and not yet counted. Returns which."""
    if not (uncounted := queries.uncounted(connection, game_ids) if game_ids else []):
        return []
    _hold_players_of(connection, uncounted)
    found = map(applying.load, logs.load_many(connection, queries.uncounted(connection, uncounted)))
    counted = list(filter(counted_seats, found))
    for match in counted:
        _count(connection, match, wall_time())
    return [match.setup.id for match in counted]


def settle_games_of(connection: Connection, games: LiveGames, player_id: str) -> Callable[[], None]:
    """Resign and count a player's rated games, in the transaction that is about to erase their rating."""
    ended, in_play = queries.just_ended(connection), game_lists.rated_in_play(connection, player_id)
    follow_up = games.change_within(connection, dict.fromkeys(in_play, WalkOut(player_id)))
    count(connection, [*ended, *in_play])
    return follow_up


def follow_corrections(connection: Connection, game_ids: Sequence[str]) -> None:
    """Bring ratings into line with what these tournament games now count as."""
    _hold_players_of(connection, game_ids)
    for match in map(applying.load, logs.load_many(connection, game_ids)):
        results = _results_of(connection, match)
        for seat, change in queries.changes_in(connection, match.setup.id).items():
            queries.amend(connection, change, change._replace(result=results[seat - 1]))


def refund(connection: Connection, player_id: str) -> int:
    """Give back what others lost to this player. Returns in how many games."""
    queries.hold(connection, {change.player_id for change in queries.lost_to(connection, player_id)})
    losses = queries.lost_to(connection, player_id)
    for change in losses:
        queries.amend(connection, change, change._replace(if_lost=0, if_drawn=max(0, change.if_drawn)))
    return len(losses)


def _hold_players_of(connection: Connection, game_ids: Sequence[str]) -> None:
    seated = logs.players_of(connection, game_ids).values()
    queries.hold(connection, {player_id for players in seated for player_id in players if player_id})


def _results_of(connection: Connection, match: Match) -> list[Result]:
    """By seat, with an organiser's correction, unless that is in the organiser's own favour."""
    played = [match.result(seat) or "void" for seat in match.rules.seats]
    verdict, organiser_id = queries.correction_of(connection, match.setup)
    corrected = _CORRECTED[verdict] if verdict else played
    for seat in match.seats_held_by(organiser_id):
        if _WORST_FIRST.index(corrected[seat - 1]) > _WORST_FIRST.index(played[seat - 1]):
            return played
    return corrected


def _count(connection: Connection, match: Match, now: int) -> None:
    pool, ids = pool_for(match.setup.variants), [holder.player_id or "" for holder in match.holders]
    found = queries.of_players(connection, ids)
    stored = [found.get((player_id, pool)) for player_id in ids]
    before = [holder.level or skill_of(old, now) for holder, old in zip(match.holders, stored, strict=True)]
    results = _results_of(connection, match)
    for seat in counted_seats(match):
        place, other = seat - 1, 2 - seat
        if not (kind := match.holders[place].kind):  # They were deleted.
            continue
        was, own, result = Rating.of(stored[place]), skill_of(stored[place], now), results[place]
        after = {
            outcomes[place]: after_game(pool, before, outcomes)[place]
            for outcomes in (_CORRECTED[verdict] for verdict in ("1", "2", "draw"))
        }
        if not match.holders[other].level:
            meetings = queries.meetings(connection, ids[place], ids[other], now - REMATCHES_FOR)
            games = Rating.of(stored[other]).games
            after = {key: after_meeting(own, skill, meetings, games) for key, skill in after.items()}
        stakes = [after[key].mean - own.mean for key in ("won", "drawn", "lost")]
        if not was_played(match):  # Whatever it is corrected to.
            stakes = [min(0, stake) for stake in stakes]
        number = queries.last_number(connection, ids[place], pool) + 1
        change = Change(ids[place], pool, number, match.setup.id, seat, now, 0, 0, 0, result, *stakes)
        skill = Skill(own.mean + change.worth, after.get(result, own).deviation)
        rating = Stored(
            ids[place],
            pool,
            *skill,
            won=was.won + (result == "won"),
            drawn=was.drawn + (result == "drawn"),
            lost=was.lost + (result == "lost"),
            bot=int(kind == "bot"),
            at=now,
            settled_until=0 if skill.provisional else now + skill.settled_for(),
        )
        change = change._replace(value=skill.value, change=skill.value - was.value)
        queries.save(connection, rating, change._replace(provisional=int(skill.provisional)))
