"""Today's deals and challenges."""

from cayenne.api.routes.route import Route

ROUTES: tuple[Route, ...] = ()
