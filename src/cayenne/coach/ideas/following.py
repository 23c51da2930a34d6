"""Ideas for following suit, with trumps or at Grand."""

from cayenne.coach.ideas.outlook import FOURTH, SECOND, THIRD, Outlook, because
from cayenne.rules import Card, Reason


def win_cheaply(now: Outlook, card: Card) -> Reason | None:
    if now.place != FOURTH or now.partner_is_winning or now.winners[-1:] != [card]:
        return None
    return because("why.win_cheaply.last", card, best=now.best)


def third_hand_high(now: Outlook, card: Card) -> Reason | None:
    if now.place != THIRD or card.suit is not now.led or not (now.heads(card) and now.is_top(card)):
        return None
    return because("why.third_hand_high.force", card, seat=now.left)


def second_hand_low(now: Outlook, card: Card) -> Reason | None:
    if now.place != SECOND or card.suit is not now.led or not now.is_lowest(card):
        return None
    return because("why.second_hand_low.keep", card, kept=now.held(card.suit)[0])


RULES = (win_cheaply, third_hand_high, second_hand_low)
