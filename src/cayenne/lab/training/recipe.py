"""The settings of self-play. They depend on how long it is, and not on where it runs."""

from dataclasses import dataclass, replace

WIDTH, DEPTH = 128, 4
#: Of the seats, those that a stranger takes.
STRANGER_SHARE = 0.1
#: How much of a later correction to the critic is carried back to the turn before.
TRACE = 0.8
#: From this many deals on, large batches have steps enough.
LONG = 4_000_000


@dataclass(frozen=True)
class Stage:
    """Self-play with a fresh optimiser. A pair is a setting's value at the start and at the end."""

    deals_a_round: int
    #: Decisions for each step of the optimiser.
    batch: int
    rate: float
    #: What a unit of entropy is worth, in tricks.
    temperature: tuple[float, float]
    #: How far the rest of the deal is believed, where it contradicts the critic.
    trust: tuple[float, float]
    warm_up_steps: int
    steps_a_basis: int
    #: The share of all the deals that is behind when the stage begins, and when it ends.
    span: tuple[float, float] = (0.0, 1.0)


_SHORT = Stage(512, 2048, 3e-3, (0.04, 0.008), (0.5, 0.9), 64, 64)
# For weights that play well already: small steps on larger batches, which add little noise.
_TOUCH_UP = Stage(512, 4096, 4e-4, (0.014, 0.012), (0.8, 0.9), 32, 64)
# These two made the shipped weights. The second is hotter, since a cold policy stops improving.
_FIRST = Stage(8192, 8192, 2e-3, (0.03, 0.006), (0.6, 0.9), 200, 2048)
_SECOND = replace(_FIRST, deals_a_round=32768, batch=32768, temperature=(0.06, 0.012))
_SECOND_AT_NULL = replace(_SECOND, temperature=(0.08, 0.015))
_FIRST_SHARE = 0.2


def stages(deals: int, at_null: bool, goes_on: bool) -> list[Stage]:
    if deals < LONG:
        return [_TOUCH_UP if goes_on else _SHORT]
    second = _SECOND_AT_NULL if at_null else _SECOND
    if goes_on:
        return [second]
    return [replace(_FIRST, span=(0.0, _FIRST_SHARE)), replace(second, span=(_FIRST_SHARE, 1.0))]


def rate_at(peak: float, progress: float) -> float:
    """Hold the rate for the first fifth, then take it down to nothing."""
    return peak * min(1.0, 1.25 * (1 - progress))
