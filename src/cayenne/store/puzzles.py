"""A player's mistakes, served again."""

from contextlib import closing
from functools import cache, partial
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from cayenne.coach.decisions import Decision
from cayenne.coach.ideas import IDEAS
from cayenne.refusals import NotFound
from cayenne.rules import Seat
from cayenne.store import reviews, tables
from cayenne.table import keys
from cayenne.table.table import Table

MOST_LISTED = 200


class Place(NamedTuple):
    #: The table's.
    id: str
    number: int
    step: int
    solved: bool
    idea: str | None


def listed(
    db: Connection, key: str, table_id: str | None = None, idea: str | None = None
) -> list[Place]:
    """The unsolved first. Among those the latest rubber's, and among those the costliest."""
    rows = db.execute(
        "SELECT id, seat, number, step, solved, idea"
        " FROM history JOIN tables ON id = table_id CROSS JOIN mistakes USING (table_id)"
        " WHERE key_digest = :key AND id = coalesce(:id, id) AND (mistake OR missed)"
        " AND (:idea IS NULL OR idea = :idea)"
        " ORDER BY solved, coalesce(left_at, updated) DESC, created DESC, id,"
        " loss DESC, number, step",
        {"key": keys.digest(key), "id": table_id, "idea": idea},
    )
    summary_of = cache(partial(tables.summary_of, db, key))
    places = (
        # Another release may have stored an idea that this one has no words for.
        Place(at, number, step, bool(solved), named if named in IDEAS else None)
        for at, seat, number, step, solved, named in rows
        if (rubber := summary_of(at))
        and any(str(stint.seat) == seat and stint.covers(number) for stint in rubber.stints)
    )
    with closing(rows):
        return list(islice(places, MOST_LISTED)) if idea in (None, *IDEAS) else []


def mistake_at(db: Connection, table: Table, number: int, seat: Seat, step: int) -> Decision:
    for decision in reviews.load(db, table, number, seat).decisions:
        is_own = decision.step == step and step in table.own_steps(number, seat)
        if is_own and (decision.is_mistake or decision.missed_idea):
            return decision
    raise NotFound("puzzle.unknown")


def mark_solved(db: Connection, table_id: str, number: int, seat: Seat, step: int) -> None:
    query = f"UPDATE mistakes SET solved = 1 {reviews.AT_PLACE} AND step = ?"
    db.execute(query, (table_id, str(seat), number, step))
