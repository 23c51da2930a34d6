"""Compiling the kernels in the background, for the hosts that have threads.

A process of its own compiles them into the cache, so that the host stays quick and small.
"""

import asyncio
import gc
import os
import subprocess
import sys
import tempfile
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import platformdirs
import psutil

from cayenne.bots import levels
from cayenne.refusals import Unavailable

_POLL_SECONDS = 0.05
_ENGINE = Path(__file__).parents[1] / "engine"


def _stamp_file() -> Path | None:
    """Among Numba's own files, which go to the first of these folders that can be written."""
    folders = [_ENGINE / "__pycache__", platformdirs.user_cache_path("numba", appauthor=False)]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        folders.insert(0, Path(chosen))
    for folder in folders:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            # Installs may share a folder.
            return folder / f"bots-{zlib.crc32(bytes(_ENGINE)):08x}.nbi"
    return None


def _stamp() -> bytes:
    """What that file holds once this source has been compiled, by this Numba and this Python."""
    changed = sum(path.stat().st_mtime_ns for path in _ENGINE.rglob("*.py"))
    return f"{changed} {metadata.version('numba')} {sys.hexversion}".encode()


@cache
def start_compiling() -> subprocess.Popen[bytes] | None:
    """Begin, unless it has been done. To ask Numba that would slow every start by a second."""
    # With nowhere to keep them, or after any failure, the host compiles for itself.
    with suppress(OSError):
        path = _stamp_file()
        if path and not (path.exists() and path.read_bytes() == _stamp()):
            command = [sys.executable, "-P", "-m", __name__, str(path), str(os.getpid())]
            quiet = subprocess.DEVNULL
            return subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
    return None


class WarmUp:
    """No other level moves for one that is not ready, since the record would name the wrong bot."""

    def __init__(self, on_failure: Callable[[Exception], None] = lambda _: None) -> None:
        self._on_failure = on_failure
        self._thread = threading.Thread(target=self._run, name="warm-up", daemon=True)
        self._failure: Exception | None = None

    @property
    def is_under_way(self) -> bool:
        return self._thread.is_alive()

    def start(self, level: str) -> bool:
        """Begin, if this level needs it. Returns whether the level still has to wait."""
        if level not in levels.COMPILED_LEVELS:
            return False
        # A thread starts only once.
        with suppress(RuntimeError):
            self._thread.start()
        return self.is_under_way

    async def wait(self, level: str) -> None:
        """Until the level can move. It holds no thread, so other bots and Ctrl-C are not kept."""
        while self.start(level):
            await asyncio.sleep(_POLL_SECONDS)
        if self._failure and level in levels.COMPILED_LEVELS:
            raise Unavailable("bot.cannot_start", level=level, cause=self._failure)

    def _run(self) -> None:
        try:
            if compiling := start_compiling():
                compiling.wait()
            levels.warm_up()
        except Exception as error:
            self._failure = error
            self._on_failure(error)


def _end_with(host: int) -> None:
    with suppress(psutil.NoSuchProcess):
        psutil.Process(host).wait()
    os._exit(1)


def _compile(stamp_file: Path, host: int) -> None:
    threading.Thread(target=_end_with, args=(host,), daemon=True).start()
    stamp = _stamp()
    # Nearly all that compiling makes lasts to the end, so collecting would only cost time.
    gc.disable()
    levels.warm_up()
    gc.freeze()
    stamp_file.write_bytes(stamp)


if __name__ == "__main__":
    _compile(Path(sys.argv[1]), int(sys.argv[2]))
