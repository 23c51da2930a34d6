"""What one seat may know."""

from dataclasses import dataclass

from cayenne.rules.calls import Action
from cayenne.rules.cards import WHOLE_PACK, Card, cards_of, mask_of
from cayenne.rules.house import Rules
from cayenne.rules.public import PublicDeal
from cayenne.rules.score import Score
from cayenne.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class View(PublicDeal):
    """The public deal, one hand and the score. Equal knowledge gives equal views."""

    seat: Seat
    hand: tuple[Card, ...]
    #: The score before this deal. None when there is no rubber around the deal.
    score: Score | None
    rules: Rules

    @property
    def turn(self) -> Seat | None:
        # An early stop can end the rubber with cards still in hand.
        rubber_is_over = self.score is not None and self.score.winner is not None
        return None if rubber_is_over else super(View, self).turn

    def legal_actions(self) -> tuple[Action, ...]:
        """This seat's choices: none unless it is on turn."""
        return self._choices(mask_of(self.hand)) if self.turn is self.seat else ()

    def unseen(self) -> tuple[Card, ...]:
        """The cards that the other three still hold."""
        seen = mask_of(self.hand) | mask_of(card for _, card in self.plays())
        return cards_of(WHOLE_PACK & ~seen)
