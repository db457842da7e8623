"""Stands in for `cloudflared tunnel --url`. It logs as that does, and reaches nothing."""

import json
import os
import sys
import time
from pathlib import Path

ADDRESS = "https://five-quiet-towers-stand.trycloudflare.com"


def log(text, level="INF"):
    print(f"2027-01-02T12:00:00Z {level} {text}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    config = Path(sys.argv[sys.argv.index("--config") + 1]).read_text()
    told = {"pid": os.getpid(), "arguments": sys.argv[1:], "config": config, "variables": list(os.environ)}
    Path(os.environ["STAND_IN_REPORT"]).write_text(json.dumps(told))
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if os.environ.get("STAND_IN_OFFLINE"):
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    log("|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |")
    log(f"|  {ADDRESS}                                         |")
    log("Registered tunnel connection connIndex=0 protocol=quic")
    time.sleep(240)
