"""Reviews in the store. Each function runs inside a transaction that the caller opens."""

import json
from dataclasses import astuple, replace
from sqlite3 import Connection

from cayenne.bots.options import Option
from cayenne.coach.decisions import Decision
from cayenne.coach.review import Review
from cayenne.engine.solver import Bounds
from cayenne.rules import Call, Seat, parse_action
from cayenne.rules.cards import HAND_SIZE
from cayenne.store import tables
from cayenne.table.table import Table

VERSION = 1


def save(db: Connection, table: Table, number: int, review: Review) -> None:
    """Nothing is saved for a table that was deleted while it was being analysed."""
    if not tables.exists(db, table.id):
        return
    place = (table.id, number, str(review.seat))
    db.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?)", (*place, dumps(review)))
    own = table.own_steps(number, review.seat)
    db.executemany(
        "REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, 0)",
        [
            (*place, decision.step, decision.loss, decision.is_mistake)
            for decision in review.decisions
            if decision.step in own
        ],
    )


def load(db: Connection, table: Table, number: int, seat: Seat) -> Review:
    """The stored review of a finished deal, or a blank one."""
    blank = Review.blank(table.rubber.finished[number - 1], table.rubber.rules, seat)
    query = "SELECT analysis FROM reviews WHERE table_id = ? AND number = ? AND seat = ?"
    row = db.execute(query, (table.id, number, str(seat))).fetchone()
    return blank if row is None else loads(row[0], blank)


def stored_for(db: Connection, table_id: str) -> list[tuple[int, Seat]]:
    """The deals and seats that have a review."""
    query = "SELECT number, seat FROM reviews WHERE table_id = ? ORDER BY number, seat"
    return [(number, Seat(seat)) for number, seat in db.execute(query, (table_id,))]


def dumps(review: Review) -> str:
    """The figures alone. Verdicts and reasons follow from them and from the deal."""
    decisions = [
        {
            "step": decision.step,
            "options": [[str(one.action), *astuple(one)[1:]] for one in decision.options],
            "hindsight": {
                str(action): [tricks.least, tricks.most]
                for action, tricks in (decision.hindsight or {}).items()
            },
        }
        for decision in review.decisions
    ]
    return json.dumps({"version": VERSION, "decisions": decisions}, separators=(",", ":"))


def loads(text: str, blank: Review) -> Review:
    """What cannot be read stays blank, since it can be worked out again."""
    try:
        saved = json.loads(text)
        if saved["version"] != VERSION:
            return blank
        pairs = zip(blank.decisions, saved["decisions"], strict=True)
        decisions = (_filled(one, entry["options"], entry["hindsight"]) for one, entry in pairs)
        return replace(blank, decisions=tuple(decisions))
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return blank


def _filled(decision: Decision, rows: list[list[str]], solved: dict[str, list[int]]) -> Decision:
    options = tuple(Option(parse_action(action), *map(float, rest)) for action, *rest in rows)
    if {option.action for option in options} != set(decision.view.legal_actions()):
        raise ValueError("the options are another decision's")
    hindsight = {parse_action(action): Bounds(*map(int, pair)) for action, pair in solved.items()}
    if hindsight.keys() != set(decision.view.legal_actions()) - {Call.BRIDGE}:
        raise ValueError("the tricks are another decision's")
    if not all(abs(figure) <= HAND_SIZE for one in options for figure in astuple(one)[1:]):
        raise ValueError("a figure is neither a chance nor a count of tricks")
    return replace(decision, options=options, hindsight=hindsight)
