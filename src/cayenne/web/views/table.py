"""The view of a table: the one way out to clients, for replies and pushes alike."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from fastapi import Response

from cayenne.rules import Call, Reason, Seat, View, multiplier
from cayenne.rules.prospects import tricks_for_game
from cayenne.table import consent, making, seating
from cayenne.table.phrases import PHRASES, Phrase
from cayenne.table.room import Room
from cayenne.table.table import Table, watch_id_of
from cayenne.web.depends import Visit
from cayenne.web.models.common import Worded
from cayenne.web.models.events import Event, Said
from cayenne.web.models.replies import Choice, Offers, TableView
from cayenne.web.views.deals import spelt
from cayenne.web.views.events import events_since
from cayenne.web.views.public import public_fields


@dataclass(slots=True)
class _Scene:
    """The public part of one moment, worked out once for all its readers."""

    table: Table
    away: frozenset[Seat]
    fields: dict[str, Any]
    since: int | None = None
    events: list[Event] = field(default_factory=list)


_scenes: WeakKeyDictionary[Room, _Scene] = WeakKeyDictionary()


def reply(visit: Visit, since: int | None = None) -> Response:
    # Serialising here spares FastAPI validating what was just built.
    return Response(table_view(visit, since).model_dump_json(), media_type="application/json")


def table_view(
    visit: Visit, since: int | None, heard: Iterable[tuple[Seat, Phrase]] = ()
) -> TableView:
    room, table, seat = visit.room, visit.table, visit.seat
    scene = _scenes.get(room)
    if scene is None or scene.table is not table or scene.away != room.away:
        scene = _scenes[room] = _Scene(table, room.away, public_fields(table, room.away))
    if since is not None and since != scene.since:
        scene.since, scene.events = since, events_since(table, since)
    events = [] if since is None else list(scene.events)
    events += [Said(version=table.version, seat=by, phrase=phrase) for by, phrase in heard]
    own = _watchers_fields(table) if seat is None else _players_fields(room, seat)
    return TableView(**scene.fields | own, events=events)


def _no_cards() -> dict[str, Any]:
    return {"hand": [], "legal": [], "why_not": None, "choices": []}


def _watchers_fields(table: Table) -> dict[str, Any]:
    ids = {"id": table.watch_id, "rematch": table.rematch and watch_id_of(table.rematch)}
    return _no_cards() | ids | {"seat": None, "offers": Offers()}


def _players_fields(room: Room, seat: Seat) -> dict[str, Any]:
    table = room.table
    fields = _no_cards() | {"seat": seat, "offers": _offers(room, seat)}
    if table.started is None:
        return fields
    view, why_not = table.rubber.view(seat), table.why_wait(seat)
    fields["hand"] = spelt(view.hand)
    if why_not is None:
        legal = view.legal_actions()
        fields["legal"] = spelt(legal)
        fields["choices"] = [_choice(view, call) for call in legal if isinstance(call, Call)]
        why_not = _why_unplayable(view)
    fields["why_not"] = why_not and Worded.of(why_not)
    return fields


def _why_unplayable(view: View) -> Reason | None:
    if view.trick is None:
        return Reason("illegal.declare_first")
    if len(view.legal_actions()) < len(view.hand):
        return Reason.of("illegal.follow_suit", suit=view.trick.led)
    return None


def _choice(view: View, call: Call) -> Choice:
    if call is Call.BRIDGE or view.score is None:
        return Choice(call=call, multiplier=None, honours=0, tricks_for_game=None)
    honours = sum(card.is_honour(call.trumps) for card in view.hand)
    points = view.score.points_of(view.seat.side)
    return Choice(
        call=call,
        multiplier=multiplier(call, view.cayenne),
        honours=honours,
        tricks_for_game=tricks_for_game(points, call, view.cayenne, view.rules, honours),
    )


def _offers(room: Room, seat: Seat) -> Offers:
    table, away = room.table, room.away
    return Offers(
        undo=consent.can_ask(table, seat, "undo"),
        skip=consent.can_ask(table, seat, "skip"),
        answer=table.proposal is not None and seat in consent.waiting_for(table, table.proposal),
        rematch=making.can_rematch(table),
        take_back=table.people[seat].stand_in is not None,
        phrases=list(PHRASES) if room.can_say(seat) else [],
        stand_in=seating.seats_for_stand_in(table, seat, away),
        free=seating.seats_to_free(table, seat),
        fill=seating.seats_to_fill(table, seat, away),
        move=seating.seats_to_move_to(table),
    )
