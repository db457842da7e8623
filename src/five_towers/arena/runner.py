"""A bot in a process of its own, held to a time limit.

Whatever it does there, be it raising, exiting, looping or hanging in C, costs one Forfeit and no more.
runner_child.py is the other end.
"""

import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from five_towers.arena import runner_child
from five_towers.rules import legality
from five_towers.rules.actions import Action
from five_towers.rules.errors import NotationError, quoted
from five_towers.rules.view import View

LOAD_SECONDS = 180
"""For importing a bot's module, or compiling a level's search."""
SLACK_SECONDS = 3
"""The child keeps the time itself. It is killed this much later if it has not."""
_FRAME = re.compile(r'  File "(.*)", line (\d+) in (.*)')


class Forfeit(Exception):
    """The message follows the bot's name: `crashed with KeyError: 3 (climber.py, line 7)`."""

    def __init__(self, why: str, trace: str = "", died: bool = False) -> None:
        super().__init__(why)
        self.trace = trace
        """The bot's own calls at that moment, outermost first."""
        self.died = died
        """Whether its process went without a word."""


class BotProcess:
    """It plays one game at a time. After a Forfeit it is closed. Any thread may close it."""

    def __init__(self, entrant: str) -> None:
        self._process = subprocess.Popen(
            # -P, or a file of the author's such as queue.py would be taken for the standard library's.
            [sys.executable, "-P", "-u", "-m", runner_child.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
            start_new_session=True,  # So that all which it starts can be killed with it.
        )
        self._entrant, self._loaded = entrant, False
        self._closing = threading.Lock()

    @property
    def closed(self) -> bool:
        return self._process.returncode is not None

    def load(self) -> None:
        """Import the bot, unless that is done. Raises Forfeit, which is then a whole sentence."""
        if not self._loaded:
            try:
                unknown = self._ask("load", self._entrant, LOAD_SECONDS)
            except Forfeit as forfeit:
                raise Forfeit(f"cannot load {self._entrant}: it {forfeit}", forfeit.trace) from None
            if unknown:
                self.close()
                raise Forfeit(unknown)
            self._loaded = True

    def begin(self, seed: int, seconds: float) -> None:
        """Make a new instance, for a new game. Raises Forfeit."""
        self.load()
        self._ask("begin", seed, seconds)

    def choose(self, view: View, seconds: float) -> Action:
        """A legal action. Raises Forfeit."""
        text = self._ask("choose", view, seconds)
        try:
            action = Action(text)
            if refusal := legality.refusal(view.table, view.hand or "", action):
                raise NotationError(refusal.error())
        except NotationError as error:
            self.close()
            raise Forfeit(f"played the illegal action {quoted(text)}: {error}") from None
        return action

    def close(self) -> None:
        with self._closing:
            if not self.closed:  # Until it is waited for, its id cannot be another's.
                if hasattr(os, "killpg"):
                    with suppress(OSError):
                        os.killpg(self._process.pid, signal.SIGKILL)
                self._process.kill()
                self._process.wait()

    def _ask(self, what: str, given: object, seconds: float) -> Any:
        lines: list[bytes] = []
        request = pickle.dumps((what, given, seconds))
        # A pipe has no time limit of its own on every system, and writing to one can wait too.
        exchange = threading.Thread(target=self._exchange, args=(request, lines), daemon=True)
        exchange.start()
        exchange.join(seconds + SLACK_SECONDS)
        if lines and lines[0].startswith(b"{"):
            reply = json.loads(lines[0])
            if "fault" not in reply:
                return reply["answer"]
            self.close()
            raise Forfeit(reply["fault"], reply["trace"])
        silent = exchange.is_alive()
        self.close()
        raise self._death(b"".join(lines).decode(errors="replace"), silent, seconds)

    def _exchange(self, request: bytes, lines: list[bytes]) -> None:
        """An answer is one line of JSON. Anything else is the child's last words."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        with suppress(OSError, ValueError):
            requests.write(request)
            requests.flush()
        while line := replies.readline():
            lines.append(line)
            if lines[0].startswith(b"{"):
                return

    def _death(self, last_words: str, silent: bool, seconds: float) -> Forfeit:
        """From what faulthandler wrote: a heading, then each thread's calls, innermost first."""
        status = self._process.returncode
        if fatal := re.match("(?:Fatal Python error|Windows fatal exception): (.*)", last_words):
            why = f"crashed its process: {fatal[1].lower()}"
        elif silent or last_words.startswith("Timeout"):
            why = f"took more than {seconds:.3g} s"
        else:
            why = (
                f"ended its process with status {status}"
                if status >= 0
                else f"was killed by signal {-status}"
            )
        child = Path(runner_child.__file__).name
        stacks = [
            stack for stack in last_words.split("\n\n") if re.search(f"{child}.* in main$", stack, re.M)
        ]
        calls = [(file, int(line), name) for file, line, name in _FRAME.findall("".join(stacks))]
        frames = runner_child.of_the_bot(calls[::-1])
        trace = "".join(f'  File "{file}", line {line}, in {name}\n' for file, line, name in frames)
        return Forfeit(why + runner_child.place_of(frames), trace, died=not (silent or last_words))
