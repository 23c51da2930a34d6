"""Help during play. It is worked out from the seat's own view."""

from cayenne.app.application import App
from cayenne.app.models.coach import Hint, Memory
from cayenne.app.views.advice import advice
from cayenne.app.views.deals import spelt
from cayenne.app.visit import Visit
from cayenne.coach import memory
from cayenne.table.hints import view_for_hint, view_for_memory


async def hint(app: App, visit: Visit) -> Hint:
    """Refused where hints are off, and when it is not your turn."""
    table = visit.table
    view = view_for_hint(table, visit.own_seat)
    counsel = await app.analyses.hint(view)
    return Hint(version=table.version, **dict(advice(view, counsel.options, counsel.appraisals)))


async def memory_aid(visit: Visit) -> Memory:
    """The cards gone and the voids shown in this deal. Refused where hints are off."""
    view = view_for_memory(visit.table, visit.own_seat)
    return Memory(gone=spelt(memory.cards_gone(view)), voids=memory.voids_shown(view))
