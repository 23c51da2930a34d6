"""From LLVM's assembly to a side module, which Pyodide loads as it would a shared library."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm

_TRIPLE = "wasm32-unknown-emscripten"
# Safari has had all of these since 16.4.
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
# Numba declares functions with 64-bit sizes, so most of Pyodide's would not fit its calls.
_ALLOWED_IMPORTS = {"malloc", "free", "sqrt"}


def link(modules: list[str], entry_points: list[str], output: Path) -> None:
    """`modules` are in the order compiled, with callees before their callers."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    allocator = Path(__file__).with_name("allocator.ll").read_text(encoding="utf-8")
    program = _parse(allocator, machine)
    # Callers go first, because LLVM drops a shared helper that nothing calls yet.
    for module in reversed(modules):
        program.link_in(_parse(module, machine))
    _optimise(program, entry_points, machine)
    _check_imports(program)

    unlinked = output.with_suffix(".o")
    unlinked.write_bytes(machine.emit_object(program))
    options = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic"]
    options += ["--strip-debug", *(f"--export={name}" for name in entry_points)]
    linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
    subprocess.run([*linker, *options, unlinked, "-o", output], check=True)
    unlinked.unlink()


def _parse(assembly: str, machine: Any) -> Any:
    module = llvm.parse_assembly(assembly)
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    return module


def _optimise(program: Any, entry_points: list[str], machine: Any) -> None:
    """With all else private, what the entry points do not reach is dropped."""
    for symbol in (*program.functions, *program.global_variables):
        if not symbol.is_declaration and symbol.name not in entry_points:
            symbol.linkage = "internal"
    program.verify()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(program, passes)


def _check_imports(program: Any) -> None:
    imports = {
        symbol.name
        for symbol in (*program.functions, *program.global_variables)
        if symbol.is_declaration and not symbol.name.startswith("llvm.")
    }
    if missing := imports - _ALLOWED_IMPORTS:
        raise RuntimeError(f"the kernels need what a browser does not have: {sorted(missing)}")
