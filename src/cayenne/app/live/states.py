"""A pad or an evening as it travels, which is as in a backup."""

from sqlite3 import Connection

from cayenne.app.application import App
from cayenne.app.backup import evenings as saved_evenings
from cayenne.app.backup import pads as saved_pads
from cayenne.app.backup.evenings import CheckedEvening
from cayenne.app.backup.lines import SavedEvening, SavedPad
from cayenne.app.backup.pads import CheckedPad
from cayenne.app.live.messages import LiveState
from cayenne.rules import ParseError
from cayenne.store import evenings, pads
from cayenne.store.copies import lineages, live
from cayenne.store.copies.lineages import Lineage
from cayenne.store.copies.live import Thing


def state_of(app: App, db: Connection, thing: Thing, device_id: str) -> LiveState:
    saved: SavedPad | SavedEvening
    if thing.kind == "pad":
        saved = saved_pads.save(db, pads.load(db, thing.id))
    else:
        stored = evenings.load(db, thing.id)
        # A server keeps a round's boards from the organiser. Their own device cannot.
        saved, _ = saved_evenings.save(app, db, stored, with_round_under_way=not app.is_server)
    return LiveState(id=device_id, mark=live.mark_of(db, thing), saved=saved)


def lineage_of(db: Connection, thing: Thing) -> Lineage:
    return lineages.of(db, thing.kind, thing.id, _last_change(db, thing))


def count_as_changed(db: Connection, thing: Thing, now: float) -> None:
    """From now on no other state replaces this one, unless it holds all that this one does."""
    own = Lineage.starting(lineages.digest(thing.id), now).including(lineage_of(db, thing))
    lineages.note(db, thing.kind, thing.id, _last_change(db, thing), own)


def _last_change(db: Connection, thing: Thing) -> float:
    if thing.kind == "pad":
        return pads.load(db, thing.id).updated
    return evenings.last_change(db, evenings.load(db, thing.id))


def checked(app: App, saved: SavedPad | SavedEvening) -> CheckedPad | CheckedEvening:
    try:
        return CheckedPad.of(saved) if saved.kind == "pad" else CheckedEvening.of(app, saved)
    except (ValueError, OverflowError):
        raise ParseError("live.damaged") from None
