"""Club evenings."""

from cayenne.api.routes.route import Route

ROUTES: tuple[Route, ...] = ()
