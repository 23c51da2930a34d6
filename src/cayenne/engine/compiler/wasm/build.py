"""Running the build in a process of its own, and keeping what it makes."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from platformdirs import user_cache_path

from cayenne import extras
from cayenne.engine.compiler.target import CODE_FILE, MANIFEST_FILE, WASM_SETTING

_ENGINE = Path(__file__).parents[2]
_TOOLS = ("numba", "llvmlite", "numpy", "ziglang")


def build_kernels(folder: Path) -> list[Path]:
    """Write the files that belong in `cayenne/engine/compiler/` of a browser's copy of Cayenne."""
    built = user_cache_path("cayenne") / "kernels" / _digest()
    if not built.exists():
        _build(built)
    folder.mkdir(parents=True, exist_ok=True)
    return [shutil.copyfile(built / name, folder / name) for name in (CODE_FILE, MANIFEST_FILE)]


def _digest() -> str:
    try:
        digest = hashlib.sha256(" ".join(map(metadata.version, _TOOLS)).encode())
    except metadata.PackageNotFoundError:
        raise extras.missing("site") from None
    for path in sorted(_ENGINE.rglob("*")):
        if path.suffix in (".py", ".ll"):
            digest.update(path.relative_to(_ENGINE).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:32]


def _build(destination: Path) -> None:
    """The folder appears whole or not at all, so several processes may build it at once."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    # Numba's settings, such as checking bounds, would change the code but not the digest.
    settings = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    with tempfile.TemporaryDirectory(dir=destination.parent) as scratch:
        made = Path(scratch, "made")
        made.mkdir()
        command = [sys.executable, "-P", "-m", __package__, str(made)]
        subprocess.run(command, env=settings | {WASM_SETTING: "1"}, check=True)
        try:
            made.rename(destination)
        except OSError:
            if not destination.exists():
                raise
