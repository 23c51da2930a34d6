"""An organiser's event, going into a backup and coming out of one.

Every table comes back as a pad with the deals that it had finished, whether or not it was online.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from sqlite3 import Connection

from cayenne.app.application import App
from cayenne.app.backup.lines import SavedEvent, SavedPlay
from cayenne.app.club import places
from cayenne.app.models.backup import Restoration
from cayenne.club import planning, results, table_pads
from cayenne.club.event import ClubEvent, EventRound
from cayenne.club.results import Plays, TablePlay
from cayenne.pad.pad import Pad
from cayenne.store import events, pad_json
from cayenne.store.events import StoredEvent
from cayenne.table import keys


def save(app: App, db: Connection, stored: StoredEvent) -> SavedEvent:
    plays = app.event_plays.read(db, stored.event)
    event = _without_secrets(stored.event, plays)
    return SavedEvent(
        id=stored.id,
        created=stored.created,
        updated=events.last_change(db, stored),
        event=_portable(event),
        plays=[_saved_play(plays[place]) for place, *_ in event.places()],
    )


def _saved_play(play: TablePlay) -> SavedPlay:
    deals = [(one.cayenne, one.contract, one.tricks, one.honours) for one in play.outcomes]
    return SavedPlay(first_dealer=play.first_dealer, deals=deals)


def _without_secrets(event: ClubEvent, plays: Plays) -> ClubEvent:
    """Boards that the organiser may not see yet give way to others, in a round yet to start."""
    for round in event.rounds:
        if round.boards and not round.boards.seen and not results.is_over(event, round, plays):
            event = event.with_round(replace(round, boards=planning.new_boards(round.boards.first)))
            event = replace(event, started=min(event.started, round.number - 1))
    return event


def _portable(event: ClubEvent) -> ClubEvent:
    """With nothing that belongs to one store: no ids of pads or tables, and no devices."""

    def bare(round: EventRound) -> EventRound:
        is_planned = round.number > event.started
        tables = (
            replace(table, online=table.online and is_planned, place=None, was_online=False)
            for table in round.tables
        )
        return replace(round, tables=tuple(tables))

    roster = tuple(replace(member, device=None) for member in event.roster)
    return replace(event, roster=roster, rounds=tuple(map(bare, event.rounds)))


@dataclass(frozen=True, slots=True)
class CheckedEvent:
    app: App
    saved: SavedEvent
    event: ClubEvent
    plays: Plays

    @classmethod
    def of(cls, app: App, saved: SavedEvent) -> "CheckedEvent":
        """Raises `ValueError` if no event could have come to it."""
        saved.event.check()
        event = _portable(saved.event)
        if event.settings.bots not in (None, *app.thinker.levels):
            event = replace(event, settings=replace(event.settings, bots=app.default_level))
        for round in event.played:
            tables = tuple(replace(table, place=keys.new_id()) for table in round.tables)
            event = event.with_round(replace(round, tables=tables))
        plays = {}
        for (place, round, *_), play in zip(event.places(), saved.plays, strict=True):
            outcomes = tuple(pad_json.stored_outcome(*deal) for deal in play.deals)
            rubber = table_pads.rubber_for(round, outcomes, play.first_dealer)
            table_pads.checked_change(Pad((replace(rubber, outcomes=()),)), Pad((rubber,)))
            plays[place] = TablePlay.on_pad(rubber)
        return cls(app, saved, event, plays)

    def restore(self, db: Connection, key: str) -> Restoration:
        """A copy that is further on replaces the other. Two that have parted are both kept."""
        saved, own = self.saved, set(_facts(self.event, self.plays))
        event_id, version = keys.new_id(), 0
        for copy in events.created_at(db, key, saved.created):
            theirs = set(_facts(copy.event, self.app.event_plays.read(db, copy.event)))
            is_older = saved.updated <= events.last_change(db, copy)
            if is_older and (copy.id == saved.id or own <= theirs):
                return "unchanged"
            if not is_older and theirs <= own and not version:
                # With the same id it has the same links.
                event_id, version = copy.id, copy.version
        if version:
            places.delete(self.app, db, events.load(db, event_id))
        stored = events.new(event_id, self.event, key, saved.updated)
        stored = replace(stored, created=saved.created, version=version + 1)
        events.insert(db, stored)
        places.open_new(self.app, db, stored, events.token_of(event_id, key), self.plays, set())
        return "updated" if version else "added"


def _facts(event: ClubEvent, plays: Plays) -> Iterator[object]:
    """What would be missed if it were lost: who came, who sat where, and what they scored."""
    yield from (member.name for member in event.roster)
    for place, round, number, table in event.places():
        yield round.number, number, table.seats
        if table.entered:
            yield round.number, number, table.entered
        yield from ((round.number, number, *deal) for deal in enumerate(plays[place].outcomes))
