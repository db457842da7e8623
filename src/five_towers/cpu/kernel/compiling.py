"""How kernel functions are compiled."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numba

from five_towers.cpu.kernel import cache

F = TypeVar("F", bound=Callable[..., Any])

# Reordering float sums lets them be vectorised. NumPy's error model drops the checks for division by zero.
_compile: Any = partial(numba.njit, fastmath={"reassoc", "contract", "nsz", "nnan"}, error_model="numpy")


def inner(function: F) -> F:
    """For a function that only the kernel calls. It gets no Python wrapper, which saves compile time."""
    compiled: F = _compile(no_cpython_wrapper=True, no_cfunc_wrapper=True)(function)
    return compiled


def entry(function: F) -> F:
    """For a function that Python calls. It releases the GIL, and is cached with all that it calls."""
    config: Any = numba.config
    folder = cache.folder()
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        compiled: F = _compile(nogil=True, cache=bool(folder), no_cfunc_wrapper=True)(function)
    finally:
        config.CACHE_DIR = theirs
    return compiled
