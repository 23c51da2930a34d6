"""Kernels under Numba: compiled when first called, and kept on disk."""

import hashlib
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from cayenne.engine.compiler import instructions
from cayenne.engine.compiler.numba_internals import Kernel
from cayenne.engine.compiler.target import IS_WASM

#: The exported kernels of the modules imported so far, by their full names.
EXPORTS: dict[str, Any] = {}


@cache
def _compiler_source() -> bytes:
    return b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))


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
    kernel = Kernel(function, lean=lean, inline=inline)
    if not IS_WASM:
        # Numba watches the kernel's own file alone, and after an upgrade would keep old callees.
        kernel.cache_under(_fingerprint(function.__module__))
    return kernel


def export_kernel(kernel: Any) -> Any:
    EXPORTS[f"{kernel.__module__}.{kernel.__name__}"] = kernel
    return kernel


def intrinsic(name: str) -> Callable[..., Any]:
    """One of `instructions`, for kernels to call."""
    instruction: Callable[..., Any] = getattr(instructions, name)
    return instruction
