"""Keeping an event's pads and online tables in step with it, inside the caller's transaction."""

from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection

from cayenne.app.application import App
from cayenne.club import online, table_pads
from cayenne.club.event import ClubEvent, EventTable, Member
from cayenne.club.results import TablePlay
from cayenne.refusals import Stale, StoreError
from cayenne.store import events, pads, tables
from cayenne.store.events import StoredEvent


def save(
    app: App, db: Connection, old: StoredEvent, new: ClubEvent, token: str, edit_id: str | None
) -> None:
    """Raises `Stale`, having written nothing, if the event or a table that goes has changed."""
    events.check_version(db, old)
    kept = {place for place, *_ in new.places()}
    moved: dict[str, TablePlay] = {}
    gone = [entry for entry in old.event.places() if entry[0] not in kept]
    for place, round, number, table in gone:
        play = app.event_plays.at(db, place, online=table.online)
        heir = new.round(round.number).table(number) if round.number <= new.started else None
        if heir and heir.place and not heir.online:
            moved[heir.place] = play
        elif play.outcomes:
            raise Stale("event.stale")
    for place, _, _, table in gone:
        _close(app, db, place, table)
    stored = events.update(db, old, new, app.clock.now(), edit_id)
    before = {place: old.event.names_at(table) for place, _, _, table in old.event.places()}
    open_new(app, db, stored, token, moved, known=set(before))
    is_retitled = new.settings.title != old.event.settings.title
    for place, _, _, table in new.places():
        is_renamed = place in before and (is_retitled or before[place] != new.names_at(table))
        if is_renamed and not table.online:
            _rename(db, place, new, table)
    for member in set(new.roster).difference(old.event.roster):
        _follow_online(db, old.event, new, member, stored.updated)


def _follow_online(
    db: Connection, old: ClubEvent, new: ClubEvent, member: Member, now: float
) -> None:
    """At their online table in the round under way, if they have one."""
    if not (round := new.current) or not (seated := round.seat_of(member.id)):
        return
    if (table := round.table(seated[0])).online and table.place:
        is_released = member.device != old.member(member.id).device
        before = tables.load(db, table.place)
        after = online.reseat(before, seated[1], member.name, is_released=is_released)
        if after is not before:
            tables.update(db, before, after, now)


def _rename(db: Connection, pad_id: str, event: ClubEvent, table: EventTable) -> None:
    pads.rewrite(db, pad_id, lambda pad: table_pads.named(event, table, pad.rubbers[0]))


def open_new(
    app: App,
    db: Connection,
    stored: StoredEvent,
    token: str,
    plays: Mapping[str, TablePlay],
    known: set[str],
) -> None:
    """Make the pads and tables that are not `known`. A pad starts with its entry in `plays`."""
    event, now = stored.event, stored.updated
    for place, round, number, table in event.places():
        if place in known:
            continue
        if table.online:
            level = event.settings.bots or app.default_level
            tables.insert(db, online.new_table(stored.id, event, round, number, level), now)
        else:
            play = plays.get(place, TablePlay())
            rubber = table_pads.rubber_for(round, play.outcomes, play.first_dealer)
            pad = table_pads.named(event, table, rubber)
            pads.create_for_event(db, place, pad, events.table_token(token, number), now)


def delete(app: App, db: Connection, stored: StoredEvent) -> None:
    for place, _, _, table in stored.event.places():
        _close(app, db, place, table)
    events.delete(db, stored.id)


def _close(app: App, db: Connection, place: str, table: EventTable) -> None:
    """An online table where a deal was finished ends there, and stays in its players' histories."""
    if not table.online:
        pads.delete(db, place)
    elif not (events.deals_finished_at(db, place) and events.is_in_a_history(db, place)):
        tables.delete(db, place)
    else:
        # A damaged one cannot be played on anyway.
        with suppress(StoreError):
            if not (playing := tables.load(db, place)).rubber.is_over:
                tables.update(db, playing, online.cut_short(playing), app.clock.now())
