"""Every request's address. The server and the browser's worker both answer from this one list."""

from cayenne.api.routes import duplicate, events, general, hints, learning, pads, reviews, tables
from cayenne.api.routes.route import LIVE, TABLE, Route

__all__ = ["LIVE", "ROUTES", "TABLE", "Route"]

# Routes are tried in order, so the busiest come first.
ROUTES = tuple(
    route
    for topic in (tables, pads, events, hints, reviews, learning, duplicate, general)
    for route in topic.ROUTES
)
