"""A real nginx on loopback, with the configuration that docs/hosting.md gives."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager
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
