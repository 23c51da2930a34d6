"""Taking LLVM's assembly from Numba, to compile it for another machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from llvmlite import ir
from numba.core import callconv, codegen

from cayenne.engine.compiler.numba_internals.kernel import Kernel


@dataclass
class Recording:
    #: LLVM's assembly, before any optimising for this machine.
    modules: list[str] = field(default_factory=list)
    #: An exception's class and arguments, for each status from 1 up that a function may return.
    errors: list[tuple[str, list[str]]] = field(default_factory=list)


@contextmanager
def recording() -> Iterator[Recording]:
    """Record what Numba compiles. None of it can then be run, so use a process of its own."""
    recorded = Recording()
    library, convention = codegen.CPUCodeLibrary, callconv.CPUCallConv
    before = library.add_ir_module, convention.return_user_exc, convention.return_dynamic_user_exc

    def add_module(self: Any, module: ir.Module) -> None:
        if self.name != "nrt":
            recorded.modules.append(str(module))
            # Numba goes on to compile for this machine, which lacks WebAssembly's instructions.
            for function in module.functions:
                if function.blocks:
                    function.blocks.clear()
                    ir.IRBuilder(function.append_basic_block()).unreachable()
        before[0](self, module)

    def return_error(
        _self: Any, builder: Any, exc: type, exc_args: Any = None, *_: Any, **__: Any
    ) -> None:
        # Numba's own way pickles the exception, with the path of the file that raises it.
        error = exc.__name__, [text for text in exc_args or () if isinstance(text, str)]
        if error not in recorded.errors:
            recorded.errors.append(error)
        builder.ret(callconv.errcode_t(recorded.errors.index(error) + 1))

    library.add_ir_module = add_module
    convention.return_user_exc = convention.return_dynamic_user_exc = return_error
    try:
        yield recorded
    finally:
        library.add_ir_module, convention.return_user_exc = before[:2]
        convention.return_dynamic_user_exc = before[2]


def declare(
    module: ir.Module, kernel: Kernel, parameters: tuple[Any, ...]
) -> tuple[ir.Function, Any]:
    """Compile a kernel, and declare it in a module. Also gives the type that it returns.

    The function takes a place for its result, a place for an exception, and the arguments with
    tuples and arrays laid flat. It returns a status, which is above 0 for an exception.
    """
    compiled = kernel.body(parameters)
    returns = compiled.signature.return_type
    kind = compiled.target_context.call_conv.get_function_type(returns, parameters)
    return ir.Function(module, kind, compiled.fndesc.mangled_name), returns
