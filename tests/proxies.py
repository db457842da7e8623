"""Proxies on loopback: a real nginx, set up as docs/hosting.md says, and a line that can be cut."""

import re
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

import trustme

from scripts.programs import installed
from tests.servers import Server, eventually

DOCS = Path(__file__).parent.parent / "docs" / "hosting.md"


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def behind_nginx(folder, host, idle_seconds=60):
    """Gives a server, nginx's port, and a TLS context that trusts it. Pings keep their ratio to idle time."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    authority, trust = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trust)
    authority.issue_cert(host, "127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "tls.pem")
    with Server(folder, public_url=f"https://{host}:{port}/towers", ping_seconds=idle_seconds / 3) as server:
        site = re.search(r"```nginx\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8555", f":{server.port}")
        site = re.sub(r"/etc/ssl/[\w.]+", f"{folder}/tls.pem", site).replace(" 60s", f" {idle_seconds}s")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        whole = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        whole += f"http {{access_log off; {scratch}\n{site}}}"
        (folder / "nginx.conf").write_text(whole)
        nginx = subprocess.Popen(
            [installed("nginx"), "-e", folder / "nginx.log", "-c", folder / "nginx.conf"]
        )
        try:
            eventually(lambda: accepts(port))
            yield server, port, trust
        finally:
            nginx.terminate()
            nginx.wait()


CUTS = ("lost", "torn", "unanswered", "half answered")
"""Where a move's journey can end: before the server, part way there, or before all of its answer is back."""


def _unmasked(data):
    """What a browser's WebSocket frame says, if this is a short one."""
    start = 4 if data[1:2] == b"\xfe" else 2
    return bytes(a ^ b for a, b in zip(data[start + 4 :], cycle(data[start : start + 4]), strict=False))


class Line:
    """Passes TCP on to a server. Once armed, it cuts every connection at one point of the next move."""

    def __init__(self, server):
        self.server, self.sockets_pass = server, True
        self.moves = []
        """How each that was sent came: by "socket" or by "post"."""
        self.cuts = 0
        self._armed, self._ends = None, set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *failure):
        self._ends.add(self._listener)
        self.cut()

    def arm(self, point):
        self._armed = point

    def cut(self):
        for end in list(self._ends):
            self._close(end)

    def _close(self, end):
        self._ends.discard(end)
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self.server.port))
                self._ends |= {browser, server}
                doomed = []  # Holds the point at which this connection's next answer is to be cut.
                for relay, ends in ((self._up, (browser, server)), (self._down, (server, browser))):
                    threading.Thread(target=self._pump, args=(relay, *ends, doomed), daemon=True).start()

    def _pump(self, relay, source, sink, doomed):
        with suppress(OSError):
            while (data := source.recv(1 << 16)) and relay(data, sink, doomed):
                pass
        self._close(source)
        self._close(sink)

    def _up(self, data, server, doomed):
        if b"upgrade: websocket" in data.lower() and not self.sockets_pass:
            return False
        way = "post" if b'{"step":' in data else "socket" if b'{"step":' in _unmasked(data) else None
        if way:
            self.moves.append(way)
            point, self._armed = self._armed, None
            if point in ("lost", "torn"):
                return self._cut_after(server, data[:-5] if point == "torn" else b"")
            doomed[:] = filter(None, [point])
        server.sendall(data)
        return True

    def _down(self, data, browser, doomed):
        if doomed:
            return self._cut_after(browser, data[: len(data) // 2] if doomed[0] == "half answered" else b"")
        browser.sendall(data)
        return True

    def _cut_after(self, end, data):
        end.sendall(data)
        self.cuts += 1
        self.cut()
        return False
