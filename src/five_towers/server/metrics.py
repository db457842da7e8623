"""What /metrics reports. With several workers, Prometheus's client adds theirs together."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

requests = Counter("five_towers_requests", "HTTP requests answered.", ["route", "status"])
request_seconds = Histogram(
    "five_towers_request_seconds", "Time to answer an HTTP request.", buckets=_SECONDS
)
changes = Counter("five_towers_changes", "Changes to games that were stored.")
commit_seconds = Histogram("five_towers_commit_seconds", "Time to store one batch.", buckets=_SECONDS)
cpu_seconds = Histogram("five_towers_cpu_seconds", "Time for a search, queueing included.", buckets=_SECONDS)
worker_failures = Counter("five_towers_worker_failures", "Worker processes that died or stuck at their work.")
sockets = Gauge("five_towers_sockets", "Open sockets.", multiprocess_mode="livesum")
games = Gauge("five_towers_games_in_memory", "Games held in memory.", multiprocess_mode="livesum")
database_up = Gauge(
    "five_towers_database_up", "1 while the database takes writes.", multiprocess_mode="livemin"
)


def report() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
