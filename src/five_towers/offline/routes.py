"""The part of the HTTP API that one device can serve. Its only client is the app's own pages."""

import json
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple

from five_towers.match import commands, finished
from five_towers.match.names import clean_name
from five_towers.match.summaries import summary_of
from five_towers.offline.advice import Advice
from five_towers.offline.device import Rows
from five_towers.offline.games import ME, Games
from five_towers.offline.history import History
from five_towers.offline.puzzles import Puzzles
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
from five_towers.solo import analysis_board, lessons, seating
from five_towers.solo.history.model import Filter
from five_towers.solo.history.saved import PLAYER, backup_of
from five_towers.solo.puzzles import progress
from five_towers.solo.puzzles.tries import Attempt
from five_towers.solo.start_positions import position_for


class Services(NamedTuple):
    rows: Rows
    games: Games
    history: History
    advice: Advice
    puzzles: Puzzles


class Request(NamedTuple):
    id: str
    """The variable part of its path."""
    query: dict[str, Any]
    data: bytes

    @property
    def body(self) -> Any:
        return json.loads(self.data or "{}")

    @property
    def seat(self) -> int | None:
        return int(self.query.get("seat", 0)) or None

    @property
    def today(self) -> date:
        return (datetime.now(UTC) + timedelta(minutes=int(self.query.get("utc_offset", 0)))).date()


class Download(NamedTuple):
    name: str
    text: str


async def _create(s: Services, r: Request) -> Json:
    asked = seating.Choices(
        **{name: value for name, value in r.body.items() if name in seating.Choices._fields}
    )
    names = asked.names and [name and clean_name(name) for name in asked.names]
    match = await s.games.start(*seating.new_game(PLAYER, asked._replace(names=names)))
    ignored = [name for name in r.body if name not in (*seating.Choices._fields, "opponent")]
    return summary_of(match, PLAYER) | {"invite": None, "ignored": ignored}


async def _act(s: Services, r: Request) -> Json:
    actions = r.body.get("actions") or [r.body["action"]]
    before, _, match = await s.games.change(r.id, commands.Act(PLAYER, actions, r.body["step"]))
    return s.games.view(match, before.to_act)


async def _take_back(s: Services, r: Request) -> Json:
    match = (await s.games.change(r.id, commands.TakeBack(PLAYER, r.body["step"]))).after
    return s.games.view(match, match.to_act)


async def _resign(s: Services, r: Request) -> Json:
    return s.games.view((await s.games.change(r.id, commands.Resign(PLAYER, r.seat))).after, r.seat)


async def _rematch(s: Services, r: Request) -> Json:
    return summary_of(await s.games.rematch(r.id), PLAYER)


async def _play_on(s: Services, r: Request) -> Json:
    seated = seating.playing_on(
        ME, s.games.get(r.id), r.body["at"], r.body.get("level", "casual"), r.body.get("seat")
    )
    return summary_of(await s.games.start(*seated), PLAYER)


def _analyse(s: Services, r: Request) -> Any:
    position = position_for(r.body["position"], r.body.get("variants"))
    return s.advice.best_lines(Game.replay(r.body.get("actions", ()), position=position))


def _board(s: Services, r: Request) -> Json:
    line = analysis_board.line_from(r.body.get("position"), r.body.get("variants"), r.body.get("actions", ()))
    return analysis_board.shown(line)


def _next_puzzle(s: Services, r: Request) -> Json:
    found, theme, after = s.puzzles.progress, r.query.get("theme"), r.query.get("after")
    if theme == "own":
        return {"id": progress.next_own(found, s.puzzles.own(), after)}
    return {"id": progress.next_puzzle(found, PLAYER, theme, after)}


async def _bring_in(s: Services, r: Request) -> None:
    await s.puzzles.change(lambda before: progress.after_bringing_in(before, r.body["solved"]))


def _backup(s: Services, r: Request) -> Download:
    return Download(f"five-towers-{r.today}.json", backup_of(s.rows, r.query.get("lessons", "").split()))


ROUTES: dict[str, Callable[[Services, Request], Any]] = {
    "GET /api/me/ratings": lambda s, r: {"pools": []},
    "GET /api/me/ladder": lambda s, r: s.history.ladder(r.query.get("variants"), r.query.get("game")),
    "GET /api/me/insights": lambda s, r: s.advice.habits(s.history.ladder(None, None)["next"]),
    "GET /api/backup": _backup,
    "POST /api/games": _create,
    "GET /api/games": lambda s, r: {"games": s.history.open_games()},
    "GET /api/games/{}": lambda s, r: s.games.view(s.games.open(r.id, r.seat), r.seat),
    "DELETE /api/games/{}": lambda s, r: s.games.erase(r.id),
    "POST /api/games/{}/actions": _act,
    "POST /api/games/{}/takeback": _take_back,
    "POST /api/games/{}/resign": _resign,
    "POST /api/games/{}/rematch": _rematch,
    "POST /api/games/{}/continue": _play_on,
    "GET /api/games/{}/record": lambda s, r: Download(
        f"five-towers-{r.id}.ftg", str(finished.record_of(s.games.get(r.id)))
    ),
    "GET /api/games/{}/replay": lambda s, r: finished.replay_of(s.games.get(r.id), PLAYER),
    "GET /api/games/{}/proof": lambda s, r: finished.proof_of(s.games.get(r.id)),
    "GET /api/games/{}/hint": lambda s, r: s.advice.help(r.id, r.seat, hint=True),
    "GET /api/games/{}/odds": lambda s, r: s.advice.help(r.id, r.seat, hint=False),
    "POST /api/games/{}/review": lambda s, r: s.advice.review(r.id),
    "POST /api/games/{}/tries": lambda s, r: s.advice.try_again(
        r.id, r.body["at"], r.body.get("actions", ()), r.body.get("played_out", False)
    ),
    "GET /api/games/{}/knowledge": lambda s, r: s.advice.knowledge(r.id, int(r.query["at"]), r.seat),
    "POST /api/analysis": _analyse,
    "POST /api/analysis/board": _board,
    "GET /api/history": lambda s, r: s.history.page(
        r.query.get("before"), Filter(*map(r.query.get, Filter._fields))
    ),
    "POST /api/history": lambda s, r: s.history.import_file(r.data),
    "GET /api/history/opponents": lambda s, r: {"names": []},
    "GET /api/history/scores": lambda s, r: s.history.scores(r.query.get("assisted") == "true"),
    "GET /api/history/record": lambda s, r: Download("five-towers.ftg", s.history.export()),
    "DELETE /api/history/{}": lambda s, r: s.history.delete(r.id),
    "GET /api/lessons": lambda s, r: lessons.listed(),
    "POST /api/lessons/{}": lambda s, r: lessons.tried(r.id, r.body.get("actions", ())),
    "GET /api/training": lambda s, r: progress.overview(s.puzzles.progress, r.today),
    "GET /api/training/next": _next_puzzle,
    "GET /api/training/own": lambda s, r: [
        progress.offer_of(own, s.puzzles.progress, PLAYER) for own in s.puzzles.own()
    ],
    "POST /api/training/solved": _bring_in,
    "GET /api/training/puzzles/{}": lambda s, r: s.puzzles.attempt(r.id, Attempt(), r.today),
    "POST /api/training/puzzles/{}": lambda s, r: s.puzzles.attempt(r.id, Attempt(**r.body), r.today),
}
CREATING = ("POST /api/games", "POST /api/games/{}/continue", "POST /api/history")
