"""Kernels under Numba: compiled when first called, and kept on disk."""

import hashlib
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba

from cayenne.engine.compiler import instructions, numba_internals
from cayenne.engine.compiler.target import IS_WASM

#: The exported kernels of the modules imported so far, by their full names.
EXPORTS: dict[str, Any] = {}


@cache
def _compiler_source() -> bytes:
    return b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))


@cache
def _fingerprint(module: str) -> bytes:
    """A digest of a module's source, and of all that it takes from the modules of its package."""
    source = Path(sys.modules[module].__file__ or "").read_bytes()
    package = module.partition(".")[0].encode()
    digest = hashlib.blake2b(_compiler_source() + source)
    for name in re.findall(rb"^from (%b\.[\w.]+) import" % package, source, re.MULTILINE):
        if not hasattr(sys.modules[name.decode()], "__path__"):
            digest.update(_fingerprint(name.decode()))
    return digest.digest()


def compile_kernel(
    function: Callable[..., Any], *, lean: bool = False, inline: bool = False
) -> Any:
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "forceinline": inline}
    options |= numba_internals.options(counts_references=not lean, python_calls=not inline)
    if IS_WASM:
        return numba.njit(**options)(function)
    try:
        compiled = numba.njit(cache=True, **options)(function)
    except RuntimeError as error:
        if not numba_internals.means_nowhere_to_cache(error):
            raise
        # As in a read-only install. Each process then compiles afresh.
        return numba.njit(**options)(function)
    # Numba watches the kernel's own file alone, and after an upgrade would keep old callees.
    numba_internals.stamp_cache(compiled, _fingerprint(function.__module__))
    numba_internals.check_cache(compiled)
    return compiled


def export_kernel(kernel: Any) -> Any:
    EXPORTS[f"{kernel.__module__}.{kernel.__name__}"] = kernel
    return kernel


def intrinsic(name: str) -> Callable[..., Any]:
    """One of `instructions`, for kernels to call."""
    instruction: Callable[..., Any] = getattr(instructions, name)
    return instruction
