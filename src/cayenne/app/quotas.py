"""Each caller's share of what all of them wait for, so that none can lock the others out."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

#: Who is asking: a network address, or None on a host with one user. A task inherits its maker's.
caller: ContextVar[str | None] = ContextVar("caller", default=None)


@contextmanager
def asking(address: str) -> Iterator[None]:
    before = caller.set(address)
    try:
        yield
    finally:
        caller.reset(before)


class Quota:
    """So many places for each caller, which are forgotten when none is held."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._held: WeakValueDictionary[str | None, asyncio.Semaphore] = WeakValueDictionary()

    @property
    def is_used_up(self) -> bool:
        """A host with one user has nobody to keep places for."""
        return caller.get() is not None and self.place().locked()

    def place(self) -> asyncio.Semaphore:
        """To hold with `async with`."""
        return self._held.setdefault(caller.get(), asyncio.Semaphore(self._places))
