"""Bots that are held to a time limit in a match. Their processes are kept from one game to the next."""

from five_towers.arena.runner import BotProcess
from five_towers.rules.actions import Action
from five_towers.rules.view import View

MAKING_SECONDS = 30
"""For a bot's constructor, unless a move has longer. It may have weights to read."""

_processes: dict[int, tuple[str, BotProcess]] = {}
"""For each place at the table. Each ends by itself when this process does."""


class TimedBot:
    """For one game. Making it, or asking it, raises Forfeit."""

    def __init__(self, entrant: str, place: int, seed: int, seconds: float) -> None:
        self._process, self._seconds = _process_for(entrant, place), seconds
        self._process.begin(seed, max(seconds, MAKING_SECONDS))

    def choose(self, view: View) -> Action:
        return self._process.choose(view, self._seconds)


def _process_for(entrant: str, place: int) -> BotProcess:
    if place in _processes:
        holder, process = _processes[place]
        if holder == entrant and not process.closed:
            return process
        process.close()
    _processes[place] = entrant, BotProcess(entrant)
    return _processes[place][1]
