"""Where compiled code is kept. Unlike the rest of the kernel, this does not load Numba."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from five_towers.rules import numbering, table


@cache
def folder() -> Path | None:
    """None if nothing can be written.

    Numba notices edits to a function's own file only, so the folder is named after all the sources. Nor
    does it notice whether the code that it kept checks bounds.
    """
    checks = os.environ.get("NUMBA_BOUNDSCHECK", "")
    digest = hashlib.sha256(f"{version('numba')} {sys.version} {checks}".encode())
    for source in (
        *sorted(Path(__file__).parent.glob("*.py")),
        Path(numbering.__file__),
        Path(table.__file__),
    ):
        digest.update(f"{source} {source.stat().st_mtime}".encode() + source.read_bytes())
    root = os.environ.get("FIVE_TOWERS_CACHE") or user_cache_path("five-towers", appauthor=False)
    path = Path(root) / f"kernel-{digest.hexdigest()[:16]}"
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return path if os.access(path, os.W_OK) else None
