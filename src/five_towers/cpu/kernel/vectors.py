"""The operations of layers.py as LLVM instructions, for any processor, since Numba has no vector type."""

from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from five_towers.cpu.kernel.widths import TOGETHER, WIDE

DOT = "five_towers_dot"
_PIECE = 16
"""Inputs that are multiplied at once. LLVM finds the instruction for this width, and misses it for wider."""

_I16, _I32 = ir.IntType(16), ir.IntType(32)
_VECTOR = ir.VectorType(_I16, WIDE)
_extending: Any = extending
_types: Any = types
_cgutils: Any = cgutils


class _LayerType(_types.Type):  # type: ignore[misc]
    pass


_LAYER = _LayerType("layer")


@_extending.register_model(_LayerType)
class _Model(_extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _address(context: Any, builder: Any, kind: Any, array: Any, vector: Any, index: Any) -> Any:
    """Of one vector, in an array that is taken as a run of them."""
    parts = context.make_array(kind)(context, builder, array)
    if context.enable_boundscheck:
        each = context.get_abi_sizeof(vector) // context.get_abi_sizeof(context.get_data_type(kind.dtype))
        _cgutils.do_boundscheck(context, builder, index, builder.udiv(parts.nitems, index.type(each)))
    return builder.gep(builder.bitcast(parts.data, vector.as_pointer()), [index])


def _lanes(builder: Any, one: Any, other: Any, lanes: range) -> Any:
    """These lanes of two vectors that are laid end to end."""
    return builder.shuffle_vector(one, other, ir.Constant(ir.VectorType(_I32, len(lanes)), list(lanes)))


def _folded(builder: Any, *vectors: Any) -> Any:
    """The sums of neighbouring lanes, through one vector or two."""
    length = len(vectors) * vectors[0].type.count
    return builder.add(*(_lanes(builder, vectors[0], vectors[-1], range(odd, length, 2)) for odd in (0, 1)))


def _dot(module: Any) -> Any:
    """Products of two pieces, summed in pairs. It is a function so that WebAssembly can have its own."""
    if DOT not in module.globals:
        kind = ir.FunctionType(ir.VectorType(_I32, _PIECE // 2), [ir.VectorType(_I16, _PIECE)] * 2)
        function = ir.Function(module, kind, DOT)
        function.linkage = "linkonce_odr"
        function.attributes.add("alwaysinline")
        builder, long = ir.IRBuilder(function.append_basic_block()), ir.VectorType(_I32, _PIECE)
        builder.ret(_folded(builder, builder.mul(*(builder.sext(factor, long) for factor in function.args))))
    return module.globals[DOT]


def row(_: Any, rows: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, rows, values[0], _VECTOR, values[1]), align=2)

    return _LAYER(rows, _types.int64), emit


def store(_: Any, rows: Any, number: Any, layer: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, rows, values[0], _VECTOR, values[1]), align=2)

    return _types.void(rows, _types.int64, layer), emit


def plus(_: Any, one: Any, other: Any) -> Any:
    return _LAYER(one, other), lambda _context, builder, _, values: builder.add(*values)


def weigh(_: Any, layer: Any, weights: Any, group: Any, out: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        zero = ir.Constant(_VECTOR, None)
        active = builder.select(builder.icmp_signed(">", values[0], zero), values[0], zero)
        rows = _address(context, builder, weights, values[1], ir.ArrayType(_VECTOR, TOGETHER), values[2])
        pieces, totals = builder.bitcast(rows, ir.VectorType(_I16, _PIECE).as_pointer()), []
        for unit in range(TOGETHER):
            total = ir.Constant(ir.VectorType(_I32, _PIECE // 2), None)
            for start in range(0, WIDE, _PIECE):
                factors = (
                    _lanes(builder, active, active, range(start, start + _PIECE)),
                    builder.load(builder.gep(pieces, [_I32((unit * WIDE + start) // _PIECE)]), align=2),
                )
                total = builder.add(total, builder.call(_dot(builder.module), factors))
            totals.append(total)
        halves = _folded(builder, *totals[:2]), _folded(builder, *totals[2:])
        sums = _folded(builder, _folded(builder, *halves))
        builder.store(sums, _address(context, builder, out, values[3], sums.type, values[2]), align=4)

    return _types.void(layer, weights, _types.int64, out), emit
