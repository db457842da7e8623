"""The first release's `master`, as an arena entrant: benchmarks.released:Master.

Its code is taken from this clone's history and kept in the cache folder, under another package name so that
one process can hold both versions.
"""

import importlib
import io
import random
import re
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path
from types import ModuleType

import numpy as np
from filelock import FileLock
from platformdirs import user_cache_path

from five_towers import Rules, View
from five_towers.cpu import weights
from five_towers.cpu.kernel.layout import Array
from five_towers.cpu.kernel.network import INPUTS, SHOWN
from five_towers.cpu.kernel.widths import WIDE

COMMIT = "0749202"
PACKAGE = f"five_towers_{COMMIT}"
ENTRANT = "benchmarks.released:Master"
PARTS = ("__init__.py", "rules", "cpu")


def _unpack(folder: Path) -> None:
    command = ["git", "archive", f"{COMMIT}:src/five_towers", *PARTS]
    found = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True)
    if found.returncode:
        sys.exit(f"This needs a clone that has commit {COMMIT}: {found.stderr.decode().strip()}")
    with tarfile.open(fileobj=io.BytesIO(found.stdout)) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                content, path = file.read(), folder / member.name
                if path.suffix == ".py":
                    content = re.sub(rb"\bfive_towers\b", PACKAGE.encode(), content)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)


def unpacked() -> Path:
    """The folder from which PACKAGE can be imported."""
    root = user_cache_path("five-towers", appauthor=False, ensure_exists=True) / "releases"
    with FileLock(root.with_suffix(".lock")):
        if not (root / PACKAGE).exists():
            _unpack(root / "unpacking")
            (root / "unpacking").rename(root / PACKAGE)
    return root


@cache
def load() -> tuple[ModuleType, ModuleType]:
    """The released package and its `cpu`, compiled."""
    sys.path.append(str(unpacked()))
    importlib.import_module(f"{PACKAGE}.cpu.warming").warm_up()
    return importlib.import_module(PACKAGE), importlib.import_module(f"{PACKAGE}.cpu")


def network(rules: Rules) -> Array:
    """Its network in today's shape. The inputs that it lacks come last, and count for nothing."""
    family = "standard" if rules == Rules() else "variants"
    stored = np.load(Path(load()[1].__path__[0], "weights", f"{family}.npy")).astype(np.float32)
    padded: Array = np.insert(stored, SHOWN * WIDE, np.zeros((INPUTS - SHOWN) * WIDE))
    return padded.view(weights.LEARNED)


class Master:
    """On its own budget. The arena seeds `random` for each game, so a match can be repeated."""

    simulations: int | None = None

    def __init__(self) -> None:
        package, cpu = load()
        self._read, self._cpu = package.View.from_json, cpu.Cpu("master", random.getrandbits(32))

    def choose(self, view: View) -> str:
        return str(self._cpu.choose(self._read(view.to_json()), simulations=self.simulations))


class Quick(Master):
    """With a tenth of that budget."""

    simulations = 100
