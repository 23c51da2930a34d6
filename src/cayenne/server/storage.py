"""The store from an event loop: reads on threads, and one flush for all the writes that wait."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from sqlite3 import Connection
from typing import Any, NamedTuple, cast

from cayenne.app.host import Result, Storage
from cayenne.rules import CayenneError
from cayenne.store.database import Store

Change = Callable[[Connection], Any]
_GATHERING_SECONDS = 0.005


class _Written(NamedTuple):
    result: Any = None
    error: Exception | None = None


class ThreadedStorage(Storage):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Change, asyncio.Future[_Written]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[Connection], Result]) -> Result:
        return await asyncio.to_thread(self.store.read, query)

    async def write(self, change: Callable[[Connection], Result]) -> Result:
        written: asyncio.Future[_Written] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, written))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        result, error = await written
        if error:
            raise error
        return cast(Result, result)

    def close(self) -> None:
        """Waits for a transaction that is under way."""
        self._thread.shutdown()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            committed = self._thread.submit(self._commit, [change for change, _ in batch])
            outcomes = await asyncio.wrap_future(committed)
            for (_, written), outcome in zip(batch, outcomes, strict=True):
                if not written.cancelled():
                    written.set_result(outcome)
            # Writes that come thick and fast are gathered, since a flush costs as much as several.
            if self._waiting or len(batch) > 1:
                await asyncio.sleep(_GATHERING_SECONDS)

    def _commit(self, changes: list[Change]) -> list[_Written]:
        try:
            with self.store.writing() as db:
                return [_attempt(change, db) for change in changes]
        except Exception as error:
            return [_Written(error=error)] * len(changes)


def _attempt(change: Change, db: Connection) -> _Written:
    try:
        return _Written(change(db))
    except CayenneError as refusal:
        return _Written(error=refusal)
