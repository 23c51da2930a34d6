"""A request's address, and the function that answers it.

A function's parameters say what it is given:

    app     the application
    visit   the table that `{id}` names, opened with the bearer token
    key     the player key, which is required unless the parameter has a default
    token   the bearer token, if there is one
    file    the body, as bytes

A `Body` comes from the JSON, and any other parameter from the path or the query.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal

TABLE = "/tables/{id}"
DEAL = f"{TABLE}/deals/{{number}}"
#: Not a request but a stream of views, which `requests.following` gives.
LIVE = f"{TABLE}/live"
# A QR code, a workbook or a backup takes about as long as answering this many requests.
SLOW = 100
ANY_FILE = "application/octet-stream"


@dataclass(frozen=True, slots=True)
class Route:
    method: Literal["GET", "POST", "DELETE"]
    #: What follows `/api`.
    path: str
    function: Callable[..., Awaitable[Any]]
    #: Whether it stores something new or sets the coach to work, which a server rations.
    creates: bool = False
    #: How many requests it counts as, against a server's limit on their rate.
    cost: int = 1
    #: The media types of the file that it takes, or gives.
    takes: str | None = None
    gives: tuple[str, ...] = ()
    #: Whether it stores a move or else catches up with the store, so its visit need not.
    moves: bool = False
    #: For the busiest: the same function, with a quicker way to its reply's JSON.
    as_json: Callable[..., Awaitable[str]] | None = None
