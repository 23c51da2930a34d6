"""The data folder: one SQLite database, which several processes may share, and the owner's key."""

import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar

from cayenne.refusals import StoreError
from cayenne.rules import CayenneError
from cayenne.store import schema
from cayenne.table import keys

DATABASE = "cayenne.sqlite3"
OWNER_KEY = "owner.key"
_LOG = f"{DATABASE}-wal"
#: There while a store is being made, which is the only time that its file may be empty.
_UNFINISHED = f"{DATABASE}.new"
LOCK_SECONDS = 10
#: A longer log is moved into the file. This is about when SQLite itself would do it.
LOG_BYTES = 4_000_000
_PROBE_BYTES = 32_000
#: So many free pages are not worth writing the file afresh.
_SPARE_PAGES = 100
_RETRY_SECONDS = 0.02
_OWNER_ONLY = 0o700
# Without this, macOS leaves a commit in the drive's cache. Other systems ignore it.
_FLUSH_FULLY = "PRAGMA fullfsync = ON"

Result = TypeVar("Result")

_CAUSES = {
    sqlite3.SQLITE_BUSY: "store.locked",
    sqlite3.SQLITE_CORRUPT: "store.damaged",
    sqlite3.SQLITE_NOTADB: "store.damaged",
    sqlite3.SQLITE_FULL: "store.full",
    sqlite3.SQLITE_IOERR: "store.disk",
    sqlite3.SQLITE_CANTOPEN: "store.no_access",
    sqlite3.SQLITE_PERM: "store.no_access",
    sqlite3.SQLITE_READONLY: "store.no_access",
}


class Store:
    """Safe to use from any thread. A write is on disk when its `with` block ends."""

    def __init__(
        self,
        folder: Path,
        *,
        is_working_copy: bool = False,
        to_copy: bool = False,
        on_migrating: schema.OnProgress = lambda done, total: None,
    ) -> None:
        """Open the store in `folder`, or make one.

        A working copy of a file that is kept safe elsewhere has no log, so it is always whole, and
        is not searched for damage unless it is to be migrated.
        One that is opened `to_copy` keeps its format, and need not be writable.
        """
        self.folder = folder
        self.path = self.folder / DATABASE
        self._has_log = not is_working_copy
        self._is_damaged = False
        self._idle: list[sqlite3.Connection] = []
        # SQLite's own wait for a lock sleeps in steps, which threads of one process can avoid.
        self._write_lock = threading.Lock()
        try:
            self.folder.mkdir(_OWNER_ONLY, parents=True, exist_ok=True)
            if to_copy:
                self._stored_format()
            else:
                self._prepare(on_migrating)
        except OSError as error:
            self.close()
            raise StoreError("store.folder", path=self.folder, cause=error.strerror) from None
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """The last connection to close moves the log into the file, unless it is read-only."""
        with ExitStack() as last:
            if self._is_damaged and self._idle and _size(self.folder / _LOG):
                with suppress(sqlite3.Error):
                    schema.format_of(last.enter_context(closing(self._connect(read_only=True))))
            while self._idle:
                self._idle.pop().close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One snapshot of the store. It never waits for a writer."""
        with self.connection() as db:
            db.execute("BEGIN")
            yield db

    def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        with self.reading() as db:
            return query(db)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which an exception rolls back."""
        if self._is_damaged:
            raise StoreError("store.damaged", path=self.path)
        # SQLite would go on writing to a file that has been deleted.
        if self._has_log and self._is_empty():
            raise StoreError("store.emptied", path=self.path)
        with self._write_lock, self.connection() as db:
            if self._has_log and _size(self.folder / _LOG) > LOG_BYTES:
                self._checkpoint(db)
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        """A connection outside any transaction, for a single statement."""
        with self._naming_faults():
            try:
                db = self._idle.pop()
            except IndexError:
                db = self._connect()
            try:
                yield db
            finally:
                if db.in_transaction:
                    db.rollback()
                self._idle.append(db)

    def probe(self, db: sqlite3.Connection) -> None:
        """Inside `writing`. Write more than a move does, so as to fail wherever a move would."""
        self._check_writable(db)
        db.execute("REPLACE INTO probe VALUES (1, randomblob(?))", (_PROBE_BYTES,))

    def shrink(self) -> None:
        """Give back the file's free space if that is much of it, as after a migration."""
        # With no room or no turn to do it, the next start tries again.
        with suppress(StoreError), self._write_lock, self.connection() as db:
            query = "SELECT * FROM pragma_freelist_count, pragma_page_count"
            free, pages = db.execute(query).fetchone()
            if free > max(pages / 3, _SPARE_PAGES):
                db.execute("VACUUM")
                if self._has_log:
                    self._checkpoint(db)

    def owner_key(self) -> str:
        """The player key of this machine's owner, made on first use."""
        path = self.folder / OWNER_KEY
        try:
            # The store's lock keeps two processes from each making one.
            with self.writing():
                if not path.exists():
                    _write_privately(path, keys.new_secret() + "\n")
            return keys.check_key(path.read_text(encoding="utf-8-sig", errors="replace").strip())
        except OSError as error:
            raise StoreError("file.unwritable", path=path, cause=error.strerror) from None
        except StoreError:
            raise
        except CayenneError:
            raise StoreError("store.key_damaged", path=path) from None

    def back_up(self, target: Path) -> None:
        """Copy one moment of the store to a new data folder, while others go on writing."""
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists():
                raise CayenneError("file.exists", path=target)
            target.mkdir(_OWNER_ONLY)
        except OSError as error:
            raise CayenneError("file.unwritable", path=target, cause=error.strerror) from None
        # The copy gets its name last, so an interrupted backup is never taken for a whole one.
        partial = target / f"{DATABASE}.partial"
        try:
            with self.connection() as db, closing(sqlite3.connect(partial)) as copy:
                copy.execute(_FLUSH_FULLY)
                db.backup(copy)
            with suppress(FileNotFoundError):
                shutil.copy(self.folder / OWNER_KEY, target)
            partial.rename(target / DATABASE)
        except (OSError, StoreError) as error:
            shutil.rmtree(target, ignore_errors=True)
            cause = error.__cause__ or error
            raise CayenneError("file.unwritable", path=target, cause=cause) from None

    def _check_writable(self, db: sqlite3.Connection) -> None:
        """SQLite opens a read-only store, and even begins a write, in silence."""
        if not os.access(self.folder, os.W_OK):
            raise StoreError("store.no_access", path=self.path)
        db.execute("DELETE FROM tables WHERE false")

    def _checkpoint(self, db: sqlite3.Connection) -> None:
        """Move the log into the file, while nobody can write. Readers do not hold it up.

        SQLite's own checkpoints let others write, and up to 3.51.2 they lose commits if one starts
        the log afresh just then: see "The WAL-Reset Bug" at https://sqlite.org/wal.html.
        """
        db.execute("BEGIN IMMEDIATE")
        with self.connection() as other:
            other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        db.execute("ROLLBACK")

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            # The low byte is the primary code. Anything not listed is a bug of ours.
            code = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if code is None:
                raise
            self._is_damaged |= code == "store.damaged"
            raise StoreError(code, path=self.path) from error

    def _connect(self, *, read_only: bool = False) -> sqlite3.Connection:
        db = sqlite3.connect(
            f"{self.path.absolute().as_uri()}?mode=ro" if read_only else self.path,
            uri=read_only,
            timeout=LOCK_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            db.execute("PRAGMA synchronous = FULL")
            db.execute(_FLUSH_FULLY)
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA wal_autocheckpoint = 0")
            # A log that starts afresh is cut back, so its length shows when a checkpoint is due.
            db.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
        except sqlite3.Error:
            db.close()
            raise
        return db

    def _prepare(self, on_migrating: schema.OnProgress) -> None:
        unfinished = self.folder / _UNFINISHED
        if not self._has_log or not (self.path.exists() or _size(self.folder / _LOG)):
            unfinished.touch()
        # Nothing is written until the file is known to be ours, sound, and not too new.
        found = self._stored_format()
        if self._has_log:
            self._use_write_ahead_log()
        with self.writing() as db:
            if found < schema.latest_format():
                schema.migrate(db, on_migrating)
            self._check_writable(db)
        unfinished.unlink(missing_ok=True)
        self.shrink()

    def _stored_format(self) -> int:
        """0 only for a store that is being made."""
        found = self._inspect()
        if found or (self.folder / _UNFINISHED).exists():
            return found
        # Another process may have finished making it just now.
        if found := self._inspect():
            return found
        raise StoreError("store.emptied", path=self.path)

    def _inspect(self) -> int:
        """The file's format. Neither it nor its log is changed."""
        # SQLite deletes the log of an empty file on sight.
        if self._is_empty():
            return 0
        # Where there is no log, a read-only connection would leave an empty one behind.
        read_only = _size(self.folder / _LOG) > 0
        with self._naming_faults(), closing(self._connect(read_only=read_only)) as db:
            db.execute("BEGIN")
            found, latest = schema.format_of(db), schema.latest_format()
            if found is None:
                raise StoreError("store.foreign", path=self.path)
            if found > latest:
                raise StoreError("store.newer", path=self.path, found=found, known=latest)
            is_searched = self._has_log or found < latest
            if is_searched and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise StoreError("store.damaged", path=self.path)
        return found

    def _is_empty(self) -> bool:
        # To SQLite, so is a file of one byte.
        return _size(self.path) <= 1

    def _use_write_ahead_log(self) -> None:
        # SQLite does not wait for this lock, which two processes want when both find no store.
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                with self.connection() as db:
                    db.execute("PRAGMA journal_mode = WAL").fetchone()
                return
            except StoreError as error:
                if error.reason.code != "store.locked" or time.monotonic() > deadline:
                    raise
                time.sleep(_RETRY_SECONDS)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _write_privately(path: Path, text: str) -> None:
    partial = path.with_suffix(".partial")
    descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(descriptor)
    partial.replace(path)
