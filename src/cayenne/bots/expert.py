"""The level `expert`: search over sampled deals, for the best chance of the rubber."""

import math

from cayenne.bots.base import Level, seed_for
from cayenne.bots.declaring import DEALS_PER_EFFORT, try_calls
from cayenne.bots.search import best_card
from cayenne.bots.situation import Situation
from cayenne.bots.stakes import stakes_of
from cayenne.bots.trials import mean_and_error
from cayenne.rules import Action, View

# Deals a round, for each unit of effort. Only a close choice lasts to the long rounds.
_ROUNDS = (1 / 8, 1 / 8, 1 / 4, 1 / 2, 1 / 2)


class Expert(Level):
    def declare(self, view: View) -> Action:
        trials = try_calls(view, seed_for(self.seed, view), DEALS_PER_EFFORT * self.effort)
        results = trials.results(stakes_of(view, view.seat.side).aim)
        values, _ = mean_and_error(results, trials.weights)
        return trials.actions[values.argmax()]

    def play(self, view: View) -> Action:
        rounds = [math.ceil(share * self.effort) for share in _ROUNDS]
        return best_card(Situation(view), seed_for(self.seed, view), rounds)
