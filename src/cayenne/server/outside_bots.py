"""Other people's bots, which may raise anything, exit, or never answer."""

import asyncio
import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache

from cayenne.app.host import BotFault
from cayenne.bots import levels
from cayenne.rules import Action, View

PATIENCE_SECONDS = 30
#: How many moves one bot works on at once. A slow one soon gives up its place, as it may have hung.
AT_ONCE = 4
SLOW_SECONDS = 1
#: With this many of its threads hung, a bot is asked no more until one returns.
MOST_HUNG = 64
_SEATS_KEPT = 256


class OutsideBot:
    """Each move has a daemon thread of its own, so one that hangs holds up no other, nor exit."""

    def __init__(self, name: str) -> None:
        """`name` is imported, so it comes from the command line alone."""
        levels.load(name, seed=0)
        self._bot = lru_cache(_SEATS_KEPT)(lambda seed: levels.load(name, seed=seed))
        self._places = asyncio.Semaphore(AT_ONCE)
        #: By seed, which stands for one seat at one table.
        self._hung: dict[int, threading.Thread] = {}

    async def choose(self, view: View, seed: int) -> Action:
        """Raises `BotFault`."""
        async with self._places:
            self._hung = {key: thread for key, thread in self._hung.items() if thread.is_alive()}
            if seed in self._hung or len(self._hung) >= MOST_HUNG:
                raise BotFault("has not come back from an earlier move")
            thread, answer = _start(lambda: self._bot(seed).choose(view))
            await asyncio.wait([answer], timeout=SLOW_SECONDS)
        try:
            return await asyncio.wait_for(answer, PATIENCE_SECONDS - SLOW_SECONDS)
        except TimeoutError:
            self._hung[seed] = thread
            _interrupt(thread)
            raise BotFault(f"took over {PATIENCE_SECONDS} seconds") from None


def _start(work: Callable[[], Action]) -> tuple[threading.Thread, asyncio.Future[Action]]:
    answer: Future[Action] = Future()
    answer.set_running_or_notify_cancel()

    def run() -> None:
        try:
            answer.set_result(work())
        except BaseException as error:
            # Its message could name the bot's cards.
            answer.set_exception(BotFault(f"raised {type(error).__name__}"))

    thread = threading.Thread(target=run, name="outside-bot", daemon=True)
    thread.start()
    return thread, asyncio.wrap_future(answer)


def _interrupt(thread: threading.Thread) -> None:
    """End an endless loop, which would slow everyone. A thread that is blocked stays so."""
    if thread.ident and thread.is_alive():
        raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
        raise_in(ctypes.c_ulong(thread.ident), ctypes.py_object(SystemExit))
