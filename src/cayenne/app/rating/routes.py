"""Ratings are worked out in the background: ask again until nothing is pending."""

from cayenne.app.application import App
from cayenne.app.rating import views
from cayenne.app.rating.replies import PlayerRating, TableRating
from cayenne.app.routing import SLOW, PlayerKey, route
from cayenne.app.tables.access import TABLE, TableAccess
from cayenne.coach.rating.deals import JUDGE
from cayenne.refusals import Forbidden
from cayenne.store import ratings
from cayenne.table import keys


@route("GET", "/rating", cost=SLOW // 20)
async def player_rating(app: App, key: PlayerKey) -> PlayerRating:
    """Your losses and your grade. Asking starts the rating of any deals that are pending."""
    owner = keys.digest(key)
    history, pending = await app.storage.read(
        lambda db: (ratings.of_player(db, owner), ratings.pending(db, owner))
    )
    waiting = [table_id for table_id in pending if table_id not in app.rater.failed]
    app.rater.ask_for_history(owner, waiting)
    count = sum(pending[table_id] for table_id in waiting)
    return views.player_rating(history, count, app.rater.held_up_by)


@route("GET", f"{TABLE}/rating", cost=SLOW // 20)
async def table_rating(app: App, access: TableAccess, key: PlayerKey | None = None) -> TableRating:
    """Your luck and skill in this table's finished deals. Asking has them rated first."""
    if not (stints := access.stints):
        raise Forbidden("table.watchers_cannot")
    table, person = access.table, stints[0].person
    digests = (keys.digest(secret) for secret in (key, access.secret) if secret)
    owner = next((one for one in digests if one in person.key_digests), person.identity)
    rows, history = await app.storage.read(
        lambda db: (ratings.of_table(db, table.id, owner), ratings.of_player(db, owner))
    )
    finished = len(table.rubber.finished)
    rated = [deal for deal in rows if deal.number <= finished]
    pending = 0
    if table.purpose.is_listed and table.id not in app.rater.failed:
        pending = finished - sum(deal.rating.judge >= JUDGE for deal in rated)
    if pending:
        app.rater.ask_for_table(owner, table.id)
    return views.table_rating(table, rated, history, pending, app.rater.held_up_by)
