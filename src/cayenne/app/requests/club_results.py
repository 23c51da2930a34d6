"""An event's results as a file, and the season that it is part of."""

import datetime
from collections.abc import Callable
from sqlite3 import Connection
from typing import Literal, NamedTuple

from cayenne.app.application import App
from cayenne.app.club.access import open_event
from cayenne.app.models.club_replies import SeasonEvening, SeasonStanding, SeasonView
from cayenne.app.models.common import File
from cayenne.app.requests.pad_files import MEDIA_TYPES
from cayenne.club import sheets
from cayenne.club.season import SeasonPlacing, season_standings
from cayenne.club.standings import standings
from cayenne.formats.sheet.grid import Worktable
from cayenne.formats.sheet.write import worktable_to_csv
from cayenne.locales import Language
from cayenne.refusals import NotFound
from cayenne.store import events
from cayenne.store.events import StoredEvent

Format = Literal["csv", "xlsx"]
_PARTS = {
    "standings": sheets.standings_sheet,
    "results": sheets.results_sheet,
    "boards": sheets.boards_sheet,
}


class _Season(NamedTuple):
    asked: StoredEvent
    #: Those with a result, in the order of their dates.
    evenings: list[StoredEvent]
    placings: list[SeasonPlacing]


async def export_event(
    app: App,
    id: str,
    format: Format = "csv",
    language: Language = "en",
    part: Literal["standings", "results", "boards"] = "standings",
) -> File:
    """A workbook has every part, and a CSV file one."""
    opened = await open_event(app, id, None, None)
    every = [name for name in _PARTS if name != "boards" or opened.event.settings.duplicate]
    parts, name = ([part], part) if format == "csv" else (every, "event")
    return await _file(
        app,
        lambda: [_PARTS[one](opened.event, opened.plays, language) for one in parts],
        format,
        name,
    )


async def read_season(app: App, id: str, key: str | None = None) -> SeasonView:
    """All the events that this one's organiser has put in its season, added up."""
    asked, evenings, placings = await app.storage.read(lambda db: _season(app, db, id))
    is_organiser = asked.organisers_token([key]) is not None
    return SeasonView(
        name=asked.event.settings.season,
        evenings=[
            SeasonEvening(
                id=one.id if is_organiser else None,
                title=one.event.settings.title,
                date=one.event.settings.date,
            )
            for one in evenings
        ],
        standings=[
            SeasonStanding(
                place=one.place,
                name=one.name,
                points=one.points,
                evenings=one.evenings,
                wins=one.wins,
                by_evening=one.by_evening,
            )
            for one in placings
        ],
    )


async def export_season(
    app: App, id: str, format: Format = "csv", language: Language = "en"
) -> File:
    asked, evenings, placings = await app.storage.read(lambda db: _season(app, db, id))
    name, held = asked.event.settings.season, [one.event for one in evenings]
    return await _file(
        app, lambda: [sheets.season_sheet(name, held, placings, language)], format, "season"
    )


def _season(app: App, db: Connection, event_id: str) -> _Season:
    asked = events.load(db, event_id)
    if not asked.event.settings.season:
        raise NotFound("event.no_season")
    evenings, scored = [], []
    for stored in sorted(events.season_of(db, asked), key=_when):
        placings = standings(stored.event, app.event_plays.read(db, stored.event))
        if any(placing.place for placing in placings):
            evenings.append(stored)
            scored.append((stored.event, placings))
    return _Season(asked, evenings, season_standings(scored))


def _when(stored: StoredEvent) -> tuple[datetime.date, float]:
    made = datetime.datetime.fromtimestamp(stored.created, datetime.UTC).date()
    return stored.event.settings.date or made, stored.created


async def _file(app: App, tables: Callable[[], list[Worktable]], format: Format, name: str) -> File:
    def write() -> bytes:
        if format == "csv":
            return worktable_to_csv(tables()[0])
        # Importing openpyxl is slow, and in a browser it has to be downloaded.
        from cayenne.formats.sheet.write_workbook import to_workbook

        return to_workbook(tables())

    return File(await app.thinker.convert(write), MEDIA_TYPES[format], f"cayenne-{name}.{format}")
