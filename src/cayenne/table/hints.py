"""Who may have help during play."""

from cayenne.refusals import Conflict, Forbidden
from cayenne.rules import Seat, View
from cayenne.table.table import Table


def view_for_memory(table: Table, seat: Seat) -> View:
    if not table.hints:
        raise Forbidden("hint.off")
    if (view := table.view_of(seat)) is None:
        raise Conflict("table.seat_open" if table.started is None else "table.next_deal")
    return view


def view_for_hint(table: Table, seat: Seat) -> View:
    view = view_for_memory(table, seat)
    if reason := table.why_wait(seat):
        raise Conflict(reason.code, **reason.values)
    return view
