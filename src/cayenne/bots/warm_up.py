"""Compiling the kernels in the background, for the hosts that have threads.

A process of its own compiles them into the cache, so that the host stays quick and small.
"""

import asyncio
import gc
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from cayenne.bots import levels
from cayenne.refusals import Unavailable

_POLL_SECONDS = 0.05
_ENGINE = Path(__file__).parents[1] / "engine"


def _stamp() -> tuple[Path, str]:
    """A file among Numba's own, and what it holds once this source has been compiled."""
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or _ENGINE / "__pycache__")
    changed = sum(path.stat().st_mtime_ns for path in _ENGINE.rglob("*.py"))
    return folder / "bots.nbi", f"{changed} {sys.hexversion}"


@cache
def start_compiling() -> subprocess.Popen[bytes] | None:
    """Begin, unless it has been done. To ask Numba that would slow every start by a second."""
    path, wanted = _stamp()
    with suppress(OSError):
        if path.read_bytes() == wanted.encode():
            return None
    # With nowhere to keep them, or after any failure, the host compiles for itself.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        command, quiet = [sys.executable, "-P", "-m", __name__], subprocess.DEVNULL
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


def _compile() -> None:
    path, wanted = _stamp()
    # Nearly all that compiling makes lasts to the end, so collecting would only cost time.
    gc.disable()
    levels.warm_up()
    gc.freeze()
    path.write_bytes(wanted.encode())


if __name__ == "__main__":
    _compile()
