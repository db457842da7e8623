"""How Numba compiles the kernel: each entry, with all that it calls, as one LLVM module.

That module is optimised once, in one place, which takes half the time of Numba's own way.
"""

# ruff: noqa: SLF001

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numba
from numba.core.codegen import JITCodeLibrary

from five_towers.cpu.kernel import cache, vectors
from five_towers.cpu.kernel.ownership import CheckingCompiler

F = TypeVar("F", bound=Callable[..., Any])


class _Part(JITCodeLibrary):
    """Code that is only ever linked into an entry, and is optimised and made into machine code there.

    Numba would otherwise do all three for every function, each time with all that the function calls.
    """

    def add_llvm_module(self: Any, module: Any) -> None:
        module.data_layout = self.codegen._data_layout
        self._final_module.link_in(module)

    def finalize(self) -> None:
        self._finalized = True


class _Whole(JITCodeLibrary):
    """An entry, which takes in each part once, and is optimised once."""

    def add_linking_library(self: Any, library: Any) -> None:
        if library not in self._linking_libraries:
            super().add_linking_library(library)  # type: ignore[no-untyped-call]
            for called in library._linking_libraries if isinstance(library, _Part) else ():
                self.add_linking_library(called)

    def _optimize_final_module(self: Any) -> None:
        passes, builder = self.codegen._module_pass_manager(opt=2, loop_vectorize=False, slp_vectorize=True)
        passes.run(self._final_module, builder)


class _Compiler(CheckingCompiler):
    def __init__(self, typing: Any, target: Any, _: None, args: Any, returns: Any, flags: Any, local: Any):
        kind: Any = _Part if flags.no_cpython_wrapper else _Whole
        library = kind(target.codegen(), "kernel")
        library.enable_object_caching()
        super().__init__(typing, target, library, args, returns, flags, local)  # type: ignore[no-untyped-call]

    def define_pipelines(self) -> Any:
        state: Any = self.state
        if state.flags.no_cpython_wrapper:
            # Numba files each compiled function under a built-in of its own. This one is never called.
            state.targetctx = state.targetctx.subtarget(get_executable=lambda *_: object().__sizeof__)
        return super().define_pipelines()


_compile: Any = partial(
    numba.njit,
    # Reordering float sums lets them be vectorised. NumPy's error model drops checks for division by zero.
    fastmath={"reassoc", "contract", "nsz", "nnan"},
    error_model="numpy",
    no_cfunc_wrapper=True,
    # Ours leans on Numba's internals, so a version that it has not been tried with compiles the slow way.
    pipeline_class=_Compiler if numba.version_info.short == (0, 68) else CheckingCompiler,
)


def inner(function: F) -> F:
    """For a function that only an entry calls, directly or through others."""
    compiled: F = _compile(no_cpython_wrapper=True)(function)
    return compiled


def entry(function: F) -> F:
    """For a function that Python calls. It releases the GIL, and is cached with all that it calls."""
    config: Any = numba.config
    folder = cache.folder()
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        compiled: F = _compile(nogil=True, cache=bool(folder))(function)
    finally:
        config.CACHE_DIR = theirs
    return compiled


def intrinsic(name: str) -> Any:
    """An operation of vectors.py."""
    extending: Any = numba.extending
    return extending.intrinsic(getattr(vectors, name))
