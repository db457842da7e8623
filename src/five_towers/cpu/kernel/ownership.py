"""Kernel code cannot own a record: a function that makes one does not compile.

Numba frees an array after its last mention. A record is a bare address in its array, and does not keep it
alive. So the only arrays that the kernel may make are of numbers, which are read by value. Every record is
reached from an entry's arguments, which Python holds until the entry returns.
"""

from typing import Any

import numpy as np
from numba.core import compiler_machinery, errors, ir, types
from numba.core.compiler import Compiler
from numba.core.typed_passes import NopythonTypeInference

_machinery: Any = compiler_machinery

_PASSING_ON = {"build_tuple", "cast", "exhaust_iter", "getiter", "iternext", "pair_first", "phi"}
"""Operations in Numba's IR that only hand on what they were given."""


def _has_addresses(kind: Any) -> bool:
    """Of records, or raw. A type's name includes those of all that it holds, however deep."""
    return "Record(" in kind.name or isinstance(kind, types.ArrayCTypes | types.CPointer)


def _borrows(expression: Any, kinds: Any) -> bool:
    """Whether this is known to give a part of its operands, and never a copy."""
    operands = [kinds[variable.name] for variable in expression.list_vars()]
    if expression.op == "getattr":
        return isinstance(operands[0], types.Record)
    if expression.op in ("getitem", "static_getitem"):
        return all(_is_plain_index(index) for index in operands[1:])
    if expression.op == "binop":  # As in `f(s, *rest)`, which joins two tuples.
        return all(isinstance(operand, types.BaseTuple) for operand in operands)
    if expression.op == "call":
        reads_bytes = getattr(operands[0], "typing_key", None) is np.frombuffer
        return reads_bytes and isinstance(operands[1], types.ByteArray)  # Only Python can make one.
    return expression.op in _PASSING_ON


def _is_plain_index(kind: Any) -> bool:
    """Indexing by an array or a list makes a copy."""
    parts: Any = kind if isinstance(kind, types.BaseTuple) else [kind]
    return all(isinstance(part, types.Integer | types.SliceType) for part in parts)


@_machinery.register_pass(mutates_CFG=False, analysis_only=True)
class _RefuseOwnedRecords(_machinery.AnalysisPass):  # type: ignore[misc]
    _name = "refuse_owned_records"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            for step in block.find_insts(ir.Assign):
                computed = isinstance(step.value, ir.Expr) and _has_addresses(state.typemap[step.target.name])
                if computed and not _borrows(step.value, state.typemap):
                    raise errors.TypingError(
                        "kernel code cannot make records or take addresses: have Python pass the room in",
                        step.loc,
                    )
        return False


class CheckingCompiler(Compiler):
    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()  # type: ignore[no-untyped-call]
        pipeline.add_pass_after(_RefuseOwnedRecords, NopythonTypeInference)
        pipeline.finalize()
        return [pipeline]
