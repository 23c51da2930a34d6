"""Help during play."""

from cayenne.api.routes.route import TABLE, Route
from cayenne.app.requests import hints

ROUTES = (
    Route("GET", f"{TABLE}/hint", hints.hint),
    Route("GET", f"{TABLE}/memory", hints.memory_aid),
)
