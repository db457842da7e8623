"""Several server processes on one listening socket. Each is a node of its own."""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from prometheus_client import multiprocess

from five_towers.server import metrics
from five_towers.server.settings import Settings
from five_towers.workers import end_with_parent

log = logging.getLogger(__name__)

RESTART_SECONDS = 1
STOP_SECONDS = 18
"""A worker that has not stopped by then is killed, which loses nothing."""
Node = Callable[[Settings, socket.socket, Callable[[], object]], None]
_SPAWN = multiprocessing.get_context("spawn")


def supervise(node: Node, settings: Settings, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Keep `settings.workers` nodes running until a signal's exception arrives, then stop them."""
    reports, report = _SPAWN.Pipe(duplex=False)

    def start() -> BaseProcess:
        worker = _SPAWN.Process(target=_work, args=(node, settings, listener, report.send_bytes))
        worker.start()
        return worker

    with tempfile.TemporaryDirectory(prefix="five-towers-metrics-") as folder:
        os.environ[metrics.SHARED_FOLDER] = folder
        workers, started = [start() for _ in range(settings.workers)], 0
        try:
            while True:
                if reports in wait([reports, *(worker.sentinel for worker in workers)]):
                    reports.recv_bytes()
                    started += 1
                    if started == settings.workers:
                        ready()
                for place, worker in enumerate(workers):
                    if not worker.is_alive():
                        log.error(
                            "Worker %s ended with status %s. Starting another.", worker.pid, worker.exitcode
                        )
                        multiprocess.mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
                        time.sleep(RESTART_SECONDS)
                        workers[place] = start()
        finally:
            for worker in workers:
                worker.terminate()
            give_up = time.monotonic() + STOP_SECONDS
            for worker in workers:
                worker.join(max(0, give_up - time.monotonic()))
                worker.kill()


def _work(node: Node, settings: Settings, listener: socket.socket, report: Callable[[bytes], None]) -> None:
    end_with_parent(lambda: os.kill(os.getpid(), signal.SIGTERM))
    node(settings, listener, lambda: report(b"ready"))
