"""What the trained networks and the table of chances say, for other people's bots to build on.

Each imports what it needs when it is called, so that `import cayenne` stays quick.
"""

import math

from cayenne.bots.base import choices_of
from cayenne.rules import Action, CayenneError, Deal, Rules, Score, Seat, Side, View
from cayenne.rules.arguments import wrong
from cayenne.rules.house import STANDARD_RULES

# In logits: how far a card lies behind the equal one that the conventions name, and the furthest
# behind that any action may lie, so that every probability has a logarithm.
_UNCONVENTIONAL, _FURTHEST = 5.0, 500.0
# What a logit comes to in a call, as a share of the deviation of what is at stake.
_STAKES_PER_LOGIT = 0.06


def policy(view: View) -> dict[Action, float]:
    """The networks' first thought for the seat on turn: each legal action's probability.

    The likeliest comes first. They add up to 1, and none is 0.
    """
    choices = choices_of(view)
    logits = _call_logits(view) if view.contract is None else _card_logits(view)
    best = max(logits)
    odds = [math.exp(max(logit - best, -_FURTHEST)) for logit in logits]
    total = math.fsum(odds)
    ranked = sorted(zip(choices, odds, strict=True), key=lambda pair: -pair[1])
    return {action: share / total for action, share in ranked}


def _card_logits(view: View) -> list[float]:
    from cayenne.bots.thinking.advice import column_of
    from cayenne.bots.thinking.situation import Situation

    situation = Situation(view)
    named = situation.choices
    return [
        situation.logits[column_of(view, card, named)] - _UNCONVENTIONAL * (card not in named)
        for card in view.legal_actions()
    ]


def _call_logits(view: View) -> list[float]:
    """The policy network only plays cards. These are `club`'s values, from the forecast."""
    from cayenne.bots.thinking.declaring import call_values
    from cayenne.bots.thinking.stakes import deviation, stakes_of

    aim = stakes_of(view, view.seat.side).aim
    logit = _STAKES_PER_LOGIT * deviation(aim)
    return [value / logit for value in call_values(view, aim)]


def critic(deal: Deal) -> dict[int, float]:
    """The probability of each number of tricks that North–South can still end with.

    It sees all four hands, and foresees how the policy would play them, each seat seeing its own.
    """
    if not isinstance(deal, Deal):
        raise wrong("deal", deal)
    if deal.contract is None:
        raise CayenneError("deal.undeclared")
    from cayenne.bots.whole_deals import ns_trick_odds

    return ns_trick_odds(deal)


def rubber_chance(
    score: Score | None, side: Side, *, dealer: Seat, rules: Rules = STANDARD_RULES
) -> float:
    """A side's chance of the rubber when `dealer` is about to deal, if all play as `club`.

    With no score, it is the chance from 0–0.
    """
    from cayenne.bots.chances import win_chance

    if not isinstance(score, Score | None):
        raise wrong("score", score)
    if not isinstance(side, Side):
        raise wrong("side", side)
    if not isinstance(dealer, Seat):
        raise wrong("seat", dealer)
    if not isinstance(rules, Rules):
        raise wrong("rules", rules)
    return win_chance(score or Score(), dealer.side, side, rules)
