"""A real server that starts in a fraction of the usual time, for a benchmark that kills it often.

It is forked from a process that has already imported the modules, and then runs `five-towers serve` as usual.
"""

import multiprocessing
import os
import re
import signal
import sys
from multiprocessing.connection import Connection
from pathlib import Path

from five_towers import cli, workers
from five_towers.server.store import schema
from tests.proxies import accepts
from tests.servers import Server, eventually

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        __name__,
        "five_towers.server.launch",
        "tests.faults",
        "tests.postgres",
        "five_towers.server.store.postgres_connections",
        "sqlalchemy.dialects.postgresql",
        "sqlalchemy.dialects.sqlite",
        "uvicorn.protocols.http.httptools_impl",
        "uvicorn.protocols.websockets.websockets_sansio_impl",
        "uvloop",
    ]
)
schema.versions()  # Read once, before the fork.


def _serve(arguments: list[str], output: Connection, log: Path) -> None:
    os.setpgid(0, 0)
    os.dup2(output.fileno(), sys.stdout.fileno())
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    vars(workers)["_SPAWN"] = multiprocessing.get_context("fork")  # The worker that reads imports, too.
    cli.app(arguments)


class ForkedServer(Server):  # type: ignore[misc]
    port: int

    def start(self) -> "ForkedServer":
        said, output = _FORKS.Pipe(duplex=False)
        arguments = ["serve", "--port", str(self.port), "--database", self.database]
        self.process = _FORKS.Process(target=_serve, args=(arguments, output, self.log))
        with said, output:
            self.process.start()
            output.close()
            with open(said.fileno(), closefd=False) as lines:
                found = re.search(r":(\d+)", lines.readline())
        assert found, self.log.read_text()
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self) -> None:
        """With its worker, which holds a copy of its lock and its port."""
        assert self.process.pid
        assert self.process.is_alive(), self.log.read_text()
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.join()
        eventually(lambda: not accepts(self.port))

    def __exit__(self, *failure: object) -> None:
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
