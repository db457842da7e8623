"""What the service worker calls: a request in and an answer out, as text."""

import json
import re
from contextlib import AbstractContextManager
from functools import cache
from gettext import c2py
from inspect import isawaitable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from five_towers.match.refusals import Refused
from five_towers.offline.advice import Advice
from five_towers.offline.device import Browser, Rows
from five_towers.offline.games import Games
from five_towers.offline.history import History
from five_towers.offline.puzzles import Puzzles
from five_towers.offline.routes import CREATING, ROUTES, Download, Request, Services
from five_towers.offline.sockets import Sockets
from five_towers.solo import problems
from five_towers.words.language import ENGLISH, Language, speaking

_PATTERNS = {re.compile(route.replace("{}", "([^/]+)")): route for route in ROUTES}


class Host:
    def __init__(self, browser: Browser, stored: str) -> None:
        games = Games(browser, rows := Rows(browser, stored))
        history = History(browser, rows, games)
        self._services = Services(rows, games, history, Advice(browser, rows, games), Puzzles(rows, games))
        self._sockets = Sockets(browser, games, history)

    async def request(self, method: str, url: str, data: Any, language: str) -> str:
        """The JSON of a status, a body, and the name of a file to save it as."""
        address = urlsplit(url)
        with _speaking(language):
            try:
                route, found = _route(f"{method} {address.path}")
                answer = ROUTES[route](
                    self._services, Request(found, dict(parse_qsl(address.query)), data.to_bytes())
                )
                answer = await answer if isawaitable(answer) else answer
            except problems.EXPECTED as error:
                refusal = problems.as_refusal(error)
                return json.dumps(
                    [problems.STATUSES[refusal.code], json.dumps(problems.problem(refusal)), None]
                )
        if isinstance(answer, Download):
            return json.dumps([200, answer.text, answer.name])
        status = 204 if answer is None else 201 if route in CREATING else 200
        return json.dumps([status, None if answer is None else json.dumps(answer), None])

    async def hear(self, socket: str, url: str, message: str) -> None:
        """An empty message opens the socket."""
        address = urlsplit(url)
        with _speaking((query := dict(parse_qsl(address.query))).get("language", "")):
            try:
                if message:
                    await self._sockets.hear(socket, json.loads(message))
                else:
                    self._sockets.open(socket, address.path, query)
            except problems.EXPECTED as error:
                self._sockets.refuse(socket, problems.as_refusal(error))

    def close(self, socket: str) -> None:
        self._sockets.close(socket)


def _route(asked: str) -> tuple[str, str]:
    for pattern, route in _PATTERNS.items():
        if found := pattern.fullmatch(asked):
            return route, unquote("".join(found.groups()))
    raise Refused("needs_a_server")


def _speaking(code: str) -> AbstractContextManager[None]:
    return speaking(_language(code))


@cache
def _language(code: str) -> Language:
    """scripts/site writes each catalogue as JSON, since reading one takes Babel."""
    path = Path(__file__).with_name(f"{code}.json") if re.fullmatch(r"[\w-]+", code) else None
    if not (path and path.exists()):
        return ENGLISH
    fields = json.loads(path.read_text("utf-8"))
    return Language(**fields, plural=c2py(fields["plural_rule"]))
