"""What scripts/test and scripts/test-lowest share. Standard library only."""

import os
import subprocess
import sys
from pathlib import Path

from environment import ROOT, hand_over  # type: ignore[import-not-found]
from programs import PROGRAMS, find_or_install, variable  # type: ignore[import-not-found]


def run_tests(python: Path) -> None:
    """Become pytest, with this script's arguments."""
    with subprocess.Popen([python, "-m", "five_towers.cpu.precompile"]):  # The search compiles meanwhile.
        for program in PROGRAMS:
            os.environ[variable(program)] = find_or_install(program, python)
    os.chdir(ROOT)
    hand_over(python, "-m", "pytest", *(sys.argv[1:] or ["--numprocesses=3", "--dist=worksteal"]))
