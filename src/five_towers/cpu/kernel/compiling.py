"""What marks a kernel function. Numba compiles it, and a browser gets the same code as WebAssembly."""

import sys

if sys.platform == "emscripten":
    from five_towers.cpu.kernel.webassembly import entry, inner, intrinsic
else:
    from five_towers.cpu.kernel.native import entry, inner, intrinsic

__all__ = ["entry", "inner", "intrinsic"]
