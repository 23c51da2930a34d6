"""What a search can add when nothing holds it back, as an outside bot.

    cayenne arena benchmarks.unbound:Unbound club --boards 500 --seed 1

It has `expert`'s deals and playouts, and four times its effort. But it plays the card with the most
tricks on average, whatever the policy, the conventions or the score say. It does not declare.
"""

from cayenne import Call, Card, View
from cayenne.bots.base import seed_for
from cayenne.bots.thinking.beliefs import Beliefs
from cayenne.bots.thinking.search import try_cards
from cayenne.bots.thinking.situation import Situation
from cayenne.bots.thinking.stakes import TRICKS
from cayenne.bots.thinking.trials import Results

ROUNDS = (32, 32, 64, 128, 256, 256, 256)
#: In standard errors: how far behind a card is dropped.
HOPELESS = 2.5


class Unbound:
    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Card:
        situation = Situation(view)
        best, running = situation.favourite, situation.sound
        if len(running) == 1:
            return situation.choices[best]
        beliefs = Beliefs(situation, seed_for(self._seed, view), sum(ROUNDS))
        results = Results(TRICKS, situation.choices, sum(ROUNDS))
        sign = -1 if view.contract is Call.NULL else 1
        for count in ROUNDS:
            cards = tuple(situation.choices[place] for place in running)
            results.add(try_cards(situation, cards, beliefs.take(count)))
            gains = results.gains_on(best)
            best = max(running, key=lambda place: (sign * gains[place].mean, place == best))
            gains = results.gains_on(best)
            running = [p for p in running if -sign * gains[p].mean <= HOPELESS * gains[p].error]
            if len(running) == 1:
                break
        return situation.choices[best]
