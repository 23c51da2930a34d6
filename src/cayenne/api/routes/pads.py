"""Score pads and their sheets."""

from cayenne.api.routes.route import ANY_FILE, SLOW, Route
from cayenne.app.requests import pad_files, pads

ROUTES = (
    Route("GET", "/scoring-tables", pads.scoring_tables),
    Route("POST", "/pads", pads.make_pad, creates=True),
    Route("GET", "/pads", pads.list_pads),
    Route("GET", "/pads/{id}", pads.read_pad),
    Route("POST", "/pads/{id}/edits", pads.edit_pad),
    Route("DELETE", "/pads/{id}", pads.delete_pad),
    Route(
        "GET",
        "/pads/{id}/sheet",
        pad_files.export_pad,
        cost=SLOW,
        gives=tuple(pad_files.MEDIA_TYPES.values()),
    ),
    Route("POST", "/sheets", pad_files.import_sheet, creates=True, takes=ANY_FILE),
)
