"""A public HTTPS address for this server, by one of Cloudflare's quick tunnels."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import segno

from five_towers.server import addresses
from five_towers.server.settings import Settings

INSTALL = "https://github.com/cloudflare/cloudflared/releases"
SLOW_SECONDS = 30
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
"""It is logged in a box, before it can be reached."""
_CONNECTED = "Registered tunnel connection"
_NOTICE = (
    "Anyone who has that address can play here, make an account and watch games. Cloudflare carries the "
    "traffic, and can read it. The address ends when this server stops."
)


class Tunnel:
    def __init__(self, settings: Settings) -> None:
        self._target = addresses.url_of(addresses.own_host(settings), settings.port)
        self._guard: subprocess.Popen[str] | None = None
        self._closed = False
        self.url: str | None = None
        """While it is open."""

    def open(self) -> None:
        """Returns at once. Whatever comes of it is printed."""
        if not (program := shutil.which("cloudflared")):
            _fail(f"cloudflared is not on PATH. Install it from {INSTALL} and start again")
            return
        # Its own variables could hide the address, or open another tunnel.
        variables = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        self._guard = subprocess.Popen(
            [sys.executable, "-I", Path(__file__).with_name("tunnel_guard.py"), program, self._target],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=variables,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # Ctrl+C is the server's to handle.
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._follow, args=[self._guard], name="tunnel", daemon=True).start()

    def close(self) -> None:
        self._closed = True
        if self._guard and self._guard.stdin:
            self._guard.stdin.close()
            self._guard.wait()

    def _follow(self, guard: subprocess.Popen[str]) -> None:
        waiting = "cloudflared is still trying. Check that this network lets it out on port 7844"
        slow = threading.Timer(SLOW_SECONDS, _fail, [waiting])
        slow.daemon = True
        slow.start()
        address, last = None, ""
        for line in guard.stdout or ():
            last = line.strip() or last
            if found := _ADDRESS.search(line):
                address = found[1]
            elif _CONNECTED in line and address and not self.url:
                slow.cancel()
                self.url = address
                _announce(address)
        slow.cancel()
        self.url = None
        if not self._closed:
            cause = "" if " INF " in last or not last else f" with {last[-200:]!r}"
            _fail(f"cloudflared ended{cause}. Stop the app and start it again to have another")


def _announce(address: str) -> None:
    print(f"Friends anywhere can join at {address}", flush=True)
    with suppress(UnicodeEncodeError):  # Not every terminal has the blocks that it is drawn with.
        segno.make_qr(address).terminal(compact=True, border=2)
    print(_NOTICE, flush=True)


def _fail(why: str) -> None:
    print(f"There is no public address: {why}. Play on this computer goes on.", file=sys.stderr, flush=True)
