"""The server's part: taking a pad or an evening in, and telling its device what has changed."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from cayenne.app.application import App
from cayenne.app.backup.evenings import CheckedEvening
from cayenne.app.backup.lines import SavedLineage
from cayenne.app.evenings import places
from cayenne.app.live.messages import LiveLinks, LiveNews, LiveReceipt, LiveState, LiveStranger
from cayenne.app.live.states import checked, lineage_of, state_of
from cayenne.app.quotas import caller
from cayenne.app.routing import SLOW, PlayerKey, Token, route
from cayenne.refusals import StoreError, TooMany
from cayenne.store import evenings, pads, seasons
from cayenne.store.copies import live
from cayenne.store.copies.live import Thing
from cayenne.table import keys

#: A reply ends before the state that would take it past this, unless that is its first.
_NEWS_BYTES = 200_000
_MOST_STRANGERS = 500


@route("POST", "/live/uploads", creates=True, cost=SLOW)
async def upload_live(
    app: App, key: PlayerKey, state: LiveState, token: Token | None = None
) -> LiveReceipt:
    """Take in a device's pad or evening, once however often it is sent.

    With the organiser's token of an evening whose season has the same name, it joins that season.
    """
    item, sender = await app.thinker.convert(lambda: checked(app, state.saved)), caller.get()

    def write(db: Connection) -> LiveReceipt:
        if isinstance(item, CheckedEvening):
            joined = seasons.join(db, item.evening, keys.digest(key), token)
            fate, found = replace(item, evening=joined).place(db, key, app.clock.now())
            is_new = fate in ("added", "kept_both")
            if is_new and not app.new_evenings.take(sender, app.clock.monotonic()):
                raise TooMany("limit.events", most=app.limits.events_per_day)
            live.note_whole_season(db, found, "")
        else:
            fate, found = item.place(db, key, app.clock.now())
        return LiveReceipt(id=found, mark=state.mark, kept_both=fate == "kept_both")

    return await app.storage.write(write)


@route("POST", "/live/news", cost=SLOW // 5)
async def live_news(
    app: App, key: PlayerKey, known: LiveLinks, strangers: bool = False
) -> LiveNews:
    """Delete what a device has deleted, and give what has changed since it last asked."""
    await app.storage.write(partial(_follow, app, key, known))
    given: dict[Thing, str] = {}

    def read(db: Connection) -> LiveNews:
        own, size = live.things_of(db, key), 0
        deleted = [link.id for link in known.links if link.is_deleted]
        found = _strangers(db, key, known) if strangers else []
        news = LiveNews(changed=[], more=False, deleted=deleted, strangers=found)
        for link in known.links:
            thing = own.pop(link.server_id or "", None)
            if not thing or live.mark_of(db, thing) == link.mark:
                continue
            # One that is damaged must not keep back the rest.
            with suppress(StoreError):
                state = state_of(app, db, thing, link.id)
                size += len(state.model_dump_json())
                if news.changed and size > _NEWS_BYTES:
                    news.more = True
                    break
                state.went_back = bool(link.mark) and not live.was_given(db, thing, link.mark)
                news.changed.append(state)
                given[thing] = state.mark
        return news

    def note_given(db: Connection) -> None:
        for thing, mark in given.items():
            live.note_given(db, thing, mark)

    news = await app.storage.read(read)
    if given:
        await app.storage.write(note_given)
    return news


def _follow(app: App, key: str, known: LiveLinks, db: Connection) -> None:
    own = live.things_of(db, key)
    linked = {link.server_id for link in known.links}
    named = {(link.kind, link.created) for link in known.links}
    deleted = {(link.kind, link.created) for link in known.links if link.is_deleted}
    lost = {link.season for link in known.links if link.server_id and link.server_id not in own}
    whole = set(known.whole_seasons) - lost
    for thing in own.values():
        if (thing.kind, thing.created) in deleted and thing.id not in linked:
            if thing.kind == "pad":
                pads.delete(db, thing.id)
            else:
                for stored in evenings.load_sound(db, [thing.id]):
                    places.delete(app, db, stored)
        elif thing.kind == "event" and (thing.kind, thing.created) in named:
            is_whole = thing.id in linked and thing.season in whole
            live.note_whole_season(db, thing.id, thing.season if is_whole else "")


def _strangers(db: Connection, key: str, known: LiveLinks) -> list[LiveStranger]:
    named = {(link.kind, link.created) for link in known.links}
    latest = sorted(live.things_of(db, key).values(), key=lambda thing: -thing.created)
    found = []
    for thing in [one for one in latest if (one.kind, one.created) not in named][:_MOST_STRANGERS]:
        with suppress(StoreError):
            lineage = SavedLineage.of(lineage_of(db, thing))
            found.append(
                LiveStranger(
                    kind=thing.kind, server_id=thing.id, created=thing.created, lineage=lineage
                )
            )
    return found
