"""A player's tables of a day's deals or of a challenge, and `expert`'s play of the same boards."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from sqlite3 import Connection

from cayenne.store import table_json, tables
from cayenne.table import keys
from cayenne.table.contest import Contest
from cayenne.table.table import Table


@dataclass(frozen=True, slots=True)
class Attempt:
    table_id: str
    contest: Contest
    is_over: bool
    finished_boards: int
    created: datetime


def of_player(db: Connection, key: str) -> dict[str, Attempt]:
    """By the name of the boards, the latest first.

    Backups from two devices can bring two attempts at one set. The first that is finished counts.
    """
    rows = db.execute(
        "SELECT id, created, json_extract(state, '$.contest', '$.status', '$.finished_deals')"
        " FROM history JOIN tables ON id = table_id WHERE key_digest = ?"
        " AND CASE WHEN json_valid(state) THEN json_extract(state, '$.contest.kind') END"
        " IN ('daily', 'challenge') ORDER BY created, tables.rowid",
        (keys.digest(key),),
    )
    found: dict[str, Attempt] = {}
    for table_id, created, fields in rows:
        entry, status, finished = json.loads(fields)
        contest = table_json.contest_in({"contest": entry})
        assert contest is not None
        earlier = found.get(contest.name)
        if earlier is None or (status == "over" and not earlier.is_over):
            when = datetime.fromtimestamp(created, UTC)
            found[contest.name] = Attempt(table_id, contest, status == "over", finished, when)
    return dict(reversed(found.items()))


def begin(db: Connection, table: Table, key: str, now: float) -> str:
    """Store `table`, unless the player has had these boards. Returns the id of the one to play."""
    assert table.contest is not None
    if earlier := of_player(db, key).get(table.contest.name):
        return earlier.table_id
    tables.insert(db, table, now)
    return table.id


def experts_play(db: Connection, name: str) -> str | None:
    rows = db.execute("SELECT play FROM expert_boards WHERE name = ?", (name,)).fetchall()
    return str(rows[0][0]) if rows else None


def keep_experts_play(db: Connection, name: str, play: str) -> None:
    db.execute("INSERT OR IGNORE INTO expert_boards VALUES (?, ?)", (name, play))
