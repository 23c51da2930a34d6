"""Tables in the store. Each function runs inside a transaction that the caller opens."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from sqlite3 import Connection

from cayenne.refusals import NotFound, Stale, StoreError
from cayenne.rules import Deal, Rubber, Score, Seat, Suit
from cayenne.store import aids, codes, move_log, table_json
from cayenne.table import keys, past
from cayenne.table.players import Occupant
from cayenne.table.purposes import Purpose
from cayenne.table.stints import Stint, all_stints
from cayenne.table.table import Status, Table

# What reading a row that was tampered with can raise. `CayenneError` is a `ValueError`.
_DAMAGE = (ValueError, KeyError, TypeError, IndexError, AttributeError)
#: In deals: seven games of 19, since every deal scores. Given deals beyond it are never reached.
LONGEST_RUBBER = 133
_IS_UNFINISHED = "left_at IS NULL AND json_extract(state, '$.status') != 'over'"


@dataclass(frozen=True, slots=True)
class Summary:
    """One line of a player's history. A table that they have left is as it stood then."""

    id: str
    status: Status
    #: The player's own, the latest first.
    stints: list[Stint]
    seats: dict[Seat, Occupant]
    score: Score
    finished_deals: int
    created: datetime
    updated: datetime
    length: int | None
    of_boards: bool
    purpose: Purpose
    #: Whether a person has chosen a call or a card.
    is_begun: bool
    outcomes: tuple[table_json.Outcome, ...]

    @property
    def seat(self) -> Seat:
        return self.stints[0].seat

    @property
    def has_left(self) -> bool:
        return self.stints[0].last_deal is not None

    @property
    def is_deletable(self) -> bool:
        return self.purpose.allows_deleting(is_begun=self.is_begun, is_over=self.status == "over")


def insert(db: Connection, table: Table, now: float, *, created: float | None = None) -> None:
    seed, created = f"{table.rubber.seed:x}", now if created is None else created
    row = (table.id, table.watch_id, table.version, table.started, created, now, seed)
    db.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*row, table_json.dump_state(table))
    )
    codes.issue(db, "table", table.id)
    _append_deals(db, table, 0)
    _write_moves(db, table)
    _list_in_histories(db, table, now)


def update(db: Connection, old: Table, new: Table, now: float, *, keeps_date: bool = False) -> None:
    """Replace `old`. Raises `Stale`, having written nothing, if another writer got there first.

    `keeps_date` is for tidying up, which must not bring an old rubber to the top of any list.
    """
    is_reseated, updated = new.seats is not old.seats, None if keeps_date else now
    state = None if table_json.same_state(old, new) else table_json.dump_state(new)
    changed = db.execute(
        "UPDATE tables SET version = ?, started = ?, updated = coalesce(?, updated),"
        " state = coalesce(?, state) WHERE id = ? AND version = ?",
        (new.version, new.started, updated, state, old.id, old.version),
    )
    if not changed.rowcount:
        raise Stale("table.stale", version=version_of(db, old.id))
    if len(new.moves) < len(old.moves):
        _write_moves(db, new)
        taken_back = range(len(new.deal_moves), len(old.deal_moves))
        aids.note(db, new.id, len(new.rubber.finished) + 1, taken_back)
    elif added := move_log.dumps(new.moves, len(old.moves)):
        db.execute("UPDATE moves SET log = log || ? WHERE table_id = ?", (added, new.id))
    if len(new.rubber.finished) > len(old.rubber.finished):
        _append_deals(db, new, len(_known_deals(old.rubber)))
    if new.rubber.length != old.rubber.length:
        db.execute(
            "DELETE FROM deals WHERE table_id = ? AND number > ?", (new.id, new.rubber.length)
        )
    if is_reseated:
        _list_in_histories(db, new, now)


def delete(db: Connection, table_id: str) -> None:
    """With its moves, reviews and links."""
    db.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def rewrite(db: Connection, table: Table, now: float, *, created: float) -> None:
    """Put a copy with the same id in a table's place. Its reviews and links stay."""
    row = (table.version, table.started, created, now, f"{table.rubber.seed:x}")
    db.execute(
        "UPDATE tables SET version = ?, started = ?, created = ?, updated = ?, seed = ?, state = ?"
        " WHERE id = ?",
        (*row, table_json.dump_state(table), table.id),
    )
    db.execute("DELETE FROM deals WHERE table_id = ?", (table.id,))
    _append_deals(db, table, 0)
    _write_moves(db, table)
    _list_in_histories(db, table, now)


def _known_deals(rubber: Rubber) -> tuple[Deal, ...]:
    return max(rubber.deals, rubber.given[:LONGEST_RUBBER], key=len)


def _append_deals(db: Connection, table: Table, stored: int) -> None:
    for number, deal in enumerate(_known_deals(table.rubber)[stored:], start=stored + 1):
        row = (table.id, number, str(deal.dealer), str(deal.cayenne), deal.to_pbn())
        db.execute("INSERT INTO deals VALUES (?, ?, ?, ?, ?)", row)


def _write_moves(db: Connection, table: Table) -> None:
    db.execute("REPLACE INTO moves VALUES (?, ?)", (table.id, move_log.dumps(table.moves)))


def _list_in_histories(db: Connection, table: Table, now: float) -> None:
    query = "SELECT key_digest, left_at FROM history WHERE table_id = ?"
    left_at = dict(db.execute(query, (table.id,)))
    db.execute("DELETE FROM history WHERE table_id = ?", (table.id,))
    # Of a key's stints the latest comes first, and decides.
    for stint in table.stints if table.purpose.is_listed else ():
        digests = [] if stint.person.has_deleted else stint.person.key_digests
        left = next(filter(None, map(left_at.get, digests)), now) if stint.last_deal else None
        for digest in digests:
            db.execute("INSERT OR IGNORE INTO history VALUES (?, ?, ?)", (table.id, digest, left))


def exists(db: Connection, table_id: str) -> bool:
    return bool(versions_of(db, [table_id]))


def version_of(db: Connection, table_id: str) -> int:
    rows = db.execute("SELECT version FROM tables WHERE id = ?", (table_id,)).fetchall()
    if not rows:
        raise NotFound("table.unknown")
    return int(rows[0][0])


def versions_of(db: Connection, table_ids: Collection[str]) -> dict[str, int]:
    query = "SELECT id, version FROM tables WHERE id IN (SELECT value FROM json_each(?))"
    return dict(db.execute(query, (json.dumps(list(table_ids)),)))


def watched_id(db: Connection, watch_id: str) -> str:
    rows = db.execute("SELECT id FROM tables WHERE watch_id = ?", (watch_id,)).fetchall()
    if not rows:
        raise NotFound("table.unknown")
    return str(rows[0][0])


def load(db: Connection, table_id: str) -> Table:
    """Replay a table's moves over its stored deals."""
    query = (
        "SELECT version, started, seed, state, log FROM tables LEFT JOIN moves ON table_id = id"
        " WHERE id = ?"
    )
    row = db.execute(query, (table_id,)).fetchone()
    if row is None:
        raise NotFound("table.unknown")
    version, started, seed, text, log = row
    query = "SELECT hands, dealer, cayenne FROM deals WHERE table_id = ? ORDER BY number"
    deal_rows = db.execute(query, (table_id,))
    try:
        saved = json.loads(text)
        deals = [
            Deal.from_pbn(hands, dealer=Seat(dealer), cayenne=Suit(cayenne))
            for hands, dealer, cayenne in deal_rows
        ]
        moves = move_log.loads(log)
        rubber = table_json.rubber_in(saved, int(seed, 16), deals)
        for move in moves:
            rubber = rubber.apply(move.action)
        if rubber.score == table_json.score_in(saved):
            return table_json.table_in(saved, table_id, version, started, rubber, moves)
    except _DAMAGE:
        pass
    # The cause is dropped because it may name cards.
    raise StoreError("store.table_damaged")


def history(
    db: Connection, key: str, limit: int = -1, offset: int = 0, *, unfinished: bool = False
) -> list[Summary]:
    """The tables where a player key holds a seat or has played, the latest first.

    `unfinished` keeps only those where it can play on.
    """
    where = _IS_UNFINISHED if unfinished else "1"
    return summaries(db, key, where, f"latest DESC, created DESC, id LIMIT {limit} OFFSET {offset}")


def summary_of(db: Connection, key: str, table_id: str) -> Summary | None:
    """None for a table that is damaged, or not in this player's history."""
    return next(iter(_summaries(db, key, "id = :id", table_id)), None)


def summaries(db: Connection, key: str, where: str, order: str) -> list[Summary]:
    """Of the tables in a player's history, as these two pieces of SQL choose and order them."""
    return _summaries(db, key, f"CASE WHEN json_valid(state) THEN {where} END ORDER BY {order}")


def _summaries(db: Connection, key: str, choice: str, table_id: str = "") -> list[Summary]:
    digest, found = keys.digest(key), []
    rows = db.execute(
        "SELECT id, created, coalesce(left_at, updated) AS latest, state,"
        " (SELECT instr(log, :by_person) FROM moves WHERE moves.table_id = id)"
        f" FROM history JOIN tables ON id = table_id WHERE key_digest = :key AND {choice}",
        {"key": digest, "id": table_id, "by_person": move_log.BY_PERSON},
    )
    for row in rows.fetchall():
        # One damaged table must not hide the rest. Opening it says what is wrong.
        with suppress(*_DAMAGE):
            summary = _summary(digest, *row)
            found.append(_as_left(db, summary) if summary.has_left else summary)
    return found


def _as_left(db: Connection, summary: Summary) -> Summary:
    table = past.as_left(load(db, summary.id), summary.stints[0])
    return replace(
        summary,
        status=table.status,
        seats=dict(table.seats),
        score=table.rubber.score,
        finished_deals=len(table.rubber.finished),
        outcomes=summary.outcomes[: len(table.rubber.finished)],
    )


def starting_with(db: Connection, key: str, deal: Deal) -> list[str]:
    """The ids of a player's tables whose first deal has these hands, the latest first."""
    query = (
        "SELECT id FROM history JOIN deals USING (table_id) JOIN tables ON id = table_id"
        " WHERE key_digest = ? AND number = 1 AND hands = ? ORDER BY updated DESC"
    )
    return [table_id for (table_id,) in db.execute(query, (keys.digest(key), deal.to_pbn()))]


def _summary(
    digest: str, table_id: str, created: float, updated: float, state: str, is_begun: int
) -> Summary:
    saved = json.loads(state)
    seats = table_json.seats_in(saved)
    stints = all_stints(seats, table_json.ended_stints_in(saved))
    return Summary(
        id=table_id,
        status=saved["status"],
        stints=[s for s in stints if digest in s.person.key_digests and not s.person.has_deleted],
        seats=seats,
        score=table_json.score_in(saved),
        finished_deals=saved["finished_deals"],
        created=datetime.fromtimestamp(created, UTC),
        updated=datetime.fromtimestamp(updated, UTC),
        length=saved.get("length"),
        of_boards=bool(saved.get("starts")),
        purpose=table_json.purpose_in(saved),
        is_begun=bool(is_begun),
        outcomes=table_json.outcomes_in(saved),
    )


def lobby_ids(db: Connection) -> set[str]:
    return {table_id for (table_id,) in db.execute("SELECT id FROM tables WHERE started IS NULL")}


def expire_lobbies(db: Connection, before: float, in_use: Collection[str]) -> None:
    """Delete the lobbies unchanged since `before`. A table that started is kept for good."""
    db.execute(
        "DELETE FROM tables WHERE started IS NULL AND updated < ?"
        " AND id NOT IN (SELECT value FROM json_each(?))",
        (before, json.dumps(list(in_use))),
    )
