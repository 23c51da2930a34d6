"""The middle of the ladder: players who take the obvious line until they see that it is wrong.

The obvious line is `casual`'s. The networks say how wrong it is, and each step sees a smaller
error than the step below. None of them searches.
"""

import math
from typing import ClassVar

from cayenne.bots.players.casual import Casual
from cayenne.bots.thinking.advice import column_of
from cayenne.bots.thinking.declaring import call_values
from cayenne.bots.thinking.situation import Situation
from cayenne.bots.thinking.stakes import deviation, stakes_of
from cayenne.bots.thinking.trials import place_of_best
from cayenne.engine.play.conventions import ABSURD
from cayenne.rules import Action, View

# What a logit comes to in a call, as a share of the deviation of what is at stake.
_STAKES_PER_LOGIT = 0.008


class _Obvious(Casual):
    #: How much less the policy must like the obvious card than its own, in logits, for it to show.
    OVERLOOKS: ClassVar[float]

    def declare(self, view: View) -> Action:
        aim, calls = stakes_of(view, view.seat.side).aim, view.legal_actions()
        values = call_values(view, aim)
        overlooked = self.OVERLOOKS * _STAKES_PER_LOGIT * deviation(aim)
        values[calls.index(super().declare(view))] += overlooked
        return calls[place_of_best(values)]

    def play(self, view: View) -> Action:
        situation = Situation(view)
        liking = [
            -math.inf if manner == ABSURD else logit
            for manner, logit in zip(situation.manners, situation.logits, strict=True)
        ]
        liking[column_of(view, super().play(view), situation.choices)] += self.OVERLOOKS
        return situation.choices[place_of_best(liking)]


class Jalapeno(_Obvious):
    OVERLOOKS = 32


class Chili(_Obvious):
    OVERLOOKS = 17


class Habanero(_Obvious):
    OVERLOOKS = 5
