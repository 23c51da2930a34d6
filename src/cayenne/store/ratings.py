"""Deals' ratings in the store. An `owner` is the digest of a player key."""

from collections.abc import Iterable
from operator import attrgetter
from sqlite3 import Connection
from typing import NamedTuple

from cayenne.coach.rating.deals import JUDGE, DealRating
from cayenne.coach.rating.grades import Losses
from cayenne.rules import Seat
from cayenne.table.purposes import CHOSEN_MARK

_FIGURES = """judge share tricks_lost calls calls_lost our_luck their_luck best_step best_merit
    costliest_step costliest_loss""".split()  # noqa: SIM905
_COLUMNS = ", ".join(_FIGURES)


class RatedDeal(NamedTuple):
    number: int
    seat: Seat
    played: float
    rating: DealRating


def save(db: Connection, owner: str, table_id: str, deals: Iterable[RatedDeal]) -> None:
    """Only a later judge replaces a rating, and the deal keeps its place in time."""
    db.executemany(
        f"INSERT INTO ratings (table_id, owner, number, seat, played, {_COLUMNS})"
        f" SELECT id{', ?' * (4 + len(_FIGURES))} FROM tables WHERE id = ?"
        " ON CONFLICT (table_id, owner, number) DO UPDATE"
        f" SET {', '.join(f'{name} = excluded.{name}' for name in _FIGURES)}"
        " WHERE excluded.judge > judge",
        [
            (owner, number, str(seat), played, *attrgetter(*_FIGURES)(rating), table_id)
            for number, seat, played, rating in deals
        ],
    )


def forget(db: Connection, table_id: str, number: int) -> None:
    db.execute("DELETE FROM ratings WHERE table_id = ? AND number = ?", (table_id, number))


def of_table(db: Connection, table_id: str, owner: str | None = None) -> list[RatedDeal]:
    """In order of play. With no `owner`, everyone's."""
    rows = db.execute(
        f"SELECT number, seat, played, {_COLUMNS} FROM ratings"
        " WHERE table_id = ? AND owner = coalesce(?, owner) ORDER BY number",
        (table_id, owner),
    )
    return [
        RatedDeal(number, Seat(seat), played, DealRating(**dict(zip(_FIGURES, rest, strict=True))))
        for number, seat, played, *rest in rows
    ]


def of_player(db: Connection, owner: str) -> list[Losses]:
    """The deals that count, the earliest first. Cards that came again count the first time only."""
    rows = db.execute(
        "SELECT table_id, min(played) AS first, share, tricks_lost, calls, calls_lost"
        " FROM history JOIN ratings USING (table_id) JOIN deals USING (table_id, number)"
        " WHERE key_digest = :owner AND owner = :owner"
        " GROUP BY hands HAVING share OR calls ORDER BY first, table_id, number",
        {"owner": owner},
    ).fetchall()
    query = (
        "SELECT id FROM history JOIN tables ON id = table_id WHERE key_digest = ?"
        " AND CASE WHEN json_valid(state) THEN json_extract(state, '$.contest.name') GLOB ? END"
    )
    chosen = {table_id for (table_id,) in db.execute(query, (owner, f"*{CHOSEN_MARK}"))}
    return [Losses._make((*row, row[0] in chosen)) for row in rows]


def pending(db: Connection, owner: str) -> dict[str, int]:
    """How many deals wait for this judge at each of a player's tables, the latest first."""
    rows = db.execute(
        "SELECT id, CASE WHEN json_valid(state) THEN json_extract(state, '$.finished_deals') END-("
        "  SELECT count(*) FROM ratings WHERE table_id = id AND owner = key_digest AND judge >= ?"
        ") FROM history JOIN tables ON id = table_id WHERE key_digest = ?"
        " ORDER BY coalesce(left_at, updated) DESC",
        (JUDGE, owner),
    )
    return {table_id: count for table_id, count in rows if count and count > 0}


def circumstances(db: Connection, owner: str, table_id: str) -> tuple[float, bool]:
    """When a player last played at a table, and whether their seat in its record was guessed."""
    when, is_guessed = db.execute(
        "SELECT coalesce(left_at, updated), id IN guessed_seats FROM tables"
        " LEFT JOIN history ON table_id = id AND key_digest = ? WHERE id = ?",
        (owner, table_id),
    ).fetchone()
    return when, bool(is_guessed)
