"""The trained networks and the table of win chances, as plain arrays in the package."""

import os
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from cayenne.rules import CayenneError

#: Names a folder made by `cayenne train`, to use in place of the shipped one.
FOLDER_SETTING = "CAYENNE_WEIGHTS"
SHIPPED = Path(__file__).with_name("trained")


@cache
def arrays(name: str) -> dict[str, NDArray[Any]]:
    path = Path(os.environ.get(FOLDER_SETTING) or SHIPPED) / f"{name}.npz"
    try:
        with np.load(path, allow_pickle=False) as stored:
            return dict(stored)
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise CayenneError("file.unreadable", path=path, cause=error) from None
