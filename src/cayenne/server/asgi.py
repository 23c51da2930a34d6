"""The web application: the routes, the socket and the pages, behind the guard."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from cayenne.api.routes import ROUTES
from cayenne.app.application import App
from cayenne.app.requests.about import version
from cayenne.server import endpoints, problems, sockets
from cayenne.server.guard import Guard
from cayenne.server.neighbours import keeping_in_touch
from cayenne.server.throttle import Throttle
from cayenne.web import STATIC
from cayenne.web.preview import PICTURE, preview_tags

# Not every Python's own list has these.
_NEWER_TYPES = {".js": "text/javascript", ".webp": "image/webp"}


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    tables: int = Field(description="In memory.")
    connections: int
    warming_up: bool = Field(description="While it is, `club` and `expert` wait to move.")


def create_asgi(app: App, public_url: str | None = None) -> ASGIApp:
    """`public_url` is where a proxy shows the server."""
    throttle = Throttle(app.limits)
    api = _compressing_catalogues(create_api(app, throttle))
    return Guard(api, app.limits, throttle, public_url)


def _compressing_catalogues(api: ASGIApp) -> ASGIApp:
    """A catalogue is most of a first paint. Other replies are small, and may hold secrets."""
    compressing = GZipMiddleware(api, compresslevel=4)

    async def either(scope: Scope, receive: Receive, send: Send) -> None:
        is_catalogue = scope.get("path", "").startswith("/api/catalogue/")
        await (compressing if is_catalogue else api)(scope, receive, send)

    return either


def create_api(app: App, throttle: Throttle) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        app.thinker.prepare(app.default_level)
        async with app.running(), keeping_in_touch(app):
            yield

    api = FastAPI(
        title="Cayenne",
        version=version(),
        lifespan=lifespan,
        responses=problems.RESPONSES,
        redirect_slashes=False,
        # Their pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    api.state.app = app
    problems.answer_with_problems(api)
    for route in ROUTES:
        endpoints.add_route(api, route, app, throttle)
    sockets.add_socket(api, app, throttle)

    @api.get("/api/health", tags=["about"])
    async def health() -> Health:
        """200 while the server is up and can write to its store."""
        await app.storage.write(app.storage.store.check_writable)
        return Health(
            tables=len(app.tables.by_id),
            connections=throttle.connections,
            warming_up=app.thinker.is_warming_up,
        )

    # Windows's registry may name other types, and browsers would refuse the scripts and styles.
    for suffix, media_type in (mimetypes.MimeTypes().types_map[True] | _NEWER_TYPES).items():
        mimetypes.add_type(media_type, suffix)
    api.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC)))
    index = _index_page(app.share_url)
    api.add_route("/", lambda _: HTMLResponse(index), include_in_schema=False)
    return api


def _index_page(share_url: str | None) -> str:
    tags = preview_tags("home.tagline", f"{share_url or '.'}/static/{PICTURE}")
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    return page.replace("<title>", "\n    ".join([*tags, "<title>"]))
