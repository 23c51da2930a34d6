"""The part of the migration to format 3 that SQL cannot do. It changes no figure and no word."""

import json
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from cayenne.refusals import StoreError
from cayenne.store import move_log, reviews, table_json, tables

# The casts let a damaged row through, to be found when its table is opened.
_MOVES = """SELECT CAST(action AS TEXT), CAST(version AS INTEGER), by_person FROM old_moves
    WHERE table_id = ? ORDER BY number"""
_REVIEWS = "SELECT seat, number, CAST(analysis AS BLOB) FROM old_reviews WHERE table_id = ?"
_DECISIONS = """SELECT step, CAST(loss AS REAL), mistake, idea, missed, solved FROM old_decisions
    WHERE table_id = ? AND seat = ? AND number = ? ORDER BY step"""


def compact(db: Connection, on_progress: Callable[[int, int], object]) -> None:
    """`on_progress` is told how many tables are done, and how many there are."""
    ids = [table_id for (table_id,) in db.execute("SELECT id FROM tables ORDER BY rowid")]
    for done, table_id in enumerate(ids):
        on_progress(done, len(ids))
        log = move_log.dumps(db.execute(_MOVES, (table_id,)).fetchall())
        db.execute("INSERT INTO moves VALUES (?, ?)", (table_id, log))
        with suppress(StoreError):
            outcomes = json.dumps(table_json.dump_outcomes(tables.load(db, table_id)))
            query = "UPDATE tables SET state = json_set(state, '$.outcomes', json(?)) WHERE id = ?"
            db.execute(query, (outcomes, table_id))
        for seat, number, analysis in db.execute(_REVIEWS, (table_id,)).fetchall():
            place = table_id, seat, number
            own = map(reviews.OwnDecision._make, db.execute(_DECISIONS, place))
            reviews.keep(db, place, analysis, list(own))
    for name in ("old_moves", "old_reviews", "old_decisions"):
        db.execute(f"DROP TABLE {name}")
