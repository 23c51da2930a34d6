"""The decorators that make kernels, and the bit tricks that kernels share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from cayenne.engine.compiler import IN_BROWSER

if IN_BROWSER:
    from cayenne.engine.compiler.browser import compile_kernel, export_kernel, intrinsic
else:
    from cayenne.engine.compiler.native import compile_kernel, export_kernel, intrinsic

__all__ = [
    "export",
    "intrinsic",
    "kernel",
    "leading_zeros",
    "lean_inline",
    "lean_kernel",
    "popcount",
    "trailing_zeros",
    "unchecked",
]

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first call, cached on disk, and run without the GIL."""
    return cast(Function, compile_kernel(function))


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no arrays, and so is spared counting references to those it is given."""
    return cast(Function, compile_kernel(function, lean=True))


def lean_inline(function: Function) -> Function:
    """A lean kernel that is copied into its callers. Any other is compiled once, and called."""
    return cast(Function, compile_kernel(function, lean=True, inline=True))


def export(kernel: Function) -> Function:
    """Declare that Python calls this kernel, so that it is built for the browser too.

    The annotations are its signature there: `int`, `float`, named tuples, and contiguous arrays,
    as `NDArray` for one dimension, `arrays.Matrix` and `Cube` for more, or
    `Annotated[NDArray, dtype]` for records.
    """
    return cast(Function, export_kernel(kernel))


popcount: Callable[[int], int] = intrinsic("popcount")
trailing_zeros: Callable[[int], int] = intrinsic("trailing_zeros")
leading_zeros: Callable[[int], int] = intrinsic("leading_zeros")
unchecked = intrinsic("unchecked")
