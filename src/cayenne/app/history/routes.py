"""Looking back: a player's rubbers, finished deals, and records going out and coming in."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Annotated

from pydantic import Field

from cayenne.app.application import App
from cayenne.app.history.replies import (
    DealPlayers,
    History,
    PastRubber,
    PlayedDeal,
    PlayedRow,
    ScoreSheet,
)
from cayenne.app.models import File, Offset, ScoreView
from cayenne.app.reviews.subjects import StoredPlay
from cayenne.app.routing import PlayerKey, route
from cayenne.app.tables.access import DEAL, TABLE, TableAccess
from cayenne.app.tables.replies import SeatView, Ticket
from cayenne.app.tables.views import deals
from cayenne.app.tables.views.public import contest_view, seat_views
from cayenne.formats import pbn, record
from cayenne.refusals import Forbidden
from cayenne.rules import Seat
from cayenne.store import tables
from cayenne.store.copies import imports, origins
from cayenne.store.progress import Progress, progress_of
from cayenne.table import new_tables
from cayenne.table.players import Person
from cayenne.table.stints import Stint
from cayenne.table.table import Table

JSON, TEXT = "application/json", "text/plain"
_LONGEST_PAGE = 200


@route("GET", "/history")
async def history(
    app: App,
    key: PlayerKey,
    offset: Offset = 0,
    limit: Annotated[int, Field(ge=1, le=_LONGEST_PAGE)] = 50,
    unfinished: Annotated[bool, Field(description="Only those where you can play on.")] = False,
) -> History:
    """The rubbers of a player key, which also opens each of them in place of a token."""

    def read(db: Connection) -> History:
        found = tables.history(db, key, limit + 1, offset, unfinished=unfinished)
        server_ids = origins.server_ids(db, key)
        rubbers = [past_rubber(one, server_ids.get(one.id)) for one in found[:limit]]
        return History(rubbers=rubbers, more=len(found) > limit)

    return await app.storage.read(read)


def past_rubber(summary: tables.Summary, server_id: str | None = None) -> PastRubber:
    return PastRubber(
        id=summary.id,
        status=summary.status,
        seat=summary.seat,
        first_deal=summary.stints[-1].person.first_deal,
        left=summary.has_left,
        seats=seat_views(summary.seats),
        score=ScoreView.of(summary.score),
        finished_deals=summary.finished_deals,
        winner=summary.score.winner,
        margin=summary.score.margin,
        created=summary.created,
        updated=summary.updated,
        length=summary.length,
        boards=summary.of_boards,
        contest=contest_view(summary.purpose),
        deletable=summary.is_deletable,
        server_id=server_id,
    )


@route("GET", "/progress")
async def progress(app: App, key: PlayerKey) -> Progress:
    """Rubbers by opponent and deals by contract; from reviewed deals, losses and missed ideas."""
    return await app.storage.read(lambda db: progress_of(db, key))


@route("DELETE", TABLE)
async def delete_rubber(app: App, access: TableAccess) -> None:
    """Take it out of your history, with your puzzles and links. Other players keep theirs.

    If they are still playing, you leave your seat too.
    """
    if not (stints := access.stints):
        raise Forbidden("table.watchers_cannot")
    await access.live.delete_for(stints[0].person.identity)
    for seat in Seat if access.live.is_deleted else ():
        app.analyses.cancel(StoredPlay(app.storage, access.live.table, seat))


@route("GET", f"{TABLE}/sheet")
async def score_sheet(access: TableAccess) -> ScoreSheet:
    table, stints = access.table, access.stints
    rows = [
        PlayedRow(**dict(deals.sheet_row(number, scored)), **dict(_players(table, number, stints)))
        for number, scored in enumerate(table.rubber.finished, start=1)
    ]
    return ScoreSheet(deals=rows, winner=table.rubber.winner, margin=table.rubber.margin)


def _players(table: Table, number: int, reader: Sequence[Stint]) -> DealPlayers:
    seats = {
        seat: SeatView(kind="person", name=who.name)
        if isinstance(who, Person)
        else SeatView(kind="bot", name=who.name if who else "", level=who.level if who else None)
        for seat, who in table.players_of(number).items()
    }
    own = next((stint.seat for stint in reader if stint.covers(number)), None)
    return DealPlayers(seats=seats, seat=own)


@route("GET", DEAL)
async def finished_deal(access: TableAccess, number: int) -> PlayedDeal:
    """The four hands and the play, once that deal is over."""
    deal = deals.finished_deal(number, await access.finished_deal(number, for_own_eyes=True))
    return PlayedDeal(**dict(deal), **dict(_players(access.table, number, access.stints)))


@route("GET", f"{TABLE}/record", gives=(JSON,))
async def export_record(access: TableAccess) -> File:
    """The finished deals, as a rubber record."""
    return File(record.dumps(await access.record()).encode(), JSON, "cayenne-rubber.json")


@route("GET", f"{TABLE}/pbn", gives=(TEXT,))
async def export_pbn(access: TableAccess) -> File:
    """The finished deals, as PBN."""
    return File(pbn.dumps(await access.record()).encode(), TEXT, "cayenne-rubber.pbn")


@route("POST", "/records", creates=True, takes=JSON)
async def import_record(app: App, key: PlayerKey, file: bytes, seat: Seat | None = None) -> Ticket:
    """Add a rubber record to your history. If it is unfinished, you can play on against bots.

    A rubber that is there already is not added again.
    """
    table, _ = await app.thinker.convert(
        lambda: new_tables.imported_table(
            record.from_bytes(file).record, key, seat, app.default_level
        )
    )
    now = app.clock.now()
    kept = await app.storage.write(lambda db: imports.add_record(db, table, key, seat, now))
    # This sets its bots going.
    await app.tables.get(kept.id)
    own = kept.stints_of(key)[0]
    token = key if own.last_deal else own.person.token_from(key)
    return Ticket(id=kept.id, token=token)
