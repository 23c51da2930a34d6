"""Means and shares with their 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
# Student's t for the degrees of freedom at which the series below is too rough.
_SMALL_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    #: None where there is a single observation.
    ci95: tuple[float, float] | None


def student_t(freedom: int) -> float:
    """The half-width of a 95% interval in standard errors, by the Cornish-Fisher series."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _SMALL_T.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))


def mean(values: Sequence[float]) -> Estimate:
    """The mean of independent values."""
    return ratio(values, [1] * len(values))


def ratio(amounts: Sequence[float], counts: Sequence[float]) -> Estimate:
    """The total amount over the total count.

    Each pair is from one independent unit, such as a rubber, whose deals need not be independent.
    """
    centre, variance, units = _moments(amounts, counts)
    if units < 2:
        return Estimate(centre, None)
    reach = student_t(units - 1) * math.sqrt(variance)
    return Estimate(centre, (centre - reach, centre + reach))


def share(hits: Sequence[float], counts: Sequence[float]) -> Estimate:
    """A ratio that lies between 0 and 1.

    The interval is Wilson's, for the number of independent trials that would vary as much. Unlike
    a symmetric one, it stays honest near the ends.
    """
    centre, variance, units = _moments(hits, counts)
    if units < 2:
        return Estimate(centre, None)
    trials = centre * (1 - centre) / variance if variance > 1e-18 else units
    pull = student_t(units - 1) ** 2 / trials
    middle = (centre + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * centre * (1 - centre) + pull**2 / 4) / (1 + pull)
    low, high = max(middle - reach, 0.0), min(middle + reach, 1.0)
    return Estimate(centre, (min(low, centre), max(high, centre)))


def change(gains: Sequence[float], counts: Sequence[float]) -> Estimate:
    """The difference between two shares on the same trials, each of which gained 1, 0 or -1.

    The interval is for one more gain and one more loss, as Bonett and Price advise, so that it
    never claims certainty where the two happened not to differ.
    """
    plain = ratio(gains, counts)
    return Estimate(plain.mean, plain.ci95 and ratio([*gains, 1, -1], [*counts, 1, 1]).ci95)


def _moments(amounts: Sequence[float], counts: Sequence[float]) -> tuple[float, float, int]:
    """The ratio, its variance by the delta method, and the units that count for anything."""
    total, units = math.fsum(counts), sum(count > 0 for count in counts)
    centre = math.fsum(amounts) / total
    squares = math.fsum(
        (amount - centre * count) ** 2 for amount, count in zip(amounts, counts, strict=True)
    )
    return centre, squares / total**2 * units / max(units - 1, 1), units
