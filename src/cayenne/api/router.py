"""From a request to its route's function, with its arguments checked. Both hosts answer by it."""

import inspect
import json
import logging
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, get_args
from urllib.parse import parse_qsl, unquote

from pydantic import TypeAdapter, ValidationError

from cayenne.api import responses
from cayenne.api.credentials import checked_key, required_token
from cayenne.api.responses import Response
from cayenne.api.routes import ROUTES, Route
from cayenne.app.application import App
from cayenne.app.models.common import Body
from cayenne.refusals import NotFound
from cayenne.rules import CayenneError, Reason

_MISSING = "Field required"

log = logging.getLogger("cayenne")


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    #: What follows `/api`, with any query.
    address: str
    token: str | None = field(default=None, repr=False)
    key: str | None = field(default=None, repr=False)
    body: bytes = b""
    #: Whether the body says that it is JSON. A form on another site cannot.
    is_json: bool = True


class _Parameter(NamedTuple):
    name: str
    annotation: Any
    default: Any
    body: type[Body] | None

    @property
    def is_required(self) -> bool:
        return self.default is inspect.Parameter.empty


def match(pattern: str, path: str) -> dict[str, str] | None:
    """The `{named}` parts of a path that fits a route's."""
    wanted, given = pattern.split("/"), path.split("/")
    if len(wanted) != len(given):
        return None
    named = {}
    for part, text in zip(wanted, map(unquote, given), strict=True):
        if part.startswith("{") and text:
            named[part.strip("{}")] = text
        elif part != text:
            return None
    return named


def routes_at(address: str) -> Iterator[tuple[Route, dict[str, str]]]:
    """Whatever their methods, each with the `{named}` parts of the path."""
    path = address.partition("?")[0]
    for route in ROUTES:
        if (named := match(route.path, path)) is not None:
            yield route, named


def find(request: Request) -> tuple[Route, dict[str, str]]:
    for route, named in routes_at(request.address):
        if route.method == request.method:
            return route, named
    raise NotFound("http.not_found")


async def call(app: App, request: Request, route: Route, named: Mapping[str, str]) -> Response:
    query = request.address.partition("?")[2]
    texts = {
        "path": named,
        "query": dict(parse_qsl(query, keep_blank_values=True)) if query else {},
    }
    arguments = {
        parameter.name: await _argument(app, request, route, texts, parameter)
        for parameter in _parameters(route.function)
    }
    if route.as_json:
        return Response(200, (await route.as_json(**arguments)).encode())
    return responses.reply(await route.function(**arguments))


def failure(request: Request, error: Exception) -> Response:
    """A refusal, or else a fault of ours, which is logged."""
    if isinstance(error, CayenneError):
        return responses.refusal(error)
    log.error("%s failed", request.method, exc_info=error)
    return responses.problem(500, Reason("http.failed"))


@cache
def _parameters(function: Callable[..., Any]) -> list[_Parameter]:
    return [
        _Parameter(one.name, one.annotation, one.default, _body_model(one.annotation))
        for one in inspect.signature(function).parameters.values()
    ]


def _body_model(annotation: Any) -> type[Body] | None:
    kinds = (annotation, *get_args(annotation))
    return next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Body)), None)


async def _argument(
    app: App,
    request: Request,
    route: Route,
    texts: Mapping[str, Mapping[str, str]],
    parameter: _Parameter,
) -> Any:
    """By the rules in `cayenne.api.routes`."""
    name = parameter.name
    match name:
        case "app":
            return app
        case "visit":
            visit = app.visit_to_move if route.moves else app.visit
            return await visit(texts["path"]["id"], required_token(request.token))
        case "key":
            return checked_key(request.key, required=parameter.is_required)
        case "token":
            return request.token
        case "file":
            return request.body
    if parameter.body:
        return _body(parameter.body, request, parameter.is_required)
    for place, found in texts.items():
        if name in found:
            try:
                return _adapter(parameter.annotation).validate_python(found[name])
            except ValidationError as error:
                raise _invalid(error, place, name) from None
    if parameter.is_required:
        raise responses.invalid(f"query.{name}", _MISSING)
    return parameter.default


def _body(model: type[Body], request: Request, is_required: bool) -> Body | None:
    if request.body and not request.is_json:
        # A model may choose to read the bytes all the same.
        try:
            return model.model_validate(request.body)
        except (ValidationError, RecursionError):
            raise CayenneError("http.not_json") from None
    try:
        given = json.loads(request.body) if request.body else None
    except (ValueError, RecursionError):
        raise responses.invalid("body", "JSON decode error") from None
    if given is None and is_required:
        raise responses.invalid("body", _MISSING)
    try:
        return None if given is None else model.model_validate(given)
    except ValidationError as error:
        raise _invalid(error, "body") from None


def _invalid(error: ValidationError, *place: str) -> CayenneError:
    first = error.errors()[0]
    return responses.invalid(".".join(map(str, (*place, *first["loc"]))), first["msg"])


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)
