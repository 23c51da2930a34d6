"""Looking back: a player's rubbers, finished deals, and records going out and coming in."""

from typing import Annotated

from pydantic import Field

from cayenne.app.application import App
from cayenne.app.models.common import File, Offset, ScoreView
from cayenne.app.models.deals import FinishedDeal, ScoreSheet
from cayenne.app.models.table_replies import History, PastRubber, Ticket
from cayenne.app.views import deals
from cayenne.app.views.public import seat_views
from cayenne.app.visit import Visit
from cayenne.formats import pbn, record
from cayenne.rules import Seat
from cayenne.store import tables
from cayenne.table import new_tables

JSON, TEXT = "application/json", "text/plain"
_LONGEST_PAGE = 200


async def history(
    app: App,
    key: str,
    offset: Offset = 0,
    limit: Annotated[int, Field(ge=1, le=_LONGEST_PAGE)] = 50,
) -> History:
    """The rubbers of a player key, which also opens each of them in place of a token."""
    found = await app.storage.read(lambda db: tables.history(db, key, limit + 1, offset))
    return History(rubbers=[_past_rubber(one) for one in found[:limit]], more=len(found) > limit)


def _past_rubber(summary: tables.Summary) -> PastRubber:
    return PastRubber(
        id=summary.id,
        status=summary.status,
        seat=summary.seat,
        seats=seat_views(summary.seats),
        score=ScoreView.of(summary.score),
        finished_deals=summary.finished_deals,
        winner=summary.score.winner,
        margin=summary.score.margin,
        created=summary.created,
        updated=summary.updated,
    )


async def score_sheet(visit: Visit) -> ScoreSheet:
    return deals.sheet(visit.table.rubber)


async def finished_deal(visit: Visit, number: int) -> FinishedDeal:
    """The four hands and the play, once that deal is over."""
    return deals.finished_deal(number, visit.finished_deal(number))


async def export_record(visit: Visit) -> File:
    """The finished deals, as a rubber record."""
    return File(record.dumps(visit.table.record()).encode(), JSON, "cayenne-rubber.json")


async def export_pbn(visit: Visit) -> File:
    """The finished deals, as PBN."""
    return File(pbn.dumps(visit.table.record()).encode(), TEXT, "cayenne-rubber.pbn")


async def import_record(app: App, key: str, file: bytes, seat: Seat | None = None) -> Ticket:
    """Add a rubber record to your history. If it is unfinished, you can play on against bots."""
    table, token = await app.thinker.convert(
        lambda: new_tables.imported_table(
            record.from_bytes(file).record, key, seat, app.default_level
        )
    )
    await app.tables.add(table)
    return Ticket(id=table.id, token=token)
