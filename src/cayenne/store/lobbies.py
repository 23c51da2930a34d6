"""The tables that have not started."""

import json
from collections.abc import Collection
from sqlite3 import Connection


def among(db: Connection, table_ids: Collection[str]) -> set[str]:
    query = "SELECT id FROM tables WHERE started IS NULL AND id IN (SELECT value FROM json_each(?))"
    return {table_id for (table_id,) in db.execute(query, (json.dumps(list(table_ids)),))}
