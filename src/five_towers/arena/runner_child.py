"""The process in which a bot runs. It reads pickled requests from runner.py, and answers each with JSON."""

import faulthandler
import json
import os
import pickle
import queue
import reprlib
import signal
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from five_towers.arena import entrants
from five_towers.rules.view import View

Frame = tuple[str, int, str]
"""A file, a line and a function."""

_LIBRARIES = ("<", str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib")))


class _NoAction(Exception):
    pass


class _Player:
    """A method for each request."""

    _make: Callable[[int], entrants.Bot]
    _bot: entrants.Bot

    def load(self, entrant: str) -> str | None:
        try:
            self._make = entrants.maker(entrant)
        except entrants.UnknownEntrant as error:
            return str(error)
        if entrants.searches(entrant):
            from five_towers.cpu import precompile

            precompile.warm_up()
        return None

    def begin(self, seed: int) -> None:
        entrants.seed_generators(seed)
        self._bot = self._make(seed)

    def choose(self, view: View) -> str:
        action = self._bot.choose(view)
        if not isinstance(action, str):
            raise _NoAction(f"returned {reprlib.repr(action)}, which is not an action")
        return action[:200]


def of_the_bot(frames: Sequence[Frame]) -> Sequence[Frame]:
    """Those inside this module's, from a stack that has the outermost first."""
    return frames[max((at + 1 for at, frame in enumerate(frames) if frame[0] == __file__), default=0) :]


def place_of(frames: Sequence[Frame]) -> str:
    """The innermost line that is the author's own, for the end of a message."""
    own = [frame for frame in frames if not frame[0].startswith(_LIBRARIES)] or frames
    return f" ({Path(own[-1][0]).name}, line {own[-1][1]})" if own else ""


def _fault(error: BaseException) -> dict[str, str]:
    if isinstance(error, _NoAction):
        return {"fault": str(error), "trace": ""}
    stack = traceback.extract_tb(error.__traceback__)
    frames = of_the_bot([(frame.filename, frame.lineno or 0, frame.name) for frame in stack])
    return {
        "fault": f"crashed with {type(error).__name__}: {str(error)[:200]}{place_of(frames)}",
        "trace": "".join(traceback.format_list(stack[len(stack) - len(frames) :])),
    }


def _listen(pipe: IO[bytes], requests: queue.SimpleQueue[tuple[str, Any, float]]) -> None:
    """The pipe ends when the parent does, however that was stopped."""
    with suppress(Exception):
        while True:
            requests.put(pickle.load(pipe))
    if hasattr(os, "killpg"):
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def main() -> None:
    # The bot reads nothing, and what it prints goes to standard error, even from C.
    pipe, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    faulthandler.enable(replies)
    requests, player = queue.SimpleQueue[tuple[str, Any, float]](), _Player()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    while True:
        what, given, seconds = requests.get()
        # This timer needs no GIL, so it ends a call into C as well, and says where that was.
        faulthandler.dump_traceback_later(seconds, file=replies, exit=True)
        try:
            reply = {"answer": getattr(player, what)(given)}
        except BaseException as error:
            reply = _fault(error)
        faulthandler.cancel_dump_traceback_later()
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
