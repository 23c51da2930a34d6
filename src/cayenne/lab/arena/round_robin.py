"""Ranking several bots, each of which has met every other on the same cards."""

from collections import defaultdict
from dataclasses import dataclass

from cayenne.lab import estimates
from cayenne.lab.arena.boards import edge
from cayenne.lab.arena.calls import chance_edge
from cayenne.lab.arena.duplicates import Duplicate
from cayenne.lab.arena.rubbers import margins
from cayenne.lab.estimates import Estimate
from cayenne.rules import Deal, Rubber


@dataclass(frozen=True, slots=True)
class Standing:
    bot: str
    #: Against the others together: its edge a deal, or its share of the rubbers.
    result: Estimate


class Standings:
    """The same cards come up in every match, so all of a bot's results on them count as one."""

    def __init__(self) -> None:
        self._results: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))

    def add_board(self, played: Duplicate[Deal]) -> None:
        self._add_edge(played.bots, played.number, edge(played))

    def add_calls(self, played: Duplicate[Rubber]) -> None:
        self._add_edge(played.bots, played.number, chance_edge(played))

    def _add_edge(self, bots: tuple[str, str], number: int, gain: float) -> None:
        first, second = (self._results[bot][number] for bot in bots)
        first.append(gain)
        second.append(-gain)

    def add_rubber(self, played: Duplicate[Rubber]) -> None:
        first, second = (self._results[bot][played.number] for bot in played.bots)
        first += [margin > 0 for margin in margins(played)]
        second += [margin < 0 for margin in margins(played)]

    def best_first(self, *, of_rubbers: bool) -> list[Standing]:
        estimate = estimates.share if of_rubbers else estimates.ratio
        standings = [
            Standing(bot, estimate([*map(sum, results.values())], [*map(len, results.values())]))
            for bot, results in self._results.items()
        ]
        return sorted(standings, key=lambda standing: -standing.result.mean)
