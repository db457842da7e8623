"""Find a Chromium for the browser tests, or install one. Standard library only."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
PLAYWRIGHTS_OWN = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def installed() -> str | None:
    """The browser that FIVE_TOWERS_CHROMIUM names, or else the first one in a usual place."""
    if named := os.environ.get("FIVE_TOWERS_CHROMIUM"):
        return shutil.which(named) or sys.exit(f"FIVE_TOWERS_CHROMIUM names {named}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def find_or_install(python: Path) -> str:
    """The path of a Chromium. Asks before installing one, unless this is root or CI."""
    if found := installed() or _downloaded(python):
        return found
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not (root or os.environ.get("CI") or _agrees()):
        sys.exit("The browser tests need Chromium. Install it, or name one in FIVE_TOWERS_CHROMIUM.")
    if shutil.which("apt-get") and (root or shutil.which("sudo")):
        apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.call([*apt, "update"])
        subprocess.call([*apt, "install", "--yes", "chromium"], stdout=subprocess.DEVNULL)
    if not installed():
        subprocess.call([str(python), "-m", "playwright", "install", "chromium"])
    return installed() or _downloaded(python) or sys.exit("Could not install Chromium.")


def _downloaded(python: Path) -> str | None:
    asked = subprocess.run([str(python), "-c", PLAYWRIGHTS_OWN], capture_output=True, text=True)
    return shutil.which(asked.stdout.strip()) if asked.returncode == 0 else None


def _agrees() -> bool:
    question = "The browser tests need Chromium. Install it now? [y/N] "
    return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")
