"""The trained networks and the table of win chances, as plain arrays in the package."""

import os
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from cayenne.engine.arrays import NDArray, np
from cayenne.engine.neural.version import FEATURES_VERSION
from cayenne.rules import CayenneError

#: Names a folder made by `cayenne train`, to use in place of the shipped one.
FOLDER_SETTING = "CAYENNE_WEIGHTS"
SHIPPED = Path(__file__).with_name("trained")
#: In a network's file, the version of the features that it was trained on.
VERSION_KEY = "features_version"
#: That of a file that names none.
FIRST_VERSION = 1

Arrays = dict[str, NDArray[Any]]


class BadWeights(CayenneError):
    """A file that is missing or will not do, which is no fault of the bot that asks for it."""


@cache
def arrays(name: str) -> Arrays:
    """A file of the weights in use."""
    return _read(_path(name))


def layers(name: str) -> Arrays:
    """A network of the weights in use."""
    return read_layers(_path(name))


def read_layers(path: Path) -> Arrays:
    """A network's arrays. Other features than it was trained on would make it play nonsense."""
    stored = _read(path)
    version = stored.pop(VERSION_KEY).tolist() if VERSION_KEY in stored else FIRST_VERSION
    check_version(version, path)
    if "0.bias" not in stored:
        raise BadWeights("bot.not_weights", path=path)
    return stored


def check_version(version: object, path: Path) -> None:
    if version != FEATURES_VERSION:
        raise BadWeights("bot.weights_version", path=path, found=version, needed=FEATURES_VERSION)


def _path(name: str) -> Path:
    return Path(os.environ.get(FOLDER_SETTING) or SHIPPED) / f"{name}.npz"


def _read(path: Path) -> Arrays:
    try:
        with np.load(path) as stored:
            return dict(stored)
    except (FileNotFoundError, NotADirectoryError):
        raise BadWeights("file.missing", path=path) from None
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise BadWeights("file.unreadable", path=path, cause=error) from None
