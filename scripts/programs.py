"""Find the programs that the tests need, or install them. Standard library only."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

# For each: its Debian package, its Homebrew formula, and the names and places to look for it under.
PROGRAMS = {
    "chromium": (
        "chromium-headless-shell",  # It opens pages far more cheaply than the whole browser.
        None,
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ),
    "initdb": (
        "postgresql",
        "postgresql",
        "/usr/lib/postgresql/*/bin/initdb",
        "/usr/pgsql-*/bin/initdb",
        "initdb",
        "/opt/homebrew/opt/postgresql*/bin/initdb",
    ),
    "caddy": ("caddy", "caddy", "caddy"),
    "nginx": ("nginx-light", "nginx", "nginx", "/usr/sbin/nginx"),
    "pgbouncer": ("pgbouncer", "pgbouncer", "pgbouncer", "/usr/sbin/pgbouncer"),
}
PLAYWRIGHTS_OWN = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def variable(program: str) -> str:
    return f"FIVE_TOWERS_{program.upper()}"


def installed(program: str) -> str | None:
    """The one that its variable names, or else the first in a usual place."""
    if named := os.environ.get(variable(program)):
        return shutil.which(named) or sys.exit(f"{variable(program)} names {named}, which is not a program.")
    for name in filter(None, PROGRAMS[program][2:]):
        places = sorted(map(str, Path("/").glob(name[1:])), reverse=True) if "*" in name else [name]
        if found := next(filter(None, map(shutil.which, places)), None):
            return found
    return None


def find_or_install(program: str, python: Path) -> str:
    """The program's path. Asks before installing it, unless this is root or CI."""
    package, formula, *_ = PROGRAMS[program]
    if found := _found(program, python):
        return found
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    advice = f"Install {package}, or give the path of {program} in {variable(program)}."
    if not (root or os.environ.get("CI") or _agrees(f"The tests need {package}. Install it now? [y/N] ")):
        sys.exit(f"The tests need {program}. {advice}")
    if shutil.which("apt-get") and (root or shutil.which("sudo")):
        apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt += ["-o", "DPkg::Lock::Timeout=300"]  # A new machine is often busy with its own upgrades.
        _once(*apt, "update")
        subprocess.call([*apt, "install", "--yes", str(package)], stdout=subprocess.DEVNULL)
    elif formula and shutil.which("brew"):
        subprocess.call(["brew", "install", formula])
    if program == "chromium" and not installed(program):
        subprocess.call([str(python), "-m", "playwright", "install", "chromium"])
    return _found(program, python) or sys.exit(f"Could not install {program}. {advice}")


@cache
def _once(*command: str) -> None:
    subprocess.call(command)


def _found(program: str, python: Path) -> str | None:
    if (found := installed(program)) or program != "chromium":
        return found
    asked = subprocess.run([str(python), "-c", PLAYWRIGHTS_OWN], capture_output=True, text=True)
    return shutil.which(asked.stdout.strip()) if asked.returncode == 0 else None


def _agrees(question: str) -> bool:
    return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")
