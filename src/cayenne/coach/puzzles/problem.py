"""A turn of a deal, with South to play, in a form that fits on a line."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from cayenne.rules import Deal, Score, Seat, Side, Suit, View, parse_action

SOLVER = Seat.S
ID_DIGITS = 8


@dataclass(frozen=True, slots=True)
class Problem:
    deal: Deal
    score: Score

    @classmethod
    def turned(cls, deal: Deal, score: Score) -> Self:
        """With the table turned so that South is the one on turn."""
        assert deal.turn is not None
        steps = (SOLVER.index - deal.turn.index) % len(Seat)
        hands = {seat.after(steps): deal.dealt(seat) for seat in Seat}
        turned = Deal.from_hands(hands, dealer=deal.dealer.after(steps), cayenne=deal.cayenne)
        for _, action in deal.history():
            turned = turned.apply(action)
        if deal.turn.side is Side.EW:
            score = Score(points=score.points[::-1], games=score.games[::-1])
        return cls(turned, score)

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        dealer, cayenne = Seat(fields["dealer"]), Suit(fields["cayenne"])
        deal = Deal.from_pbn(fields["hands"], dealer=dealer, cayenne=cayenne)
        for action in fields["actions"].split():
            deal = deal.apply(parse_action(action))
        return cls(deal, Score(points=tuple(fields["points"]), games=tuple(fields["games"])))

    def to_json(self) -> dict[str, Any]:
        return {
            "hands": self.deal.to_pbn(),
            "dealer": str(self.deal.dealer),
            "cayenne": str(self.deal.cayenne),
            "points": list(self.score.points),
            "games": list(self.score.games),
            "actions": " ".join(str(action) for _, action in self.deal.history()),
        }

    @property
    def id(self) -> str:
        """It depends on the position alone, so mining again never gives it to another puzzle."""
        spelt = "|".join(map(str, self.to_json().values()))
        return hashlib.sha256(spelt.encode()).hexdigest()[:ID_DIGITS]

    @property
    def view(self) -> View:
        return self.deal.view(SOLVER, self.score)
