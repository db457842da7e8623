"""The kernel as WebAssembly: Numba's own IR for each entry, given another target and linked.

    python -m scripts.site_builder.kernel FOLDER

It changes how Numba compiles, so it has a process to itself. cpu/kernel/webassembly.py calls the result.
"""

# ruff: noqa: SLF001

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import llvmlite.binding
import llvmlite.ir
import numba.core.codegen
import numba.core.types

from five_towers.cpu import precompile
from five_towers.cpu.kernel import cache, native

llvm: Any = llvmlite.binding
ir: Any = llvmlite.ir
types: Any = numba.core.types

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+sign-ext,+nontrapping-fptoint,+bulk-memory,+mutable-globals"
RUNTIME = Path(__file__).with_name("runtime.ll").read_text("utf-8")
_REPLACED = re.compile(
    r"^define [^\n]*?(void|ptr) @(NRT_incref|NRT_decref|NRT_MemInfo_data_fast)\(.*?^}", re.M | re.S
)


def unoptimised_entries() -> dict[str, Any]:
    """Optimising for this processor would bake in its size of pointer, and its code generator rewrites IR."""
    codegen: Any = numba.core.codegen
    whole: Any = native._Whole
    add_module = codegen.JitEngine.add_module
    cache.folder = lambda: None  # type: ignore[assignment]
    codegen.CPUCodeLibrary._optimize_functions = lambda self, it: setattr(
        it, "data_layout", self._codegen._data_layout
    )
    codegen.CPUCodeLibrary._optimize_final_module = whole._optimize_final_module = lambda self: None
    codegen.JitEngine.add_module = lambda self, module: add_module(self, module.clone())
    precompile.warm_up()
    from five_towers.cpu.kernel import baseline, belief, learned

    entries: list[Any] = [learned._one_of, belief.follow, baseline.search]
    return {f"{e.__module__.rpartition('.')[2]}_{e.__name__}": e.overloads[e.signatures[0]] for e in entries}


def wrapper(name: str, compiled: Any) -> str:
    """`name(arguments, results)`, with each of Numba's flattened values in a slot of 8 bytes."""
    convention, signature = compiled.target_context.call_conv, compiled.signature
    slot, number, module = ir.IntType(64), ir.IntType(32), ir.Module()
    kind = convention.get_function_type(signature.return_type, signature.args)
    outer = ir.Function(module, ir.FunctionType(number, [slot.as_pointer()] * 2), name)
    builder, (given, results) = ir.IRBuilder(outer.append_basic_block()), outer.args
    result = builder.alloca(convention.get_return_type(signature.return_type).pointee)
    arguments = [result, builder.alloca(kind.args[1].pointee)]
    for place, wanted in enumerate(kind.args[2:]):
        value = builder.load(builder.gep(given, [number(place)]))
        arguments.append(builder.inttoptr(value, wanted) if isinstance(wanted, ir.PointerType) else value)
    status = builder.call(ir.Function(module, kind, compiled.fndesc.mangled_name), arguments)

    def flattened(value: Any) -> Iterator[Any]:
        if isinstance(value.type, ir.Aggregate):
            for place in range(len(value.type.elements)):
                yield from flattened(builder.extract_value(value, place))
        else:
            yield (builder.ptrtoint if isinstance(value.type, ir.PointerType) else builder.sext)(value, slot)

    for place, value in enumerate(flattened(builder.load(result))):
        builder.store(value, builder.gep(results, [number(place)]))
    builder.ret(status)
    return str(module)


def takes(kinds: Any, context: Any) -> Iterator[int]:
    for kind in kinds:
        if isinstance(kind, types.BaseTuple):
            yield from takes(kind, context)
        else:
            yield (
                context.get_abi_sizeof(context.get_data_type(kind.dtype))
                if isinstance(kind, types.Array)
                else 0
            )


def gives(kind: Any) -> Any:
    if isinstance(kind, types.BaseTuple):
        return [gives(part) for part in kind]
    return str(kind.dtype) if isinstance(kind, types.Array) else None if kind == types.none else "int"


def linked(entries: dict[str, Any]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )

    def parsed(text: str) -> Any:
        module = llvm.parse_assembly(text)
        module.triple, module.data_layout = TRIPLE, str(machine.target_data)
        return module

    whole = parsed(RUNTIME)
    ours = [function.name for function in whole.functions if not function.is_declaration]
    for name, compiled in entries.items():
        module = parsed(_REPLACED.sub(r"declare \1 @\2(ptr)", compiled.library.get_llvm_str()))
        module.link_in(parsed(wrapper(name, compiled)))
        for each in (*module.functions, *module.global_variables):
            if not (each.is_declaration or each.name in (name, *ours) or each.name.startswith("llvm.")):
                each.linkage = "internal"
        whole.link_in(module)
    for name in set(ours) - {"NRT_decref"}:
        whole.get_function(name).linkage = "internal"
    whole.verify()
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.slp_vectorization, options.loop_vectorization = True, False
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def build(folder: Path) -> None:
    entries = unoptimised_entries()
    described = {
        name: {
            "takes": [*takes(each.signature.args, each.target_context)],
            "gives": gives(each.signature.return_type),
        }
        for name, each in entries.items()
    }
    (folder / "kernel.json").write_text(json.dumps(described), "utf-8")
    (folder / "kernel.o").write_bytes(linked(entries))
    options = ["--shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all"]
    options += [f"--export={name}" for name in (*entries, "NRT_decref")]
    subprocess.run(
        [sys.executable, "-m", "ziglang", "wasm-ld", *options, "kernel.o", "-o", "kernel.so"],
        cwd=folder,
        check=True,
    )


if __name__ == "__main__":
    build(Path(sys.argv[1]))
