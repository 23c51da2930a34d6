"""All that Cayenne takes from Numba beyond its documented interface.

`pyproject.toml` bounds Numba to the versions that this was run on, and `test_numba_internals.py`
fails where a later one has moved something.
"""

import hashlib
import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from llvmlite import ir
from numba.core import caching, callconv, codegen, config


def processor_features() -> set[str]:
    """Those that Numba compiles for, as LLVM spells them."""
    features = config.CPU_FEATURES
    return set((codegen.get_host_cpu_features() if features is None else features).split(","))


def options(*, counts_references: bool, python_calls: bool) -> dict[str, bool]:
    """Options for `numba.njit`."""
    return {
        "_nrt": counts_references,
        "no_cpython_wrapper": not python_calls,
        "no_cfunc_wrapper": True,
    }


def means_nowhere_to_cache(error: RuntimeError) -> bool:
    return "no locator available" in str(error)


def stamp_cache(kernel: Any, stamp: bytes) -> None:
    """Have Numba use what it has cached of a kernel only if that bears the same stamp."""
    index = kernel._cache._cache_file
    # Setting an attribute that has been renamed would succeed, and do nothing.
    del index._source_stamp
    index._source_stamp = stamp


class _CheckedFiles(caching.IndexDataCacheFile):  # type: ignore[misc]
    """A kernel's files, where one that is damaged counts as missing."""

    def save(self, key: Any, data: Any) -> None:
        code = self._dump(data)
        # A full disk only means compiling again next time.
        with suppress(OSError):
            super().save(key, (self._digest(code), code))

    def load(self, key: Any) -> Any:
        # Unpickling damaged bytes can raise anything, and damaged machine code would crash.
        with suppress(Exception):
            digest, code = super().load(key)
            if digest == self._digest(code):
                return pickle.loads(code)
        return None

    def _load_index(self) -> Any:
        with suppress(Exception):
            return super()._load_index()
        return {}

    def _digest(self, code: bytes) -> bytes:
        # The index is saved first, so it may name a file that an older source left.
        return hashlib.blake2b(self._source_stamp + code).digest()


def check_cache(kernel: Any) -> None:
    """Have a stamped kernel compiled again if what is cached of it is damaged."""
    kernel._cache._cache_file.__class__ = _CheckedFiles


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


def declare(module: ir.Module, kernel: Any, parameters: tuple[Any, ...]) -> tuple[ir.Function, Any]:
    """Compile a kernel, and declare it in a module. Also gives the type that it returns.

    The function takes a place for its result, a place for an exception, and the arguments with
    tuples and arrays laid flat. It returns a status, which is above 0 for an exception.
    """
    kernel.compile(parameters)
    compiled = kernel.overloads[parameters]
    returns = compiled.signature.return_type
    kind = compiled.target_context.call_conv.get_function_type(returns, parameters)
    return ir.Function(module, kind, compiled.fndesc.mangled_name), returns
