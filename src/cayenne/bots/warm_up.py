"""Compiling the kernels in the background, for the hosts that have threads."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from cayenne.bots import levels
from cayenne.refusals import Unavailable

_POLL_SECONDS = 0.05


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
            levels.warm_up()
        except Exception as error:
            self._failure = error
            self._on_failure(error)
