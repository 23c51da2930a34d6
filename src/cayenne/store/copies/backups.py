"""What a backup needs of the store: a list of a player's things, and reviews as they are kept."""

from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import Literal, NamedTuple

from cayenne.rules import Seat
from cayenne.store import reviews
from cayenne.store.owners import IS_OWN
from cayenne.store.reviews import AT_PLACE, OwnDecision
from cayenne.table import keys

Kind = Literal["rubbers", "pads", "events", "puzzles"]

_EVERYTHING = f"""
    SELECT 'rubbers', id, printf('1-%017.6f-%s', created, id)
    FROM history JOIN tables ON id = table_id
    WHERE key_digest = :key AND (:begun_too OR CASE WHEN json_valid(state) THEN
        json_extract(state, '$.finished_deals')
        OR json_extract(state, '$.contest.kind') IN ('daily', 'challenge') ELSE 1 END)
    UNION ALL SELECT 'pads', id, printf('2-%017.6f-%s', created, id) FROM pads WHERE {IS_OWN}
    UNION ALL SELECT 'events', id, printf('3-%017.6f-%s', created, id) FROM events WHERE {IS_OWN}
    UNION ALL SELECT 'puzzles', puzzle, '4-' || puzzle FROM tried_puzzles WHERE owner = :key
    ORDER BY 3
"""


class Thing(NamedTuple):
    kind: Kind
    id: str
    #: It sorts as the list does, whatever is added or deleted meanwhile.
    position: str


class KeptReview(NamedTuple):
    number: int
    seat: Seat
    #: JSON, which `reviews.loads` checks when someone opens it.
    analysis: str
    decisions: list[OwnDecision]


def things_of(db: Connection, key: str, *, with_first_deals: bool) -> list[Thing]:
    """Without `with_first_deals`, a rubber is left out until it has a finished deal."""
    rows = db.execute(_EVERYTHING, {"key": keys.digest(key), "begun_too": with_first_deals})
    return [Thing(*row) for row in rows]


def reviews_of(db: Connection, table_id: str, last_deal: int) -> list[KeptReview]:
    """Without any that are damaged."""
    query = "SELECT number, seat FROM reviews WHERE table_id = ? AND number <= ? ORDER BY 1, 2"
    kept = []
    for number, seat in db.execute(query, (table_id, last_deal)).fetchall():
        text = reviews.analysis_at(db, place := (table_id, seat, number))
        if db.execute("SELECT json_valid(?)", (text,)).fetchone()[0]:
            with suppress(ValueError, TypeError):
                kept.append(KeptReview(number, Seat(seat), text, reviews.decisions_at(db, place)))
    return kept


def mark_of(db: Connection, table_id: str, seat: Seat, last_deal: int) -> str:
    """It changes whenever a seat's player has more to copy: a deal, or a review of their play."""
    query = "SELECT count(*) FROM reviews WHERE table_id = ? AND seat = ? AND number <= ?"
    (reviewed,) = db.execute(query, (table_id, str(seat), last_deal)).fetchone()
    return f"{last_deal}-{reviewed}"


def add_reviews(db: Connection, table_id: str, kept: Iterable[KeptReview]) -> None:
    """One that is there already stays, and gains the puzzles that were solved elsewhere."""
    for review in kept:
        place = (table_id, str(review.seat), review.number)
        if not db.execute(f"SELECT 1 FROM reviews {AT_PLACE}", place).fetchone():
            reviews.keep(db, place, review.analysis.encode(), review.decisions)
        db.executemany(
            f"UPDATE mistakes SET solved = 1 {AT_PLACE} AND step = ?",
            [(*place, one.step) for one in review.decisions if one.is_solved],
        )


def was_restored_from(db: Connection, evening_id: str, updated: float) -> bool:
    """Whether an evening came from a file of this time, which its pads then took as their start."""
    query = (
        "SELECT 1 FROM event_places JOIN pads ON pads.id = place WHERE event_id = ? AND created = ?"
    )
    return bool(db.execute(query, (evening_id, updated)).fetchone())
