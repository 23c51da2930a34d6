"""The store's format. The SQL files in `migrations/N` take a store from format N - 1 to N.

A released folder is never edited: a change to the format is a new folder.
"""

import sqlite3
from collections.abc import Callable, Iterator
from importlib import resources
from importlib.resources.abc import Traversable

from cayenne.store.compaction import compact

#: "CAYN", in the file's header.
APPLICATION_ID = 0x4341594E
MIGRATIONS: Traversable = resources.files("cayenne.store") / "migrations"
#: What follows a format's SQL, where that cannot do it all.
_IN_PYTHON = {3: compact}

#: Told how many tables a migration has done, and how many there are.
OnProgress = Callable[[int, int], object]


def latest_format() -> int:
    return max(int(folder.name) for folder in MIGRATIONS.iterdir() if folder.name.isdecimal())


def format_of(db: sqlite3.Connection) -> int | None:
    """0 for an empty database, and None for another program's."""
    if db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID:
        return int(db.execute("PRAGMA user_version").fetchone()[0])
    return None if db.execute("SELECT 1 FROM sqlite_master").fetchone() else 0


def migrate(db: sqlite3.Connection, on_progress: OnProgress) -> None:
    """Bring a store up to date, inside the caller's transaction: wholly or not at all."""
    for step in range((format_of(db) or 0) + 1, latest_format() + 1):
        for script in sorted((MIGRATIONS / str(step)).iterdir(), key=lambda file: file.name):
            if script.name.endswith(".sql"):
                for statement in _statements(script.read_text(encoding="utf-8")):
                    db.execute(statement)
        if step in _IN_PYTHON:
            _IN_PYTHON[step](db, on_progress)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {step}")


def _statements(script: str) -> Iterator[str]:
    # `executescript` would commit first.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
