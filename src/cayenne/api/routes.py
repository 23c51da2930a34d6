"""Every request's address. The server and the browser's worker both answer from this one list.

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

from cayenne.app.requests import (
    about,
    backup,
    deal_files,
    hints,
    history,
    lesson,
    pad_files,
    pads,
    play,
    practice,
    progress,
    reviews,
    seats,
    sharing,
)

TABLE = "/tables/{id}"
DEAL = f"{TABLE}/deals/{{number}}"
#: Not a request but a stream of views, which `requests.following` gives.
LIVE = f"{TABLE}/live"
# A QR code, a workbook or a backup takes about as long as answering this many requests.
_SLOW = 100
_ANY_FILE = "application/octet-stream"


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


# Routes are tried in order, so the busiest come first.
ROUTES = (
    Route("POST", f"{TABLE}/actions", play.act, cost=0),
    Route("GET", TABLE, play.view),
    Route("POST", "/tables", play.make_table, creates=True),
    Route("POST", f"{TABLE}/undo", play.undo),
    Route("POST", f"{TABLE}/skip", play.skip),
    Route("POST", f"{TABLE}/proposal", play.answer_proposal),
    Route("POST", f"{TABLE}/phrases", play.say_phrase),
    Route("POST", f"{TABLE}/rematch", play.rematch, creates=True),
    Route("GET", f"{TABLE}/lobby", seats.lobby),
    Route("POST", f"{TABLE}/seats/{{seat}}", seats.take_seat),
    Route("DELETE", f"{TABLE}/seats/{{seat}}", seats.free_seat),
    Route("POST", f"{TABLE}/seats/{{seat}}/move", seats.move_seat),
    Route("POST", f"{TABLE}/seats/{{seat}}/bot", seats.seat_bot),
    Route("POST", f"{TABLE}/bots", seats.seat_bots),
    Route("POST", f"{TABLE}/seats/{{seat}}/stand-in", seats.stand_in),
    Route("DELETE", f"{TABLE}/seats/{{seat}}/stand-in", seats.take_back),
    Route("GET", f"{TABLE}/links", seats.links),
    Route("GET", "/history", history.history),
    Route("DELETE", TABLE, history.delete_rubber),
    Route("GET", f"{TABLE}/sheet", history.score_sheet),
    Route("GET", DEAL, history.finished_deal),
    Route("GET", f"{TABLE}/record", history.export_record, gives=(history.JSON,)),
    Route("GET", f"{TABLE}/pbn", history.export_pbn, gives=(history.TEXT,)),
    Route("POST", "/records", history.import_record, creates=True, takes=history.JSON),
    Route("POST", "/deals", deal_files.read_deals, cost=_SLOW // 10, takes=_ANY_FILE),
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
        cost=_SLOW,
        gives=tuple(pad_files.MEDIA_TYPES.values()),
    ),
    Route("POST", "/sheets", pad_files.import_sheet, creates=True, takes=_ANY_FILE),
    Route("GET", f"{TABLE}/hint", hints.hint),
    Route("GET", f"{TABLE}/memory", hints.memory_aid),
    Route("POST", "/lessons/{part}", lesson.start_lesson, creates=True),
    Route("GET", f"{TABLE}/lesson", lesson.lesson_note),
    Route("GET", f"{DEAL}/review", reviews.review_deal),
    Route("GET", f"{TABLE}/review", reviews.review_rubber),
    Route("POST", f"{TABLE}/review", reviews.analyse_rubber),
    Route("DELETE", f"{TABLE}/review", reviews.cancel_analysis),
    Route("POST", f"{DEAL}/share", sharing.share_deal, creates=True),
    Route("GET", "/shared/{id}", sharing.shared_deal),
    Route("DELETE", "/shared/{id}", sharing.withdraw_share),
    Route("GET", "/shares", sharing.list_shares),
    Route("POST", "/shared/{id}/practice", sharing.practise_shared, creates=True),
    Route("POST", f"{DEAL}/practice", practice.practise, creates=True),
    Route("POST", f"{DEAL}/comparison", practice.compare, creates=True),
    Route("GET", "/progress", progress.progress),
    Route("GET", "/puzzles", progress.list_puzzles),
    Route("GET", f"{DEAL}/puzzles/{{step}}", progress.puzzle),
    Route("POST", f"{DEAL}/puzzles/{{step}}", progress.attempt_puzzle),
    Route("GET", "/backup", backup.back_up, cost=_SLOW, gives=(backup.JSON_LINES,)),
    Route("POST", "/backup", backup.restore, creates=True, cost=_SLOW, takes=_ANY_FILE),
    Route("GET", "/about", about.about),
    Route("GET", "/catalogue/{language}", about.catalogue),
    Route("POST", "/qr", about.qr_code, cost=_SLOW, gives=(about.SVG,)),
)
