"""Events. An event's id lets anyone read it; its token, or its maker's key, lets them run it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from cayenne.app.application import App
from cayenne.app.club import changes, places
from cayenne.app.club.access import OpenedEvent, open_event
from cayenne.app.models.club_replies import EventList, EventView, HandRecords, RosterRead
from cayenne.app.models.club_requests import ChangeSettings, EventEdit, NewEvent, PastedRoster
from cayenne.app.models.common import Offset, Worded
from cayenne.app.quotas import caller
from cayenne.app.views import club as views
from cayenne.club import boards, pasted, planning, results
from cayenne.club.event import ClubEvent, Settings
from cayenne.refusals import Stale, TooMany
from cayenne.store import events
from cayenne.table import keys

_PAGE = 20


async def read_roster(app: App, roster: PastedRoster) -> RosterRead:
    """The names in some pasted text. Nothing is stored."""
    read = await app.thinker.convert(lambda: pasted.read_names(roster.text, pairs=roster.pairs))
    return RosterRead(names=read.names, notes=[Worded.of(note) for note in read.notes])


async def make_event(app: App, key: str, new: NewEvent) -> EventView:
    """Make an event and plan its rounds. Its organiser is on the roster only if named there."""
    app.check_level(new.settings.bots)
    settings = new.settings.over(Settings())
    event = await app.thinker.convert(lambda: planning.new_event(settings, new.names))
    event_id = keys.derive(key, f"new event {new.id}")[:24] if new.id else keys.new_id()
    maker = caller.get()

    def write(db: Connection) -> None:
        if events.stamp(db, event_id) is None:
            if not app.new_events.take(maker, app.clock.monotonic()):
                raise TooMany("limit.events", most=app.limits.events_per_day)
            events.insert(db, events.new(event_id, event, key, app.clock.now()))

    await app.storage.write(write)
    return await _view(app, event_id, None, key)


async def list_events(app: App, key: str, offset: Offset = 0) -> EventList:
    """The events that a player key made, the latest first."""

    def read(db: Connection) -> EventList:
        ids = events.ids_made_by(db, key, _PAGE + 1, offset)
        found = [views.event_summary(stored) for stored in events.load_sound(db, ids[:_PAGE])]
        return EventList(events=found, more=len(ids) > _PAGE)

    return await app.storage.read(read)


async def read_event(
    app: App, id: str, token: str | None = None, key: str | None = None, since: str | None = None
) -> EventView | None:
    """The event, or nothing while its stamp is still `since`. Ask now and then to follow it."""
    if since and since == await app.storage.look_up(lambda db: events.stamp(db, id)):
        return None
    return await _view(app, id, token, key)


async def _view(app: App, event_id: str, token: str | None, key: str | None) -> EventView:
    opened = await open_event(app, event_id, token, key)
    return await app.thinker.convert(lambda: views.event_view(opened))


async def edit_event(
    app: App, id: str, edit: EventEdit, token: str | None = None, key: str | None = None
) -> EventView:
    """For the organiser. A change to who is there plans the rounds to come again."""
    if isinstance(edit.change, ChangeSettings):
        app.check_level(edit.change.settings.bots)

    def change(opened: OpenedEvent) -> ClubEvent:
        return changes.apply(edit.change, opened.event, opened.plays)

    await _change(app, id, token, key, change, edit.id)
    return await _view(app, id, token, key)


async def _change(
    app: App,
    event_id: str,
    token: str | None,
    key: str | None,
    change: Callable[[OpenedEvent], ClubEvent],
    edit_id: str | None = None,
) -> ClubEvent:
    """Planning is too slow for a transaction, so it is redone if the event changed meanwhile."""
    while True:
        opened = await open_event(app, event_id, token, key)
        organisers = opened.require_organiser()
        if edit_id in opened.stored.edits:
            return opened.event
        new = await app.thinker.convert(partial(change, opened))
        if new == opened.event and not edit_id:
            return new
        with suppress(Stale):
            await app.storage.write(
                partial(
                    places.save, app, old=opened.stored, new=new, token=organisers, edit_id=edit_id
                )
            )
            return new


async def delete_event(app: App, id: str, token: str | None = None, key: str | None = None) -> None:
    """With its pads, for good. Players keep the deals that they played online."""
    (await open_event(app, id, token, key)).require_organiser()
    await app.storage.write(lambda db: places.delete(app, db, events.load(db, id)))


async def hand_records(
    app: App, id: str, round: int, token: str | None = None, key: str | None = None
) -> HandRecords:
    """For the organiser: a round's boards, to make up real cards from or once it is over."""

    def change(opened: OpenedEvent) -> ClubEvent:
        event, wanted = opened.event, opened.event.round(round)
        if wanted.boards and results.is_over(event, wanted, opened.plays):
            return event
        return boards.show_hands(event, round, {opened.stored.key_digest, keys.digest(key or "")})

    return views.hand_records((await _change(app, id, token, key, change)).round(round))
