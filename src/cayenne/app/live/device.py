"""The device's part: handing a pad or an evening over, keeping its copy, and taking it back."""

from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from cayenne.app.application import App
from cayenne.app.live.messages import LiveLink, LiveLinks, LiveNews, LiveReceipt, LiveState
from cayenne.app.live.states import checked, count_as_changed, lineage_of, state_of
from cayenne.app.routing import SLOW, PlayerKey, route
from cayenne.club.standings import standings
from cayenne.refusals import NotFound, Stale
from cayenne.rules import ParseError
from cayenne.store import evenings
from cayenne.store.copies import live, origins
from cayenne.store.copies.live import Thing


@route("POST", "/live/offers/{id}", cost=SLOW // 2)
async def offer_live(app: App, key: PlayerKey, id: str) -> LiveState:
    """A pad or an evening of yours, to upload. Deleting it will now delete the server's too."""

    def write(db: Connection) -> LiveState:
        thing = _own(db, key, id)
        live.note_offer(db, key, thing)
        return state_of(app, db, thing, id)

    return await app.storage.write(write)


@route("POST", "/live/links/{id}")
async def link_live(app: App, key: PlayerKey, id: str, receipt: LiveReceipt) -> None:
    """Make it a copy of the server's, which cannot be changed. Refused if it has changed since."""

    def write(db: Connection) -> None:
        if live.mark_of(db, _own(db, key, id)) != receipt.mark:
            raise Stale("live.stale")
        origins.note(db, id, receipt.id)

    await app.storage.write(write)


@route("DELETE", "/live/links/{id}")
async def unlink_live(app: App, key: PlayerKey, id: str) -> None:
    """Carry on with a copy here. The server's no longer changes it."""
    await app.storage.write(lambda db: origins.forget(db, _own(db, key, id).id))


@route("GET", "/live/links", cost=SLOW // 10)
async def live_links(app: App, key: PlayerKey) -> LiveLinks:
    """All that has been offered, to ask the server for news with."""
    return await app.storage.read(partial(_links, app, key))


@route("POST", "/live/copies", cost=SLOW)
async def update_live_copies(app: App, key: PlayerKey, news: LiveNews) -> None:
    """Take in the server's news, except for a copy that was deleted or carried on with."""

    def write(db: Connection) -> None:
        own, server_ids = live.things_of(db, key), origins.server_ids(db, key)
        offered = {thing.id for thing in live.offered(db, key)}
        for state in news.changed:
            if state.id in own and state.id in server_ids:
                _update(app, db, key, own[state.id], server_ids[state.id], state)
        for gone in offered.intersection(news.deleted).difference(own):
            live.forget_offer(db, gone)
            origins.forget(db, gone)
        # These came in a backup of the server's.
        unoffered = {(one.kind, one.created): one for one in own.values() if one.id not in offered}
        for stranger in news.strangers:
            thing = unoffered.get((stranger.kind, stranger.created))
            if thing and stranger.lineage.read().has(lineage_of(db, thing)):
                live.note_offer(db, key, thing)
                origins.note(db, thing.id, stranger.server_id)

    await app.storage.write(write)


def _update(
    app: App, db: Connection, key: str, thing: Thing, server_id: str, state: LiveState
) -> None:
    if state.went_back:
        count_as_changed(db, thing, app.clock.now())
    # One that this version cannot read waits for the next, and does not keep back the rest.
    with suppress(ParseError):
        _, found = checked(app, state.saved).place(db, key, app.clock.now(), only=thing.id)
        if found != thing.id:
            # The old copy has changes that the server lacks, so it stays, as an ordinary one.
            origins.forget(db, thing.id)
            live.forget_offer(db, thing.id)
            live.note_offer(db, key, thing._replace(id=found))
        origins.note(db, found, server_id, state.mark)


def _own(db: Connection, key: str, thing_id: str) -> Thing:
    if thing := live.things_of(db, key).get(thing_id):
        return thing
    raise NotFound("live.unknown")


def _links(app: App, key: str, db: Connection) -> LiveLinks:
    own = live.things_of(db, key)
    linked = {origin.id: origin for origin in origins.of_player(db, key)}
    links = []
    for offer in live.offered(db, key):
        origin = linked.get(offer.id)
        links.append(
            LiveLink(
                kind=offer.kind,
                id=offer.id,
                created=offer.created,
                season=own[offer.id].season if origin else "",
                server_id=origin.server_id if origin else None,
                mark=origin.mark if origin else "",
                is_deleted=offer.id not in own,
            )
        )
    whole = {link.season for link in links} - {""}
    for thing in own.values():
        if thing.season in whole and thing.id not in linked and _has_a_result(app, db, thing.id):
            whole.remove(thing.season)
    return LiveLinks(links=links, whole_seasons=sorted(whole))


def _has_a_result(app: App, db: Connection, evening_id: str) -> bool:
    return any(
        placing.place
        for stored in evenings.load_sound(db, [evening_id])
        for placing in standings(stored.evening, app.evening_plays.read(db, stored.evening))
    )
