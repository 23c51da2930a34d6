"""Actions tried on the same sampled deals, and what can be said from the results."""

from collections.abc import Sequence
from typing import NamedTuple

from cayenne.bots.thinking.stakes import Payoff
from cayenne.engine.arrays import Cube, Deals, Doubles, Matrix, np
from cayenne.engine.search.results import NOTHING, compare, write_results
from cayenne.rules import Action


class Trials(NamedTuple):
    actions: tuple[Action, ...]
    #: As dealt. For calls they are turned, so that the caller is North.
    deals: Deals
    #: The place in those deals of the seat that acts.
    seat: int
    #: How likely each deal is, to any scale.
    weights: Doubles
    #: By action and deal.
    contracts: Matrix[np.int64]
    #: By action and deal, the odds of each number of tricks for NS.
    odds: Cube[np.float32]

    def results(self, payoff: Payoff) -> "Results":
        results = Results(payoff, self.actions, len(self.deals))
        results.add(self)
        return results


class Estimate(NamedTuple):
    mean: float
    #: Its standard error.
    error: float


class Results:
    """What each action has got of a payoff, with room for so many deals.

    Figures come in the order of `actions`. They mean nothing for one that some trials left out.
    """

    def __init__(self, payoff: Payoff, actions: Sequence[Action], room: int) -> None:
        self._payoff, self._actions, self._count = payoff, actions, 0
        self._results = np.zeros((room, len(actions)), np.float64)
        self._weights = np.zeros(room, np.float64)

    def add(self, trials: Trials) -> None:
        rows = slice(self._count, self._count + len(trials.deals))
        assert rows.stop <= len(self._weights), "kernels check no bounds"
        self._weights[rows], self._count = trials.weights, rows.stop
        columns = np.array([self._actions.index(action) for action in trials.actions], np.int64)
        tried = trials.seat, trials.deals, trials.contracts, trials.odds
        write_results(self._results[rows], columns, self._payoff, *tried)

    def by_deal(self) -> list[list[float]]:
        rows: list[list[float]] = self._results[: self._count].tolist()
        return rows

    def gains_on(self, column: int) -> list[Estimate]:
        figures = compare(self._results, self._weights[: self._count], column)
        return list(map(Estimate._make, figures.tolist()))

    def means(self) -> list[float]:
        return [mean for mean, _ in self.gains_on(NOTHING)]


def place_of_best(values: Sequence[float]) -> int:
    return values.index(max(values))
