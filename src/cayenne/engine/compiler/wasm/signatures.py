"""From a kernel's annotations to Numba's types, and from those to what `browser` reads."""

from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import types
from numpy.typing import NDArray

_NUMBERS = {int: types.int64, float: types.float64}


def parameter_types(function: Callable[..., Any]) -> tuple[Any, ...]:
    hints = get_type_hints(function, include_extras=True)
    return tuple(_numba_type(hint) for name, hint in hints.items() if name != "return")


def _numba_type(hint: Any) -> Any:
    if hint in _NUMBERS:
        return _NUMBERS[hint]
    if get_origin(hint) is Annotated:
        return types.Array(numba.from_dtype(get_args(hint)[1]), 1, "C")
    # From NumPy 2.5, it is a name in its own right.
    if get_origin(hint) is NDArray:
        return types.Array(numba.from_dtype(np.dtype(*get_args(hint))), 1, "C")
    if get_origin(hint) is np.ndarray:
        shape, dtype = get_args(hint)
        dimensions = len(get_args(shape)) if set(get_args(shape)) == {int} else 1
        return types.Array(numba.from_dtype(np.dtype(*get_args(dtype))), dimensions, "C")
    if hasattr(hint, "_fields"):
        return types.BaseTuple.from_types(parameter_types(hint), hint)
    raise TypeError(f"an exported kernel cannot take {hint}")


def _dtype(item: Any) -> np.dtype[Any]:
    dtype: np.dtype[Any] = np.dtype(item.dtype if isinstance(item, types.Record) else item.name)
    return dtype


def describe(kind: Any) -> Any:
    """A type in JSON's terms."""
    if isinstance(kind, types.BaseTuple):
        return [describe(part) for part in kind]
    if isinstance(kind, types.Array) and kind.layout == "C":
        return {"dtype": _dtype(kind.dtype).str, "dimensions": kind.ndim}
    if kind == types.none:
        return None
    for number, numba_type in _NUMBERS.items():
        if kind == numba_type:
            return number.__name__
    raise TypeError(f"an exported kernel cannot return {kind}")
