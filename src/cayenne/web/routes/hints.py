"""Help during play. It is worked out from the seat's own view."""

from fastapi import APIRouter

from cayenne.coach import memory, report
from cayenne.table.coaching.hints import view_for_hint, view_for_memory
from cayenne.web.coaching import TheAnalyst
from cayenne.web.depends import Visitor
from cayenne.web.models.coach import Hint, Memory
from cayenne.web.views.deals import spelt

router = APIRouter(prefix="/api/tables/{id}", tags=["coach"])


@router.get("/hint")
async def hint(visit: Visitor, analyst: TheAnalyst) -> Hint:
    """403 where hints are off, and 409 when it is not your turn."""
    table = visit.table
    view = view_for_hint(table, visit.own_seat)
    return Hint(version=table.version, **report.hint_json(view, await analyst.hint(view)))


@router.get("/memory")
async def memory_aid(visit: Visitor) -> Memory:
    """The cards gone and the voids shown in this deal. 403 where hints are off."""
    view = view_for_memory(visit.table, visit.own_seat)
    return Memory(gone=spelt(memory.cards_gone(view)), voids=memory.voids_shown(view))
