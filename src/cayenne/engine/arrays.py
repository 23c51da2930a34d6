"""NumPy as the engine has it, and names for the arrays that kernels take and give.

Inside a kernel, `np` is whatever Numba compiles. Outside one, code that a browser runs keeps to
what `compiler.browser_arrays` has, and reads an array with `item` or `tolist`.
"""

from typing import TYPE_CHECKING, TypeAlias, TypeVar

from cayenne.engine.compiler import IN_BROWSER

if TYPE_CHECKING or not IN_BROWSER:
    import numpy as np
    from numpy.typing import NDArray
else:
    from cayenne.engine.compiler import browser_arrays as np

    NDArray = np.ndarray

__all__ = ["Cube", "Deals", "Doubles", "Floats", "Integers", "Masks", "Matrix", "NDArray", "np"]

Scalar = TypeVar("Scalar", bound="np.generic")
#: Arrays of two dimensions, and of three.
Matrix: TypeAlias = np.ndarray[tuple[int, int], np.dtype[Scalar]]
Cube: TypeAlias = np.ndarray[tuple[int, int, int], np.dtype[Scalar]]

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Integers = NDArray[np.int64]
#: Sets of cards, a bit for each.
Masks = NDArray[np.int64]
#: Hands as masks, by deal and seat.
Deals = Matrix[np.int64]
