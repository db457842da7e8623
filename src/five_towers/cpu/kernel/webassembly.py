"""In a browser: calling the kernel's entries in kernel.so, which scripts/site makes from the same source.

It shares NumPy's memory. Arguments and results are laid out as Numba does, one to each slot of 8 bytes.
"""

import ctypes
import json
import struct
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

_RETURNED_NONE = -2
_MOST_RESULTS = 32


def inner(function: F) -> F:
    return function


def intrinsic(name: str) -> Any:
    """Only compiled code calls one."""
    return None


def entry(function: F) -> F:
    name = f"{function.__module__.rpartition('.')[2]}_{function.__name__}"

    def call(*arguments: Any) -> Any:
        library, entries = _loaded()
        slots, kinds, results = list[int](), list[int](), (ctypes.c_int64 * _MOST_RESULTS)()
        _flatten(arguments, slots, kinds)
        if kinds != entries[name]["takes"]:  # Here NumPy's plain integer has 4 bytes.
            raise TypeError(f"{name} was compiled for other arguments")
        status = getattr(library, name)(struct.pack(f"{len(slots)}q", *slots), results)
        if status not in (0, _RETURNED_NONE):
            raise RuntimeError(f"{name} failed with status {status}")
        return _read(entries[name]["gives"], iter(results))

    return call  # type: ignore[return-value]


@cache
def _loaded() -> tuple[ctypes.CDLL, Any]:
    path = Path(__file__).with_name("kernel.so")
    library = ctypes.CDLL(str(path))
    library.NRT_decref.restype, library.NRT_decref.argtypes = None, [ctypes.c_void_p]
    return library, json.loads(path.with_suffix(".json").read_text("utf-8"))


def _flatten(value: Any, slots: list[int], kinds: list[int]) -> None:
    """`kinds` gets the size of each array's items, and 0 for each integer."""
    if isinstance(value, tuple):
        for part in value:
            _flatten(part, slots, kinds)
    elif isinstance(value, np.ndarray):
        slots += (
            0,
            0,
            value.size,
            value.itemsize,
            value.__array_interface__["data"][0],
            *value.shape,
            *value.strides,
        )
        kinds.append(value.itemsize)
    else:
        slots.append(int(value))
        kinds.append(0)


def _read(kind: Any, slots: Iterator[int]) -> Any:
    """A kind is a list for a tuple, "int", None, or the dtype of an array of one dimension."""
    if isinstance(kind, list):
        return tuple(_read(part, slots) for part in kind)
    if kind in (None, "int"):
        return kind and next(slots)
    owner, _, count, size, data, _, _ = (next(slots) for _ in range(7))
    found = np.frombuffer(bytearray(ctypes.string_at(data, count * size)), kind)
    _loaded()[0].NRT_decref(owner)
    return found
