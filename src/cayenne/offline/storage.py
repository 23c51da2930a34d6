"""The store in a browser: SQLite on a file in memory, whose changed blocks go to IndexedDB.

Each save is one transaction, which names the revision that it builds on. A tab that is behind gets
the blocks that it lacks and repeats its change. So tabs need no lock, which a frozen one keeps.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from sqlite3 import Connection
from typing import Protocol

from cayenne.app.host import Result, Storage
from cayenne.offline.shelf import NotAtHand, Shelf
from cayenne.refusals import StoreError
from cayenne.store.database import Store

OUTDATED = "offline.outdated"
#: A migration of fewer tables is over before its notice could be read.
_MANY_TABLES = 50
#: What the record of a thousand rubbers reads. A page costs far more to read again than natively.
_CACHE_KILOBYTES = 6000


class Disk(Protocol):
    """What outlasts the tab. Each method raises `StoreError` if the browser fails."""

    #: Of the file's working copy.
    folder: Path

    async def refresh(self, discards: bool) -> bool:
        """Make the working copy the saved file, if that has changed. Returns whether it did.

        It always does if it `discards` the copy's own changes.
        """

    async def save(self, analyses: Mapping[str, bytes | None]) -> bool:
        """With the working copy's changes. False, with nothing saved, if another tab was first."""

    async def fetch(self, keys: Sequence[str]) -> Sequence[bytes | None]:
        """Analyses that were saved."""


class BrowserStorage(Storage):
    def __init__(
        self,
        disk: Disk,
        warn: Callable[[str], object] = lambda code: None,
        show_migration: Callable[[int | None], object] = lambda percent: None,
    ) -> None:
        """`warn` is told if this tab can no longer be used. A migration ends with None."""
        self._disk, self._warn, self._show_migration = disk, warn, show_migration
        self._is_outdated = self._is_trusted = False
        self._percent: int | None = None
        self._lock = asyncio.Lock()
        self._shelf = Shelf()

    async def look_up(self, query: Callable[[Connection], Result]) -> Result:
        return await self.read(query)

    async def read(self, query: Callable[[Connection], Result]) -> Result:
        async with self._lock:
            try:
                await self._catch_up()
            finally:
                self._note_migration(None)
            return await self._run(self.store.reading, query)

    async def write(self, change: Callable[[Connection], Result]) -> Result:
        async with self._lock:
            while True:
                try:
                    await self._catch_up()
                    # A migration is saved by itself, so that with no room it can still be read.
                    if not await self._save():
                        continue
                finally:
                    self._note_migration(None)
                try:
                    result = await self._run(self.store.writing, change)
                except StoreError:
                    # It may be the commit that failed, after the shelf had its part.
                    self._is_trusted = False
                    raise
                self._is_trusted = False
                if await self._save():
                    self._is_trusted = True
                    return result

    async def _run(
        self,
        transaction: Callable[[], AbstractContextManager[Connection]],
        work: Callable[[Connection], Result],
    ) -> Result:
        """SQLite cannot wait for IndexedDB, so work that needs an analysis is done twice."""
        fetched: dict[str, bytes | None] = {}
        while True:
            try:
                with transaction() as db, self._shelf.offering(fetched):
                    return work(db)
            except NotAtHand as lack:
                fetched |= zip(lack.keys, await self._disk.fetch(lack.keys), strict=True)

    async def _save(self) -> bool:
        if is_saved := await self._disk.save(self._shelf.unsaved):
            self._shelf.unsaved = {}
        return is_saved

    async def _catch_up(self) -> None:
        if self._is_outdated:
            raise StoreError(OUTDATED)
        was_trusted, self._is_trusted = self._is_trusted, False
        if await self._disk.refresh(not was_trusted):
            self._open()
        self._is_trusted = True

    def _open(self) -> None:
        """This checks and migrates the copy, as on any other host. The next write saves that."""
        if hasattr(self, "store"):
            self.store.close()
        try:
            self.store = Store(
                self._disk.folder, is_working_copy=True, on_migrating=self._migrating
            )
        except StoreError as error:
            if error.reason.code != "store.newer":
                raise
            # A tab with a later release has migrated it, so a reload brings that release.
            self._is_outdated = True
            self._warn(OUTDATED)
            raise StoreError(OUTDATED) from None
        with self.store.connection() as db:
            db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        self._shelf = Shelf()
        self._shelf.take_over(self.store)

    def _migrating(self, done: int, total: int) -> None:
        if total >= _MANY_TABLES:
            self._note_migration(100 * done // total)

    def _note_migration(self, percent: int | None) -> None:
        if percent != self._percent:
            self._percent = percent
            self._show_migration(percent)
