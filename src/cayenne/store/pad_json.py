"""A pad as the JSON that the store keeps. Changing it takes a new format of the store."""

import json
from typing import Any

from cayenne.pad.pad import Pad, PadRubber, Seating, WithoutHonours
from cayenne.rules import Call, Outcome, Rules, Seat, Suit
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
        }
        for rubber in pad.rubbers
    ]
    return json.dumps({"title": pad.title, "rubbers": rubbers}, separators=(",", ":"))


def loads(text: str) -> Pad:
    stored = json.loads(text)
    return Pad(tuple(map(_rubber, stored["rubbers"])), stored["title"])


def _rubber(stored: dict[str, Any]) -> PadRubber:
    rules = Rules.of({rule.name: stored.get(rule.name, rule.default) for rule in PAD_RULES})
    return PadRubber(
        Seating(tuple(stored["names"]), Seat(stored["first_dealer"]), rules),
        tuple(
            _outcome(Suit(cayenne), Call(contract), tuple(tricks), tuple(honours))
            for cayenne, contract, tricks, honours in stored["deals"]
        ),
    )


def _outcome(
    cayenne: Suit, contract: Call, tricks: tuple[int, int], honours: tuple[int, int]
) -> Outcome:
    kind = WithoutHonours if contract.trumps and not any(honours) else Outcome
    return kind(cayenne, contract, tricks, honours)
