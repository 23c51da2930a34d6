"""The one way in which kernels are compiled, and the bit tricks that they share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic as _numba_intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])


def _compile(function: Function, **options: Any) -> Function:
    options |= {"nogil": True, "error_model": "numpy"}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:
        # A read-only install with no writable cache folder compiles afresh in each process.
        return cast(Function, numba.njit(**options)(function))


def kernel(function: Function) -> Function:
    """Compile on first call, cached on disk, and run without the GIL."""
    return _compile(function)


def inline(function: Function) -> Function:
    """A small kernel that is compiled into its callers."""
    return _compile(function, forceinline=True)


def intrinsic(definition: Callable[..., Any]) -> Callable[..., Any]:
    """A function for kernels to call, written in LLVM's terms."""
    return cast(Callable[..., Any], _numba_intrinsic(definition))


def _bit_count(instruction: str) -> Callable[[int], int]:
    def define(_context: Any, _bits: Any) -> Any:
        def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            flags = () if instruction == "ctpop" else (ir.Constant(ir.IntType(1), 0),)
            return getattr(builder, instruction)(arguments[0], *flags)

        return numba.int64(numba.int64), generate

    return intrinsic(define)


popcount = _bit_count("ctpop")
trailing_zeros = _bit_count("cttz")
leading_zeros = _bit_count("ctlz")
