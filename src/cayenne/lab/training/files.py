"""A training's folder: the weights, and the checkpoints that it resumes from."""

import io
import math
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch

from cayenne.bots import weights
from cayenne.engine.neural.version import FEATURES_VERSION
from cayenne.lab.training.learner import Learner
from cayenne.lab.training.model import Arrays, TorchNetwork
from cayenne.lab.training.recipe import DEPTH, WIDTH
from cayenne.rules import CayenneError

_CHECKPOINT_VERSION = 2
_DEALS_A_ROUND_IN_VERSION_1 = 512


def _replace(path: Path, data: bytes) -> None:
    """Write beside the file, then swap, so that an interruption leaves the old one whole."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def save_arrays(path: Path, arrays: Arrays) -> None:
    buffer = io.BytesIO()
    # Before NumPy 2.2, `allow_pickle=False` would be stored as one more array.
    np.savez_compressed(buffer, **arrays)  # type: ignore[arg-type]
    _replace(path, buffer.getvalue())


def save_network(path: Path, model: TorchNetwork) -> None:
    layers = {key: array.astype(np.float16) for key, array in model.arrays().items()}
    save_arrays(path, {**layers, weights.VERSION_KEY: np.array(FEATURES_VERSION)})


def _as_options(settings: Mapping[str, Any], at_null: bool) -> str:
    """The origin is a size, or a digest of the weights that the training started from."""
    width, is_size, depth = settings["origin"].partition("x")
    origin = f"--width {width} --depth {depth}" if is_size else "--start …"
    deals = "--null-deals" if at_null else "--deals"
    return f"{deals} {settings['deals']} --seed {settings['seed']} {origin}"


class Checkpoint:
    """`settings` are the options that must not change before it is resumed."""

    def __init__(self, path: Path, settings: Mapping[str, Any]) -> None:
        self._path, self._settings = path, {"version": _CHECKPOINT_VERSION, **settings}

    def save(self, learner: Learner, finished: bool) -> None:
        facts = {"settings": self._settings, "finished": finished}
        buffer = io.BytesIO()
        torch.save({**facts, weights.VERSION_KEY: FEATURES_VERSION, **learner.state()}, buffer)
        _replace(self._path, buffer.getvalue())

    def restore(self, learner: Learner) -> bool:
        """If there is one. Returns whether its training was finished."""
        if not self._path.exists():
            return False
        data = io.BytesIO(self._path.read_bytes())
        try:
            # PyTorch writes checksums, but does not read them.
            if zipfile.ZipFile(data).testzip():
                raise zipfile.BadZipFile
            data.seek(0)
            saved = torch.load(data, map_location="cpu", weights_only=True)
            weights.check_version(saved.get(weights.VERSION_KEY, weights.FIRST_VERSION), self._path)
            if saved["settings"]["version"] == 1:
                saved = self._upgraded(saved)
            if saved["settings"] != self._settings:
                options = _as_options(saved["settings"], learner.at_null)
                raise CayenneError("train.other_settings", path=self._path, options=options)
            learner.restore(saved)
            return bool(saved["finished"])
        except (CayenneError, torch.cuda.OutOfMemoryError):
            raise
        except Exception as error:
            raise CayenneError("train.damaged", path=self._path) from error

    def _upgraded(self, saved: dict[str, Any]) -> dict[str, Any]:
        """Version 1 counted in rounds, had one size for new networks, and another optimiser."""
        old, deals = saved["settings"], self._settings["deals"]
        same_length = old["rounds"] == math.ceil(deals / _DEALS_A_ROUND_IN_VERSION_1)
        settings = {
            "version": _CHECKPOINT_VERSION,
            "deals": deals if same_length else old["rounds"] * _DEALS_A_ROUND_IN_VERSION_1,
            "seed": old["seed"],
            "origin": old.get("start", f"{WIDTH}x{DEPTH}"),
        }
        played = min(saved["rounds"] * _DEALS_A_ROUND_IN_VERSION_1, deals)
        return saved | {"settings": settings, "played": played, "behind": played, "finished": False}
