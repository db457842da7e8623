"""The latest release, to run beside this checkout. It is taken from git, so this needs a clone."""

import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

COMMIT = "803cb8c"
ROOT = Path(__file__).parents[1]


def source() -> Path:
    """Its src/. It is kept, so that its search is compiled once."""
    folder = user_cache_path("five-towers", appauthor=False) / f"release-{COMMIT}"
    if not (folder / "src").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", COMMIT, "src"], cwd=ROOT)
        subprocess.run(["tar", "-xC", folder], input=archive, check=True)
    return folder / "src"


def pythons() -> dict[str, list[str]]:
    """The commands that start Python with the release, and with this checkout."""
    sources = {"release": source(), "now": ROOT / "src"}
    return {name: ["env", f"PYTHONPATH={path}", sys.executable] for name, path in sources.items()}
