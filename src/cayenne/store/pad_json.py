"""A pad as the JSON that the store keeps. Changing it takes a new format of the store."""

import json
from typing import Any

from cayenne.pad.pad import BoardStart, Pad, PadRubber, Seating, WithoutHonours
from cayenne.rules import Call, Outcome, Rules, Score, Seat, Suit
from cayenne.rules.house import PAD_RULES


def dumps(pad: Pad) -> str:
    rubbers = [
        {
            "names": rubber.seating.names,
            "first_dealer": str(rubber.seating.first_dealer),
            **rubber.seating.rules.choices(PAD_RULES),
            "deals": [
                [str(deal.cayenne), str(deal.contract), deal.tricks, deal.honours]
                for deal in rubber.outcomes
            ],
            **_terms(rubber),
        }
        for rubber in pad.rubbers
    ]
    return json.dumps({"title": pad.title, "rubbers": rubbers}, default=str, separators=(",", ":"))


def _terms(rubber: PadRubber) -> dict[str, object]:
    """Only an event's pad has any."""
    boards = [[one.number, one.dealer, one.cayenne, one.score.points] for one in rubber.boards]
    return {"length": rubber.length, "boards": boards} if rubber.length else {}


def loads(text: str) -> Pad:
    stored = json.loads(text)
    return Pad(tuple(map(_rubber, stored["rubbers"])), stored["title"])


def _rubber(stored: dict[str, Any]) -> PadRubber:
    rules = Rules.of({rule.name: stored.get(rule.name, rule.default) for rule in PAD_RULES})
    return PadRubber(
        Seating(tuple(stored["names"]), Seat(stored["first_dealer"]), rules),
        tuple(
            stored_outcome(Suit(cayenne), Call(contract), tuple(tricks), tuple(honours))
            for cayenne, contract, tricks, honours in stored["deals"]
        ),
        stored.get("length"),
        tuple(
            BoardStart(number, Seat(dealer), Suit(cayenne), Score(tuple(points)))
            for number, dealer, cayenne, points in stored.get("boards", ())
        ),
    )


def stored_outcome(
    cayenne: Suit, contract: Call, tricks: tuple[int, int], honours: tuple[int, int]
) -> Outcome:
    kind = WithoutHonours if contract.trumps and not any(honours) else Outcome
    return kind(cayenne, contract, tricks, honours)
