"""A tournament as it is sent. All of it is public: of a game it has the result, or the board."""

from functools import cached_property

import orjson

from five_towers.match.clocks import MINUTE, SECOND
from five_towers.match.deadlines import grace_left
from five_towers.match.names import shown_name
from five_towers.match.scenes import towers_of
from five_towers.match.state import Match
from five_towers.rules.json_values import Json
from five_towers.rules.variants import Rules
from five_towers.server.store.uptime import instant
from five_towers.server.tournaments import schedule
from five_towers.server.tournaments.model import Listed, Pairing, Tournament
from five_towers.server.tournaments.schedule import Now
from five_towers.server.tournaments.standings import TIE_BREAKS, Line, byes_of, entry_of, standings_of

LATEST_GAMES = 150
"""A socket's message has these, and any others that are in play."""
BOARDS = 12
LISTED_TO_ENTRANTS = 64
"""With more entrants, the answer to one's own entry leaves the lists out."""


class Snapshot:
    """One reading of a tournament. What all its viewers share is worked out once."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    @property
    def is_waiting(self) -> bool:
        return self.tournament.progress.status == "waiting"

    @cached_property
    def lines(self) -> list[Line]:
        return standings_of(self.tournament)

    @cached_property
    def player_ids(self) -> set[str | None]:
        """The organiser's and the entrants'."""
        return {self.tournament.plan.organiser_id, *(e.player_id for e in self.tournament.entrants.values())}

    @cached_property
    def games(self) -> list[Pairing]:
        return [pairing for pairing in self.tournament.pairings if pairing.game_id]

    @cached_property
    def featured(self) -> list[str]:
        """The games whose boards are shown: a whole round if it fits, or else the top ones in play."""
        plan, progress = self.tournament.plan, self.tournament.progress
        games = [game for game in self.games if game.round == progress.round] if plan.rounds else []
        if not 0 < len(games) <= BOARDS:
            ranks = {line.entrant.number: rank for rank, line in enumerate(self.lines)}
            in_play = [game for game in self.games if not game.verdict]
            top = sorted(in_play, key=lambda game: min(ranks[game.first], ranks[game.second or 0]))[:BOARDS]
            games = sorted(top)
        return [game.game_id for game in games if game.game_id and progress.status == "playing"]

    def view(self, player_id: str | None, now: Now, every_game: bool = True) -> Json:
        """Its lists are already JSON, so only orjson can write it."""
        games = self._every_game if every_game else self._latest_games
        return (
            self._head | self._lists | self._timers(now) | {"games": games, "you": self._own_part(player_id)}
        )

    def view_for_entrant(self, player_id: str, now: Now) -> Json:
        """If each who enters were sent all the others, the work would grow with the square of the field."""
        if not self._is_large:
            return self.view(player_id, now)
        lists: Json = {"standings": [], "byes": [], "games": [], "lists_left_out": True}
        return self._head | lists | self._timers(now) | {"you": self._own_part(player_id)}

    @property
    def _is_large(self) -> bool:
        """So large, too, that all its rounds can be played."""
        return self.tournament.progress.size > max(LISTED_TO_ENTRANTS, (self.tournament.plan.rounds or 0) + 1)

    @property
    def _needs_lines(self) -> bool:
        return not (self.is_waiting and self._is_large)

    @cached_property
    def _head(self) -> Json:
        plan, progress, organiser, *_ = self.tournament
        head = summary_of(Listed(plan, progress)) | {
            "rounds_asked": plan.rounds,
            "break_seconds": plan.rest / SECOND,
            "organiser": organiser and {"name": shown_name(organiser.name), "kind": organiser.kind},
            "paused": progress.paused_at is not None,
            "waiting_for": self._waiting_for,
            "tie_breaks": TIE_BREAKS[plan.format],
            "games_in_all": len(self.games),
        }
        return head | self._counts if self._needs_lines else head

    @cached_property
    def _counts(self) -> Json:
        return {"entrants": len(self.lines), "rounds": schedule.rounds_of(self.tournament, self.lines)}

    @cached_property
    def _lists(self) -> Json:
        byes = [{"round": each.round, "entrant": each.first} for each in byes_of(self.tournament)]
        rows = [_row(line) for line in self.lines]
        return self._counts | {"standings": _written(rows), "byes": _written(byes), "lists_left_out": False}

    @cached_property
    def _waiting_for(self) -> list[int]:
        away = [] if self.is_waiting else schedule.waiting_for(self.tournament, self.lines)
        return [line.entrant.number for line in away]

    @cached_property
    def _every_game(self) -> orjson.Fragment:
        return _written([_game(game) for game in self.games])

    @cached_property
    def _latest_games(self) -> orjson.Fragment:
        older, latest = self.games[:-LATEST_GAMES], self.games[-LATEST_GAMES:]
        return _written([_game(game) for game in [*(game for game in older if not game.verdict), *latest]])

    @cached_property
    def _by_number(self) -> dict[int, Line]:
        return {line.entrant.number: line for line in self.lines}

    def _timers(self, now: Now) -> Json:
        plan, progress = self.tournament.plan, self.tournament.progress
        next_in = ends_in = None
        if progress.status == "waiting" and plan.starts_at:
            next_in = plan.starts_at - now.wall
        elif plan.rounds and progress.idle_since is not None and progress.paused_at is None:
            next_in = None if self._waiting_for else progress.idle_since + plan.rest - now.play
        if progress.status == "playing" and progress.ends_at and not progress.closing:
            ends_in = progress.ends_at - (progress.paused_at or now.play)
        return {
            "next_in": None if next_in is None else max(0, next_in) / SECOND,
            "ends_in": None if ends_in is None else max(0, ends_in) / SECOND,
            "closed": schedule.is_closed(self.tournament, now),
        }

    def _own_part(self, player_id: str | None) -> Json:
        entrant = entry_of(self.tournament, player_id)
        line = self._by_number.get(entrant.number) if entrant and self._needs_lines else None
        organises = player_id == self.tournament.plan.organiser_id
        unlisted = [
            {"entrant": each.number, "name": shown_name(each.name), "kind": each.kind}
            for each in (self.tournament.entrants.values() if organises else ())
            if each.state == "removed" and each.name and each.number not in self._by_number
        ]
        return {
            "entrant": entrant and entrant.number,
            "state": line.state if line else entrant and entrant.state,
            "game": line and line.playing,
            "organiser": organises,
            "removed": unlisted,
        }


def summary_of(listed: Listed) -> Json:
    plan, progress = listed.plan, listed.progress
    rules = Rules.parse(plan.variants)
    return {
        "id": plan.id,
        "name": plan.name,
        "format": plan.format,
        "status": progress.status,
        "round": progress.round,
        "rounds": progress.round if plan.rounds and progress.status == "over" else plan.rounds,
        "minutes": plan.length and plan.length / MINUTE,
        "clock": plan.clock,
        "variants": plan.variants,
        "rules": {"players": rules.players, "capture": rules.capture, "swaps": rules.swaps},
        "rated": bool(plan.rated),
        "listed": bool(plan.listed),
        "entrants": progress.size,
        "starts_at": instant(plan.starts_at),
        "began": instant(progress.began_at),
        "ended": instant(progress.ended_at),
    }


def board_of(match: Match, now: int) -> Json:
    """What anyone standing by the table could see. It is made from the public table alone."""
    table, grace = match.state.table, grace_left(match, now)
    return {
        "game": match.setup.id,
        "version": match.version,
        "turn": table.turn,
        "to_act": match.to_act,
        "towers": towers_of(table.towers),
        "center": table.center,
        "time_left": [match.time_left(seat, now) / SECOND for seat in table.rules.seats],
        "grace": None if grace is None else grace / SECOND,
    }


def _row(line: Line) -> Json:
    return {
        "entrant": line.entrant.number,
        "name": line.name,
        "kind": "cpu" if line.entrant.level else line.entrant.kind,
        "place": line.place,
        "points": line.points,
        "games": len(line.scores),
        "wins": line.wins,
        "byes": line.byes,
        "buchholz": line.buchholz,
        "sonneborn_berger": line.sonneborn_berger,
        "state": line.state,
        "playing": line.playing,
    }


def _game(game: Pairing) -> Json:
    return {
        "id": game.game_id,
        "round": game.round,
        "table": game.board,
        "players": (game.first, game.second),
        "result": game.corrected or game.played,
        "reason": game.reason,
        "corrected": bool(game.corrected),
    }


def _written(rows: list[Json]) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(rows))


def item_of(listed: Listed) -> Json:
    return summary_of(listed) | {"place": listed.place, "points": listed.points}
