"""A short form of benchmarks/faults.py."""

import random
import resource
import sys

import pytest

from tests.faults import Crowd
from tests.postgres import Postgres
from tests.servers import Server, eventually

UNAVAILABLE = "The server cannot use its database just now. Nothing is lost: try again shortly."


def healthy(server):
    return server.visitor().get("/healthz").status_code == 200


def test_killing_the_server_loses_nothing(tmp_path, address):
    chooser = random.Random(0)
    with Server(tmp_path, address) as server:
        with Crowd([server], threads=3, seed=0, errands=1, rivals=1) as crowd:
            for _ in range(2):
                crowd.wait_for(chooser.randrange(20, 60))
                server.kill()
                server.start()
            crowd.wait_for(20)
        crowd.check()
        assert crowd.refusals["no answer"]


def test_two_nodes_outlast_a_crash_of_postgresql(tmp_path):
    with Postgres() as postgres:
        address = postgres.new_database()
        with Server(tmp_path, address) as one, Server(tmp_path, address) as two:
            with Crowd([one, two], threads=4, seed=1, rivals=1) as crowd:
                crowd.wait_for(40)
                postgres.stop()
                eventually(lambda: crowd.refusals[UNAVAILABLE] and not healthy(one) and not healthy(two))
                postgres.start()
                crowd.wait_for(40)
            eventually(lambda: healthy(one) and healthy(two))
            crowd.check()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process's files")
def test_a_disk_that_takes_no_more_gives_clear_errors_until_it_does(tmp_path):
    with Server(tmp_path) as server:
        with Crowd([server], threads=4, seed=2) as crowd:
            crowd.wait_for(30)
            limits = resource.prlimit(
                server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY)
            )
            eventually(lambda: crowd.refusals[UNAVAILABLE] and not healthy(server))
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
            crowd.wait_for(30)
        eventually(lambda: healthy(server))
        crowd.check()
