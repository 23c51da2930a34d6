"""What `/openapi.json` says. The page's types are generated from it.

FastAPI writes it from the routes' signatures, and answers no request.
"""

import inspect
from collections.abc import Callable
from functools import cache
from types import NoneType
from typing import Annotated, Any, get_args

from fastapi import Depends, FastAPI, Header, Response
from fastapi.security import HTTPBearer

from cayenne.api.responses import BAD_INPUT, NO_CONTENT, STATUSES
from cayenne.api.routes import ROUTES, Route
from cayenne.app.models.common import File, FileProblem, Problem
from cayenne.app.requests.about import version
from cayenne.server import health
from cayenne.server.endpoints import PREFIX

_BEARER = HTTPBearer(description="A seat's token, its player key, or a watcher's.")
_TABLE_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}


def _key(x_player_key: Annotated[str | None, Header()] = None) -> None:
    """The header that holds a player key."""


_IN_HEADERS: dict[str, Callable[..., Any]] = {"visit": _BEARER, "token": _BEARER, "key": _key}


@cache
def description() -> dict[str, Any]:
    refusals = sorted((*STATUSES.values(), BAD_INPUT))
    api = FastAPI(
        title="Cayenne",
        version=version(),
        responses={status: {"model": Problem} for status in refusals},
    )
    for route in ROUTES:
        signature = inspect.signature(route.function)
        parameters = signature.parameters.values()
        api.add_api_route(
            PREFIX + route.path,
            _taking([_as_sent(one) for one in parameters if one.name not in ("app", "file")]),
            methods=[route.method],
            name=route.function.__name__,
            description=inspect.getdoc(route.function),
            tags=[route.function.__module__.rpartition(".")[2]],
            **_files_and_replies(route, signature),
        )
    api.add_api_route(
        health.PATH,
        _taking([]),
        name="health",
        description=inspect.getdoc(health.health),
        tags=["about"],
        response_model=health.Health,
    )
    return api.openapi()


def _taking(parameters: list[inspect.Parameter]) -> Callable[..., None]:
    def endpoint() -> None:
        """Only its signature is read."""

    endpoint.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    endpoint.__doc__ = None
    return endpoint


def _as_sent(parameter: inspect.Parameter) -> inspect.Parameter:
    if source := _IN_HEADERS.get(parameter.name):
        annotation = Annotated[Any, Depends(source)]
        parameter = parameter.replace(annotation=annotation, default=parameter.empty)
    return parameter.replace(kind=parameter.KEYWORD_ONLY)


def _files_and_replies(route: Route, signature: inspect.Signature) -> dict[str, Any]:
    replies: dict[int, Any] = {}
    extra: dict[str, Any] = {"parameters": [_TABLE_ID]} if "visit" in signature.parameters else {}
    options: dict[str, Any] = {"responses": replies, "openapi_extra": extra}
    returns = signature.return_annotation
    if route.takes:
        schema = (
            {"type": "object"}
            if route.takes == "application/json"
            else {"type": "string", "format": "binary"}
        )
        body = {"required": True, "content": {route.takes: {"schema": schema}}}
        extra["requestBody"] = body
        replies[BAD_INPUT] = {"model": FileProblem}
    if returns is None:
        options["status_code"] = NO_CONTENT
    elif returns is File:
        options["response_class"] = Response
        replies[200] = {"content": {media_type: {} for media_type in route.gives}}
    elif NoneType in get_args(returns):
        options["response_model"] = get_args(returns)[0]
        replies[NO_CONTENT] = {"description": "No change"}
    else:
        options["response_model"] = returns
    return options
