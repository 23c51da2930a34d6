"""In a browser, reviews' analyses lie beside the store's file, and are fetched when they are read.

They are most of a store. A temporary view takes their table's place, so `store/` need not know.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from cayenne.store.database import Store

_IN_PLACE_OF_THE_TABLE = """
    CREATE TEMP VIEW analyses AS
    SELECT table_id, seat, number, from_shelf(table_id, seat, number) AS packed FROM reviews;
    CREATE TEMP TRIGGER kept INSTEAD OF INSERT ON analyses BEGIN
        SELECT to_shelf(new.table_id, new.seat, new.number, new.packed);
    END;
    CREATE TEMP TRIGGER dropped AFTER DELETE ON main.reviews BEGIN
        SELECT to_shelf(old.table_id, old.seat, old.number, NULL);
    END;
"""


class NotAtHand(Exception):
    def __init__(self, keys: list[str]) -> None:
        self.keys = keys


class Shelf:
    def __init__(self) -> None:
        #: By key. None for one that is deleted.
        self.unsaved: dict[str, bytes | None] = {}
        self._fetched: Mapping[str, bytes | None] = {}
        self._written: dict[str, bytes | None] = {}
        self._lacked: list[str] = []

    def take_over(self, store: Store) -> None:
        """Of a store with one connection. What a migration left in the file is moved out."""
        with store.connection() as db:
            db.create_function("from_shelf", 3, self._get)
            db.create_function("to_shelf", 4, self._put)
            db.executescript(_IN_PLACE_OF_THE_TABLE)
        with store.writing() as db, self.offering({}):
            db.execute("INSERT INTO analyses SELECT * FROM main.analyses")
            if self._written:
                db.execute("DELETE FROM main.analyses")
        if self.unsaved:
            store.shrink()

    @contextmanager
    def offering(self, fetched: Mapping[str, bytes | None]) -> Iterator[None]:
        """Around a transaction's work. Raises `NotAtHand` if that asked for any but these."""
        self._fetched, self._written, self._lacked = fetched, {}, []
        try:
            yield
        finally:
            # Whatever the work came to without them means nothing.
            if self._lacked:
                raise NotAtHand(self._lacked)
        self.unsaved |= self._written

    def _get(self, table_id: str, seat: str, number: int) -> bytes | None:
        key = _key(table_id, seat, number)
        for place in (self._written, self.unsaved, self._fetched):
            if key in place:
                return place[key]
        self._lacked.append(key)
        return None

    def _put(self, table_id: str, seat: str, number: int, packed: bytes | None) -> None:
        self._written[_key(table_id, seat, number)] = packed


def _key(table_id: str, seat: str, number: int) -> str:
    """Part of the format in which browsers keep the store."""
    return f"analysis/{table_id}/{seat}/{number}"
