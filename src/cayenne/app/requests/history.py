"""Looking back: a player's rubbers, finished deals, and records going out and coming in."""

from typing import Annotated

from pydantic import Field

from cayenne.app.application import App
from cayenne.app.club import secrecy
from cayenne.app.live.subjects import StoredPlay
from cayenne.app.models.common import File, Offset, ScoreView
from cayenne.app.models.deals import FinishedDeal, ScoreSheet
from cayenne.app.models.table_replies import History, PastRubber, Ticket
from cayenne.app.views import deals
from cayenne.app.views.public import contest_view, seat_views
from cayenne.app.visit import Visit
from cayenne.formats import pbn, record
from cayenne.refusals import Forbidden
from cayenne.rules import Seat
from cayenne.store import imports, tables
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
        contest=contest_view(summary.contest),
    )


async def delete_rubber(app: App, visit: Visit) -> None:
    """Take it out of your history, with your puzzles and links. Other players keep theirs.

    If they are still playing, you leave your seat too.
    """
    if not (stints := visit.stints):
        raise Forbidden("table.watchers_cannot")
    await visit.live.delete_for(stints[0].person.identity)
    for seat in Seat if visit.live.is_deleted else ():
        app.analyses.cancel(StoredPlay(app.storage, visit.live.table, seat))


async def score_sheet(visit: Visit) -> ScoreSheet:
    return deals.sheet(visit.table.rubber)


async def finished_deal(visit: Visit, number: int) -> FinishedDeal:
    """The four hands and the play, once that deal is over."""
    return deals.finished_deal(number, visit.finished_deal(number))


async def export_record(app: App, visit: Visit) -> File:
    """The finished deals, as a rubber record."""
    table = visit.table
    await secrecy.check_open(app, table)
    return File(record.dumps(table.record()).encode(), JSON, "cayenne-rubber.json")


async def export_pbn(app: App, visit: Visit) -> File:
    """The finished deals, as PBN."""
    table = visit.table
    await secrecy.check_open(app, table)
    return File(pbn.dumps(table.record()).encode(), TEXT, "cayenne-rubber.pbn")


async def import_record(app: App, key: str, file: bytes, seat: Seat | None = None) -> Ticket:
    """Add a rubber record to your history. If it is unfinished, you can play on against bots.

    A rubber that is there already is not added again.
    """
    table, _ = await app.thinker.convert(
        lambda: new_tables.imported_table(
            record.from_bytes(file).record, key, seat, app.default_level
        )
    )
    now = app.clock.now()
    kept = await app.storage.write(lambda db: imports.add(db, table, key, seat, now))
    # This sets its bots going.
    await app.tables.get(kept.id)
    own = kept.stints_of(key)[0]
    token = key if own.last_deal else own.person.token_from(key)
    return Ticket(id=kept.id, token=token)
