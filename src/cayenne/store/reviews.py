"""Reviews in the store. Each function runs inside a transaction that the caller opens."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, NamedTuple, get_args

from cayenne.bots.thinking.evidence import Option
from cayenne.coach.decisions import Decision
from cayenne.coach.explanation import Appraisal, Merit
from cayenne.coach.ideas import IDEAS
from cayenne.coach.review import Review
from cayenne.engine.solver import Bounds
from cayenne.rules import Call, Reason, Seat, parse_action
from cayenne.rules.cards import HAND_SIZE
from cayenne.store import tables
from cayenne.table.table import Table

VERSION = 1
#: An option is a row: its action, and then these.
_FIGURES = ("win_chance", "error", "tricks", "game_chance")
#: Of the coach's rules. A review with sentences and no "edition" is of the first.
EDITION = 2
#: The first edition could say these falsely, and no samples were stored to check them on. They are
#: left out on reading, and the coach can be asked again. Each begins some sentences' codes.
_WITHDRAWN = tuple(
    """
    why.bridge.weak why.call_for_game why.cash_winner.before_ruff why.cash_winner.long
    why.cash_winner.safest why.cover_honour why.discard_loser.hopeless why.discard_loser.spare
    why.draw_trumps why.establish_suit why.force_high_card why.force_trumps why.give_ruff.shown
    why.give_up_lead.winners why.hold_up.plain why.keep_entry why.keep_exit why.keep_guard
    why.keep_length why.lead_sequence why.make_void why.play_for_game why.safe_lead.small
    why.safe_lead.wait why.second_hand_low why.signal.doubleton why.split_honours
    why.take_early.certain why.third_hand_high.equals why.third_hand_high.force why.unblock
    fault.bare_honour fault.beaten fault.cheap_suit fault.exposes_partner fault.few_trumps
    fault.four_trumps fault.gives_up_control fault.into_ruff fault.low_from_sequence
    fault.null_keeps_high fault.null_master fault.null_ours fault.null_safe_suit fault.opens_suit
    fault.overruffed fault.ruffs_with_winner fault.second_hand_high fault.shortens
    fault.spends_exit fault.their fault.throws_winner fault.trumps_drawn fault.underlead
    fault.unguards versus.never_worse
    """.split()  # noqa: SIM905
)
_UNREADABLE = (ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError)


#: A review's key in the store: its table's id, its seat, and its deal's number.
Place = tuple[str, str, int]
AT_PLACE = "WHERE table_id = ? AND seat = ? AND number = ?"


class OwnDecision(NamedTuple):
    """One that a person made, not a bot or a stand-in: for puzzles and the record."""

    step: int
    loss: float
    is_mistake: bool = False
    #: That of the advised action.
    idea: str | None = None
    missed_idea: bool = False
    is_solved: bool = False


def save(db: Connection, table: Table, number: int, review: Review) -> None:
    """Nothing is saved for a table that was deleted while it was being analysed."""
    if not tables.exists(db, table.id):
        return
    steps = table.own_steps(number, review.seat)
    own = [
        OwnDecision(one.step, one.loss, one.is_mistake, one.counted_idea, one.missed_idea)
        for one in review.decisions
        if one.step in steps
    ]
    keep(db, (table.id, str(review.seat), number), dumps(review).encode(), own)


def keep(db: Connection, place: Place, analysis: bytes, own: Sequence[OwnDecision]) -> None:
    """In place of any that is there."""
    columns = ([getattr(one, name) for one in own] for name in ("step", "loss", "idea"))
    arrays = (json.dumps(column, separators=(",", ":")) for column in columns)
    db.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)", (*place, *arrays))
    db.execute("REPLACE INTO analyses VALUES (?, ?, ?, ?)", (*place, zlib.compress(analysis)))
    db.execute(f"DELETE FROM mistakes {AT_PLACE}", place)
    db.executemany(
        "REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(*place, *one) for one in own if one.is_mistake or one.missed_idea or one.is_solved],
    )


def analysis_at(db: Connection, place: Place) -> str:
    """Its JSON. Empty if there is none, or it is damaged."""
    row = db.execute(f"SELECT packed FROM analyses {AT_PLACE}", place).fetchone()
    try:
        return zlib.decompress(row[0]).decode() if row else ""
    except (zlib.error, *_UNREADABLE):
        return ""


def decisions_at(db: Connection, place: Place) -> list[OwnDecision]:
    """Of a review that is there."""
    arrays = db.execute(f"SELECT steps, losses, ideas FROM reviews {AT_PLACE}", place).fetchone()
    query = f"SELECT step, loss, mistake, idea, missed, solved FROM mistakes {AT_PLACE}"
    mistakes = {row[0]: OwnDecision(*row) for row in db.execute(query, place)}
    return [
        mistakes.get(step) or OwnDecision(step, loss, idea=idea)
        for step, loss, idea in zip(*map(json.loads, arrays), strict=True)
    ]


def load(db: Connection, table: Table, number: int, seat: Seat) -> Review:
    """The stored review of a finished deal, or a blank one."""
    blank = Review.blank(table.rubber.finished[number - 1], table.rubber.rules, seat)
    return loads(analysis_at(db, (table.id, str(seat), number)), blank)


def dumps(review: Review) -> str:
    """What took a search to find. The verdicts follow from that and from the deal."""
    decisions = [
        {
            "step": decision.step,
            "options": [
                [str(one.action), *(getattr(one, name) for name in _FIGURES)]
                for one in decision.options
            ],
            "hindsight": {
                str(action): [tricks.least, tricks.most]
                for action, tricks in (decision.hindsight or {}).items()
            },
        }
        | ({"appraisals": list(map(_row, decision.appraisals))} if decision.appraisals else {})
        for decision in review.decisions
    ]
    saved = {"version": VERSION, "decisions": decisions}
    if any(decision.appraisals for decision in review.decisions):
        saved["edition"] = EDITION
    return json.dumps(saved, separators=(",", ":"))


def _row(one: Appraisal) -> list[object]:
    reason = one.reason and [one.reason.code, one.reason.values]
    comparison = [[sentence.code, sentence.values] for sentence in one.comparison]
    return [str(one.action), one.standing, one.idea, reason, comparison]


def loads(text: str, blank: Review) -> Review:
    """What cannot be read stays blank, since it can be worked out again."""
    try:
        saved = json.loads(text)
        if saved["version"] != VERSION:
            return blank
        pairs = zip(blank.decisions, saved["decisions"], strict=True)
        withdrawn = () if "edition" in saved else _WITHDRAWN
        decisions = (
            _appraised(_filled(one, entry), entry.get("appraisals"), withdrawn)
            for one, entry in pairs
        )
        return replace(blank, decisions=tuple(decisions))
    except _UNREADABLE:
        return blank


def _filled(decision: Decision, entry: dict[str, Any]) -> Decision:
    options, solved = tuple(_option(*row) for row in entry["options"]), entry["hindsight"]
    if {option.action for option in options} != set(decision.view.legal_actions()):
        raise ValueError("the options are another decision's")
    hindsight = {parse_action(action): Bounds(*map(int, pair)) for action, pair in solved.items()}
    if hindsight.keys() != set(decision.view.legal_actions()) - {Call.BRIDGE}:
        raise ValueError("the tricks are another decision's")
    return replace(decision, options=options, hindsight=hindsight)


def _option(action: str, *figures: float) -> Option:
    if not all(abs(figure) <= HAND_SIZE for figure in figures):
        raise ValueError("a figure is neither a chance nor a count of tricks")
    return Option(parse_action(action), **dict(zip(_FIGURES, map(float, figures), strict=True)))


def _appraised(
    decision: Decision, rows: list[list[Any]] | None, withdrawn: tuple[str, ...]
) -> Decision:
    """Words that this release cannot say are left out, and the figures stand without them."""
    try:
        appraisals = tuple(_appraisal(row, withdrawn) for row in rows or ())
    except _UNREADABLE:
        return decision
    actions = sorted(str(one.action) for one in appraisals)
    if actions != sorted(map(str, decision.view.legal_actions())):
        return decision
    has_advice = appraisals[0].standing == "advised"
    return replace(decision, appraisals=appraisals) if has_advice else decision


def _appraisal(row: list[Any], withdrawn: tuple[str, ...]) -> Appraisal:
    action, standing, idea, reason, comparison = row
    if standing not in get_args(Merit) or idea not in (None, *IDEAS):
        raise ValueError("an unknown standing or idea")
    why = None if reason is None or reason[0].startswith(withdrawn) else _reason(*reason)
    sentences = tuple(_reason(*one) for one in comparison if not one[0].startswith(withdrawn))
    return Appraisal(parse_action(action), standing, idea, why, sentences)


def _reason(code: str, values: dict[str, object]) -> Reason:
    reason = Reason.of(code, **values)
    # Raises for a code that the catalogue lacks, and for values that do not fit it.
    str(reason)
    return reason
