"""Hints and reviews as JSON, the same from the server and from `cayenne review`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from cayenne.coach.chances import before_and_after
from cayenne.coach.decisions import Decision
from cayenne.coach.options import Option, ranks
from cayenne.coach.reasons import facts, reasons_for
from cayenne.coach.review import Review, moments
from cayenne.engine.solver import Bounds
from cayenne.rules import Reason, View

Json = dict[str, Any]


def hint_json(view: View, options: Sequence[Option]) -> Json:
    rank = ranks(options)
    listed = [
        {
            "action": str(option.action),
            "rank": rank[option.action],
            "win_chance": option.win_chance,
            "error": option.error,
            "tricks": option.tricks,
            "game_chance": option.game_chance,
            "reasons": _worded(reasons_for(view, option.action)),
        }
        for option in options
    ]
    return {"options": listed, "facts": _worded(facts(view))}


def decision_json(decision: Decision) -> Json:
    return {
        **_place_json(decision),
        "fair": _fair_json(decision) if decision.options else None,
        "hindsight": _hindsight_json(decision),
    }


def review_json(number: int, review: Review) -> Json:
    return {
        "number": number,
        "win_chance": chances_json(review),
        "moments": moments_json({number: review}),
        "decisions": [decision_json(decision) for decision in review.decisions],
    }


def chances_json(review: Review) -> Json:
    before, after = before_and_after(review.scored, review.rules, review.seat.side)
    return {"before": before, "after": after}


def moments_json(reviews: Mapping[int, Review]) -> list[Json]:
    return [
        {
            "number": number,
            **_place_json(moment),
            "best": str(moment.options[0].action),
            "verdict": moment.verdict,
            "loss": moment.loss,
            "gain": moment.gain,
        }
        for number, moment in moments(reviews)
    ]


def _place_json(decision: Decision) -> Json:
    return {"step": decision.step, "trick": decision.trick, "action": str(decision.action)}


def _fair_json(decision: Decision) -> Json:
    return {
        "verdict": decision.verdict,
        "loss": decision.loss,
        "error": round(decision.error, 4),
        **hint_json(decision.view, decision.options),
    }


def _hindsight_json(decision: Decision) -> Json | None:
    if decision.hindsight is None:
        return None
    lost = decision.tricks_lost
    return {
        "tricks": {
            str(action): _bounds_json(bounds) for action, bounds in decision.hindsight.items()
        },
        "tricks_lost": lost and _bounds_json(lost),
    }


def _bounds_json(bounds: Bounds) -> Json:
    return {"least": bounds.least, "most": bounds.most}


def _worded(reasons: Iterable[Reason]) -> list[Json]:
    return [asdict(reason) for reason in reasons]
