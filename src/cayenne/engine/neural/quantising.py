"""A network's weights as bytes. The site's build does this ahead, for a browser with no NumPy."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray


def quantised(arrays: Mapping[str, NDArray[Any]]) -> dict[str, NDArray[Any]]:
    """Each matrix in whole numbers, with `NAME.scales` to say what one is worth in each row."""
    result = {name: np.asarray(values, np.float32) for name, values in arrays.items()}
    for name in [name for name, values in result.items() if values.ndim == 2]:
        scales = np.maximum(np.abs(result[name]).max(axis=1), 1e-12) / np.iinfo(np.int8).max
        result[name] = np.rint(result[name] / scales[:, None]).astype(np.int8, order="C")
        result[f"{name}.scales"] = scales
    return result
