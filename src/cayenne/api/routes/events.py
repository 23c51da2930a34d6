"""Club evenings."""

from cayenne.api.routes.route import SLOW, Route
from cayenne.app.requests import club, club_results, club_seats, pad_files

EVENT = "/events/{id}"
_SHEETS = tuple(pad_files.MEDIA_TYPES.values())

ROUTES = (
    Route("GET", EVENT, club.read_event),
    Route("POST", "/rosters", club.read_roster, cost=SLOW // 10),
    Route("POST", "/events", club.make_event, creates=True, cost=SLOW),
    Route("GET", "/events", club.list_events),
    Route("POST", f"{EVENT}/edits", club.edit_event, cost=SLOW // 5),
    Route("DELETE", EVENT, club.delete_event),
    Route("POST", f"{EVENT}/players/{{player}}/seat", club_seats.take_event_seat),
    Route("POST", f"{EVENT}/rounds/{{round}}/hands", club.hand_records),
    Route("GET", f"{EVENT}/sheet", club_results.export_event, cost=SLOW, gives=_SHEETS),
    Route("GET", f"{EVENT}/season", club_results.read_season, cost=SLOW // 5),
    Route("GET", f"{EVENT}/season/sheet", club_results.export_season, cost=SLOW, gives=_SHEETS),
)
