"""Measuring things that come a rubber at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, Literal, TypeVar

from cayenne.lab import estimates
from cayenne.lab.estimates import Estimate

Item = TypeVar("Item")
#: A `change` is the difference between two shares.
Unit = Literal["share", "change", "number"]
_ESTIMATORS = {"share": estimates.share, "change": estimates.change, "number": estimates.ratio}


@dataclass(frozen=True, slots=True)
class Measure:
    unit: Unit
    estimate: Estimate
    #: How many deals, games, points or rubbers it is an average over.
    count: int
    #: The true value, where it can be counted.
    exact: float | None = None


#: Measures by table, row and column. None where there was nothing to measure.
Cells = Iterator[tuple[str, str, str, Measure | None]]


class Sample(Generic[Item]):
    """Items grouped by rubber. Rubbers are independent of each other, but their deals are not."""

    def __init__(self, rubbers: Iterable[Sequence[Item]]) -> None:
        self.rubbers = list(rubbers)

    def where(self, test: Callable[[Item], object]) -> "Sample[Item]":
        return Sample([item for item in rubber if test(item)] for rubber in self.rubbers)

    def split(self, key: Callable[[Item], str], keys: Iterable[str]) -> dict[str, "Sample[Item]"]:
        groups: dict[str, list[list[Item]]] = {name: [[] for _ in self.rubbers] for name in keys}
        for place, rubber in enumerate(self.rubbers):
            for item in rubber:
                groups[key(item)][place].append(item)
        return {name: Sample(rubbers) for name, rubbers in groups.items()}

    def shares(self, key: Callable[[Item], str], keys: Iterable[str]) -> dict[str, Measure | None]:
        """How the items divide among `keys`."""
        return {
            name: _measure("share", part._sums(_one), self._sums(_one))
            for name, part in self.split(key, keys).items()
        }

    def share(
        self, part: Callable[[Item], int], whole: Callable[[Item], int] | None = None
    ) -> Measure | None:
        """The share of items that pass a test, or of one total in another."""
        return _measure("share", self._sums(part), self._sums(whole or _one))

    def mean(self, value: Callable[[Item], float], unit: Unit = "number") -> Measure | None:
        return _measure(unit, self._sums(value), self._sums(_one))

    def _sums(self, value: Callable[[Item], float]) -> list[float]:
        return [sum(map(value, rubber)) for rubber in self.rubbers]


def band(value: int, starts: Sequence[int]) -> str:
    """The band that a value falls in, such as `4_to_5`: to a spreadsheet, 4-5 is a date."""
    return bands(starts)[sum(start <= value for start in starts) - 1]


def bands(starts: Sequence[int]) -> list[str]:
    closed = (
        str(low) if stop == low + 1 else f"{low}_to_{stop - 1}" for low, stop in pairwise(starts)
    )
    return [*closed, f"{starts[-1]}_up"]


def _one(_: object) -> int:
    return 1


def _measure(unit: Unit, amounts: list[float], counts: list[float]) -> Measure | None:
    if not any(counts):
        return None
    return Measure(unit, _ESTIMATORS[unit](amounts, counts), int(sum(counts)))
