"""The view of a table: the one way out to its readers, for replies and pushes alike."""

from collections.abc import Collection, Hashable, Set
from functools import lru_cache
from weakref import WeakKeyDictionary

from cayenne.app.live.table import LiveTable
from cayenne.app.models.common import Model
from cayenne.app.models.events import Said
from cayenne.app.models.table_replies import EventsPart, TableView
from cayenne.app.views import own, public
from cayenne.app.views.events import events_since
from cayenne.app.visit import Visit
from cayenne.rules import Reason, Seat
from cayenne.table.phrases import Phrase
from cayenne.table.table import Table

Heard = Collection[tuple[Seat, Phrase]]


def table_view(visit: Visit, since: int | None = None, heard: Heard = ()) -> TableView:
    table, stint = visit.table, visit.left
    seat, away = (None, frozenset[Seat]()) if stint else (visit.seat, visit.away)
    if seat is None:
        yours = own.leavers_part(table, stint.seat) if stint else own.watchers_part(table)
    else:
        yours = own.players_part(table, seat, away, visit.live.presence.can_say(seat))
    return TableView(
        **vars(public.rubber_part(table, away)),
        **vars(public.turn_part(table)),
        **vars(yours),
        **vars(own.choice_part(table, seat)),
        **vars(_events_part(table, since, heard)),
    )


def table_json(visit: Visit, since: int | None = None, heard: Heard = ()) -> str:
    """`table_view` as JSON, joined from parts that are written once.

    A move is followed by five views or more, and leaves most of each as it was.
    """
    if visit.left:
        return table_view(visit, since).model_dump_json()
    live, seat = visit.live, visit.seat
    written = _written.get(live)
    if written is None or not written.holds_for(live.table, visit.away):
        written = _written[live] = _Written(live.table, visit.away)
    written.move_to(live.table)
    yours = written.own(seat, seat is not None and live.presence.can_say(seat))
    parts = written.rubber, written.turn, yours, written.choices(seat), written.events(since, heard)
    return "{" + ",".join(parts) + "}"


class _Written:
    """The parts of a table's views, for as long as its `RubberPart` stays the same.

    They are kept as text, which the garbage collector need not look through.
    """

    def __init__(self, table: Table, away: Set[Seat]) -> None:
        self.rubber = _fields(public.rubber_part(table, away))
        self._away = away
        self._own: dict[Seat | None, tuple[Hashable, str]] = {}
        self._start(table)

    def holds_for(self, table: Table, away: Set[Seat]) -> bool:
        return away == self._away and public.same_rubber_part(self._table, table)

    def move_to(self, table: Table) -> None:
        if table is not self._table:
            self._start(table)

    def _start(self, table: Table) -> None:
        self._table = table
        self.turn = _fields(public.turn_part(table))
        self._basis = own.basis(table)
        self._choices = ""
        self._events: tuple[int | None, str] = (None, "")

    def own(self, seat: Seat | None, can_say: bool) -> str:
        table = self._table
        basis = self._basis, seat and table.rubber.deal.held_mask(seat), can_say
        last, text = self._own.get(seat, (None, ""))
        if basis != last:
            text = _fields(
                own.watchers_part(table)
                if seat is None
                else own.players_part(table, seat, self._away, can_say)
            )
            self._own[seat] = basis, text
        return text

    def choices(self, seat: Seat | None) -> str:
        if seat is None:
            return _waiting(None)
        if reason := self._table.why_wait(seat):
            return _waiting(reason)
        self._choices = self._choices or _fields(own.choice_part(self._table, seat))
        return self._choices

    def events(self, since: int | None, heard: Heard) -> str:
        if heard:
            return _fields(_events_part(self._table, since, heard))
        if since is None:
            return '"events":[]'
        if since != self._events[0]:
            self._events = since, _fields(_events_part(self._table, since))
        return self._events[1]


_written: WeakKeyDictionary[LiveTable, _Written] = WeakKeyDictionary()


def _fields(part: Model) -> str:
    """Its JSON without the braces."""
    return part.model_dump_json()[1:-1]


@lru_cache(64)
def _waiting(reason: Reason | None) -> str:
    return _fields(own.waiting_part(reason))


def _events_part(table: Table, since: int | None, heard: Heard = ()) -> EventsPart:
    said = [Said(version=table.version, seat=by, phrase=phrase) for by, phrase in heard]
    return EventsPart(events=[*(() if since is None else events_since(table, since)), *said])
