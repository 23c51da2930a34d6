"""What a device and a server remember of the pads and evenings that are live on the server."""

import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from cayenne.refusals import Conflict
from cayenne.store import evenings
from cayenne.store.copies import lineages, origins
from cayenne.store.copies.lineages import Lineage
from cayenne.store.owners import IS_OWN, Kind
from cayenne.table import keys

_OWN = f"""
    SELECT 'pad', id, created, '' FROM pads WHERE {IS_OWN}
    UNION ALL SELECT 'event', id, created, season FROM events WHERE {IS_OWN}
"""


class Thing(NamedTuple):
    kind: Kind
    id: str
    #: The same in every copy, on any host.
    created: float
    season: str = ""


def things_of(db: Connection, key: str) -> dict[str, Thing]:
    """A player's pads and evenings, by id."""
    return {row[1]: Thing(*row) for row in db.execute(_OWN, {"key": keys.digest(key)})}


def mark_of(db: Connection, thing: Thing) -> str:
    """It changes whenever the pad or the evening does, and differs even if versions repeat."""
    if thing.kind == "event":
        return str(evenings.stamp(db, thing.id))
    query = "SELECT version || '.' || updated FROM pads WHERE id = ?"
    return str(db.execute(query, (thing.id,)).fetchone()[0])


def note_given(db: Connection, thing: Thing, mark: str) -> None:
    """Unless it has just been deleted."""
    db.execute(
        f"REPLACE INTO given_{thing.kind}s SELECT id, ? FROM {thing.kind}s WHERE id = ?",
        (mark, thing.id),
    )


def was_given(db: Connection, thing: Thing, mark: str) -> bool:
    query = f"SELECT 1 FROM given_{thing.kind}s WHERE id = ? AND mark = ?"
    return db.execute(query, (thing.id, mark)).fetchone() is not None


def note_offer(db: Connection, key: str, thing: Thing) -> None:
    """In place of any for a copy of the same that was deleted, which the server is now to keep."""
    row = (thing.id, keys.digest(key), thing.kind, thing.created)
    db.execute(
        "DELETE FROM offered WHERE key_digest = ? AND kind = ? AND created = ?"
        f" AND id NOT IN (SELECT id FROM {thing.kind}s)",
        row[1:],
    )
    db.execute("REPLACE INTO offered VALUES (?, ?, ?, ?)", row)


def offered(db: Connection, key: str) -> list[Thing]:
    query = "SELECT kind, id, created FROM offered WHERE key_digest = ?"
    return [Thing(*row) for row in db.execute(query, (keys.digest(key),))]


def forget_offer(db: Connection, thing_id: str) -> None:
    db.execute("DELETE FROM offered WHERE id = ?", (thing_id,))


def is_copy(db: Connection, thing_id: str) -> bool:
    """Whether the pad or the evening that counts is on a server, so that this one is only read."""
    return origins.server_id_of(db, thing_id) is not None


def check_not_copy(db: Connection, thing_id: str) -> None:
    if is_copy(db, thing_id):
        raise Conflict("live.is_copy")


def may_restore_over(db: Connection, thing_id: str, own: Lineage, file: Lineage) -> bool:
    """Not a copy, if the file has changes that the server lacks: its own would hide them."""
    server_id = origins.server_id_of(db, thing_id)
    return server_id is None or own.has(file) or file.latest == lineages.digest(server_id)


def note_whole_season(db: Connection, evening_id: str, season: str) -> None:
    db.execute(
        "INSERT INTO device_evenings VALUES (:id, :season)"
        " ON CONFLICT (id) DO UPDATE SET whole_season = :season WHERE whole_season != :season",
        {"id": evening_id, "season": season},
    )


def has_whole_season(db: Connection, evening_ids: Iterable[str]) -> bool:
    """False if a device that one of these came from may hold other evenings of their season."""
    query = (
        "SELECT 1 FROM device_evenings JOIN events USING (id)"
        " WHERE whole_season != season AND id IN (SELECT value FROM json_each(?))"
    )
    return not db.execute(query, (json.dumps(list(evening_ids)),)).fetchone()
