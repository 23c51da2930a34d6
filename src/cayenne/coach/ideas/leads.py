"""Ideas for a lead, with trumps or at Grand."""

from cayenne.coach.ideas.outlook import LIKELY, Outlook, because
from cayenne.rules import Card, Reason


def draw_trumps(now: Outlook, card: Card) -> Reason | None:
    out = now.out(now.trumps)
    if card.suit is not now.trumps or not now.is_master(card):
        return None
    if max(now.holds(seat, *out) for seat in now.opponents) < LIKELY:
        return None
    return because("why.draw_trumps.top", card, top=now.run(card), count=len(out))


def cash_winner(now: Outlook, card: Card) -> Reason | None:
    if card.suit is now.trumps or not now.is_sure(card):
        return None
    return because("why.cash_winner.sure", card)


RULES = (draw_trumps, cash_winner)
