"""The kernel reads no freed memory, and stays inside its arrays."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numba.core.errors import TypingError

from five_towers.cpu.kernel import cache
from five_towers.cpu.kernel.compiling import entry, inner
from five_towers.cpu.kernel.layout import RNG, STATE


def test_every_entry_runs_with_freed_memory_overwritten_and_bounds_checked():
    checks = {"PYTHONMALLOC": "debug", "NUMBA_BOUNDSCHECK": "1"}
    ran = subprocess.run(
        [sys.executable, "-X", "faulthandler", "-m", "tests.cpu.every_entry"],
        cwd=Path(__file__).parents[2],
        env=os.environ | checks,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr


def test_code_that_checks_bounds_is_cached_apart(monkeypatch):
    monkeypatch.delenv("NUMBA_BOUNDSCHECK", raising=False)
    unchecked = cache.folder.__wrapped__()
    monkeypatch.setenv("NUMBA_BOUNDSCHECK", "1")
    assert cache.folder.__wrapped__() != unchecked


def allocated(states):
    copy = np.empty(1, STATE)
    copy[0] = states[0]
    s = copy[0]
    return s.turn


def copied(states):
    return states.copy()[0].turn


def picked_out(states):
    return states[np.arange(1)][0].turn


def listed(states):
    return [states[0]][0].turn


def viewed_over_numbers(states):
    return np.zeros(1, np.uint64).view(RNG)[0].state


def read_from_numbers(states):
    return np.frombuffer(np.zeros(8, np.uint8), RNG)[0].state


def addressed(states):
    return np.zeros(1).ctypes.data


@pytest.mark.parametrize(
    "function", [allocated, copied, picked_out, listed, viewed_over_numbers, read_from_numbers, addressed]
)
def test_a_function_that_could_read_freed_memory_does_not_compile(function):
    with pytest.raises(TypingError, match="cannot make records or take addresses"):
        entry(function)(np.zeros(1, STATE))


allocated_within = inner(allocated)


@entry
def calls_another(states):
    return allocated_within(states)


def test_nor_does_one_that_calls_it():
    with pytest.raises(TypingError, match="cannot make records or take addresses"):
        calls_another(np.zeros(1, STATE))
