"""Kernels under Pyodide: calls into the WebAssembly that `wasm.build_kernels` made.

Arguments and results pass through a row of 8-byte slots, with arrays as Numba holds them.
"""

import builtins
import ctypes
import json
import struct
from array import array
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from cayenne.engine.compiler.browser_arrays import dtype, ndarray
from cayenne.engine.compiler.target import CODE_FILE, MANIFEST_FILE

#: As `wasm.signatures` describes it: "int", "float", None, a list for a tuple, a dict for an array.
Shape = Any
#: To read memory through. A call to `memmove` would take far longer than the copying.
_BYTES = ctypes.c_ubyte * (2**31 - 1)


@cache
def _built() -> tuple[ctypes.CDLL, dict[str, Any]]:
    folder = Path(__file__).parent
    manifest = json.loads((folder / MANIFEST_FILE).read_bytes())
    return ctypes.CDLL(str(folder / CODE_FILE)), manifest


def _slot_format(shape: Shape) -> str:
    if isinstance(shape, list):
        return "".join(map(_slot_format, shape))
    if isinstance(shape, dict):
        return "q" * (5 + 2 * int(shape["dimensions"]))
    return "" if shape is None else "d" if shape == "float" else "q"


def _flatten(shapes: list[Shape], values: Any, slots: list[Any]) -> None:
    for shape, value in zip(shapes, values, strict=True):
        if isinstance(shape, str):
            slots.append(value)
        elif isinstance(shape, list):
            _flatten(shape, value, slots)
        elif value.dtype.str == shape["dtype"] and len(value.shape) == shape["dimensions"]:
            slots += value.slots
        else:
            given = f"{value.dtype.str}, shape {value.shape}"
            raise TypeError(f"the kernel takes an array of {shape}, not {given}")


def _result(shape: Shape, slots: Iterator[Any]) -> Any:
    if shape is None:
        return None
    if isinstance(shape, str):
        return next(slots)
    if isinstance(shape, list):
        return tuple(_result(part, slots) for part in shape)
    _, _, count, size, address, *sizes = (next(slots) for _ in _slot_format(shape))
    # The kernel's memory lasts only until the next call.
    copy = array("B")
    copy.frombytes(memoryview(_BYTES.from_address(address))[: count * size])
    return ndarray(tuple(sizes[: shape["dimensions"]]), dtype(shape["dtype"]), copy)


class _Unexported:
    """What only kernels may call."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, *_arguments: Any) -> NoReturn:
        raise TypeError(f"Python cannot call {self.name} in a browser: it is not marked @export")


def compile_kernel(
    function: Callable[..., Any], *, lean: bool = False, inline: bool = False
) -> Any:
    return _Unexported(f"{function.__module__}.{function.__name__}")


def intrinsic(name: str) -> Callable[..., Any]:
    return _Unexported(name)


def export_kernel(kernel: Any) -> Any:
    # Nothing is loaded before the first call, so that a snapshot of memory can hold the imports.
    return lambda *arguments: _caller(kernel.name)(*arguments)


@cache
def _caller(name: str) -> Callable[..., Any]:
    library, manifest = _built()
    signature, entry = manifest["kernels"][name], library[name]
    parameters, returns = signature["parameters"], signature["returns"]
    given, taken = (struct.Struct("<" + _slot_format(shape)) for shape in (parameters, returns))
    row = ctypes.create_string_buffer(max(given.size, taken.size))

    def call(*arguments: Any) -> Any:
        slots: list[Any] = []
        _flatten(parameters, arguments, slots)
        given.pack_into(row, 0, *slots)
        status = entry(row)
        if status > 0:
            error, details = manifest["errors"][status - 1]
            raise getattr(builtins, error)(*details)
        return _result(returns, iter(taken.unpack_from(row)))

    return call
