"""Which version of the browser's files this is."""

import hashlib
from importlib.metadata import version
from pathlib import Path

WEB = Path(__file__).parent


def _build() -> str:
    digest = hashlib.sha256(version("five-towers").encode())
    for path in sorted(WEB.rglob("*")):
        if path.suffix in (".html", ".js", ".css", ".svg", ".png"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


BUILD = _build()
"""Changes with every upgrade. It is in each static file's address, so browsers may keep them for good."""
