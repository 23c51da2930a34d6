"""Reading what has been played at an event's tables."""

from functools import lru_cache
from sqlite3 import Connection

from cayenne.club.event import ClubEvent
from cayenne.club.results import Plays, TablePlay
from cayenne.refusals import NotFound, StoreError
from cayenne.store import events, pads, tables

_TABLES_KEPT = 4096


class EventPlays:
    """Loading an online table replays every card, so its finished deals are remembered."""

    def __init__(self) -> None:
        self._slot = lru_cache(maxsize=_TABLES_KEPT)(_empty_slot)

    def read(self, db: Connection, event: ClubEvent) -> Plays:
        return {
            place: self.at(db, place, online=table.online) for place, _, _, table in event.places()
        }

    def at(self, db: Connection, place: str, *, online: bool) -> TablePlay:
        try:
            if not online:
                return TablePlay.on_pad(pads.load(db, place).pad.rubbers[0])
            slot = self._slot(place, events.deals_finished_at(db, place))
            if not slot:
                rubber = tables.load(db, place).rubber
                results = tuple(scored.result for scored in rubber.finished)
                outcomes = tuple(result.outcome for result in results)
                slot.append(TablePlay(outcomes, results, rubber.deals[0].dealer))
            return slot[0]
        except (NotFound, StoreError) as trouble:
            # One damaged table must not stop the evening.
            return TablePlay(snag=trouble.reason)


def _empty_slot(table_id: str, finished_deals: int | None) -> list[TablePlay]:
    return []
