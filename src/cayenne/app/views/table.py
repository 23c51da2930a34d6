"""The view of a table: the one way out to its readers, for replies and pushes alike."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from cayenne.app.live.table import LiveTable
from cayenne.app.models.events import Event, Said
from cayenne.app.models.table_replies import OwnPart, RubberPart, TableView, TurnPart
from cayenne.app.views import own, public
from cayenne.app.views.events import events_since
from cayenne.app.visit import Visit
from cayenne.rules import Seat
from cayenne.table.phrases import Phrase
from cayenne.table.table import Table


@dataclass(slots=True)
class _Parts:
    """A move is followed by five views or more, so what they share is worked out once."""

    table: Table
    away: frozenset[Seat]
    rubber: RubberPart
    turn: TurnPart
    #: By seat, and by whether it may still speak, which changes with no new version.
    own: dict[tuple[Seat | None, bool], OwnPart] = field(default_factory=dict)
    since: int | None = None
    events: list[Event] = field(default_factory=list)


_latest: WeakKeyDictionary[LiveTable, _Parts] = WeakKeyDictionary()


def table_view(
    visit: Visit, since: int | None = None, heard: Iterable[tuple[Seat, Phrase]] = ()
) -> TableView:
    if stint := visit.left:
        return _leavers_view(visit.table, stint.seat, since)
    table, seat, parts = visit.table, visit.seat, _parts_of(visit.live)
    can_say = seat is not None and visit.live.presence.can_say(seat)
    if (seat, can_say) not in parts.own:
        parts.own[seat, can_say] = (
            own.watchers_part(table)
            if seat is None
            else own.players_part(table, seat, parts.away, can_say)
        )
    if since is not None and since != parts.since:
        parts.since, parts.events = since, events_since(table, since)
    said = [Said(version=table.version, seat=by, phrase=phrase) for by, phrase in heard]
    return TableView(
        **vars(parts.rubber),
        **vars(parts.turn),
        **vars(parts.own[seat, can_say]),
        events=[*(() if since is None else parts.events), *said],
    )


def _leavers_view(table: Table, seat: Seat, since: int | None) -> TableView:
    return TableView(
        **vars(public.rubber_part(table, frozenset())),
        **vars(public.turn_part(table)),
        **vars(own.leavers_part(table, seat)),
        events=[] if since is None else events_since(table, since),
    )


def _parts_of(live: LiveTable) -> _Parts:
    last, table, away = _latest.get(live), live.table, live.presence.away
    if last and last.table is table and last.away == away:
        return last
    if last and last.away == away and public.same_rubber_part(last.table, table):
        rubber = last.rubber
    else:
        rubber = public.rubber_part(table, away)
    parts = _latest[live] = _Parts(table, away, rubber, public.turn_part(table))
    return parts
