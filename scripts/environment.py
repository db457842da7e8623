"""The private virtual environments of scripts/run and scripts/test. Standard library only."""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(name: str) -> Path:
    """Install requirements/NAME.txt and the checkout into .venv/NAME, unless current. Return its Python."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs under whichever Python the user has)
        sys.exit(f"Five Towers needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    folder = ROOT / ".venv" / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pins = ROOT / "requirements" / f"{name}.txt"
    inputs = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{sys.version}".encode()
    stamp, wanted = folder / "installed", hashlib.sha256(inputs).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python

    print(f"Installing into {folder.relative_to(ROOT)}. This happens once.", file=sys.stderr)
    install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    if not os.environ.get("PYTHONDONTWRITEBYTECODE"):  # Then Python compiles just the modules in use.
        install.append("--no-compile")
    _step(
        [sys.executable, "-m", "venv", "--clear", str(folder)],
        "Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
    )
    for listed in (pins.with_name("build.txt"), pins):
        pinned = ["--require-hashes", "--use-pep517", "--no-build-isolation", "-r", str(listed)]
        _step([*install, *pinned], "Could not install the dependencies.")
    _step([*install, "--no-build-isolation", "--editable", str(ROOT)], "Could not install Five Towers.")
    stamp.write_text(wanted)
    return python


def hand_over(python: Path, *arguments: str) -> None:
    """Become that Python, so that signals and the exit status need no relaying."""
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # The console gives Ctrl+C to that Python too.
        sys.exit(subprocess.call([str(python), *arguments]))
    os.execv(python, [str(python), *arguments])


def _step(command: list[str], failure: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(failure)
