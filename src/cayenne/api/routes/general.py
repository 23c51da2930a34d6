"""Backups, and facts about the host."""

from cayenne.api.routes.route import ANY_FILE, SLOW, Route
from cayenne.app.requests import about, backup

ROUTES = (
    Route("GET", "/backup", backup.back_up, cost=SLOW, gives=(backup.JSON_LINES,)),
    Route("POST", "/backup", backup.restore, creates=True, cost=SLOW, takes=ANY_FILE),
    Route("GET", "/about", about.about),
    Route("GET", "/catalogue/{language}", about.catalogue),
    Route("POST", "/qr", about.qr_code, cost=SLOW, gives=(about.SVG,)),
)
