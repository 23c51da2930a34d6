"""All that the site carries of other people's, from their own packages at pinned versions.

Each is fetched once, by npm or pip with the user's own settings, and then needs no network.
"""

import hashlib
import importlib.util
import sys
from pathlib import Path
from typing import NamedTuple

from cayenne import extras
from cayenne.offline.build.cache import cached
from cayenne.offline.build.programs import find_node, run
from cayenne.rules import CayenneError

PYODIDE = "314.0.8"
QR = "0.7.2"
XZ = "0.2.3"
PYTHON = "3.14"
_PLATFORM = "pyemscripten_2026_0_wasm32"


class Pin(NamedTuple):
    version: str
    sha256: str


WHEELS = {
    "annotated-types": Pin(
        "0.8.0", "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"
    ),
    "charset-normalizer": Pin(
        "3.5.3", "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f"
    ),
    "et-xmlfile": Pin("2.0.0", "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa"),
    "openpyxl": Pin("3.1.5", "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2"),
    "pydantic": Pin("2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"),
    "pydantic-core": Pin(
        "2.50.5", "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "typing-extensions": Pin(
        "4.16.0", "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "typing-inspection": Pin(
        "0.4.5", "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
}


def pyodide_folder() -> Path:
    """The folder of `pyodide.mjs`, which Node can import where it lies."""
    return _npm_folder("pyodide", PYODIDE)


def qr_folder() -> Path:
    """That of the package which draws and reads QR codes in the page."""
    return _npm_folder("qr", QR)


def xz_script() -> bytes:
    """That of the package which unpacks the bundles. It starts with its licences' names."""
    return (_npm_folder("xz-decompress", XZ) / "dist/package/xz-decompress.min.js").read_bytes()


def _npm_folder(name: str, version: str) -> Path:
    package = f"{name}@{version}"

    def install(folder: Path) -> None:
        quiet = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
        # npm's own patience with a dead network is over a minute.
        brisk = ["--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--loglevel=error"]
        command = [find_node("npm"), "install", "--prefix", str(folder), *quiet, *brisk, package]
        run(command, "site.no_download", package=package)

    return cached(f"{name}-{version}", install) / "node_modules" / name


def wheel(name: str) -> Path:
    """The file of one of `WHEELS`, for Pyodide's Python."""
    pin = WHEELS[name]
    package = f"{name}=={pin.version}"

    def download(folder: Path) -> None:
        if importlib.util.find_spec("pip") is None:
            raise extras.missing("site")
        target = ["--python-version", PYTHON, "--implementation", "cp", "--platform", _PLATFORM]
        alone = ["--no-deps", "--only-binary", ":all:", "--quiet", "--retries", "2"]
        command = [sys.executable, "-m", "pip", "download", "--dest", str(folder)]
        run([*command, *target, *alone, package], "site.no_download", package=package)
        [file] = folder.iterdir()
        if hashlib.sha256(file.read_bytes()).hexdigest() != pin.sha256:
            raise CayenneError("site.wrong_download", package=package)

    return next(cached(f"{name}-{pin.version}", download).glob("*.whl"))
