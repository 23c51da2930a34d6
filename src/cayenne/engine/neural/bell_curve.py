"""From a mean and a variance to the chance of each number of tricks."""

import math

from cayenne.engine.arrays import Floats
from cayenne.engine.compiler.jit import lean_kernel

# Any less would underflow between two whole numbers.
_LEAST_VARIANCE = 0.02
# Arithmetic on numbers near underflow is slow.
_NEGLIGIBLE = 1e-20


@lean_kernel
def fill_bell_curve(mean: float, variance: float, least: int, most: int, odds: Floats) -> None:
    """Fill `odds[0..13]` with a bell curve over the counts from `least` to `most`."""
    mean = min(max(mean, least), most)
    fraction = mean - math.floor(mean)
    # No whole number of tricks can have this mean with a smaller variance.
    variance = max(variance, fraction * (1 - fraction), _LEAST_VARIANCE)
    odds[:] = 0
    # Outwards from the peak, each step's ratio is the last one's times a constant. That spares
    # twelve exponentials, which were half of a forecast's time.
    peak = math.floor(mean + 0.5)
    narrowing, upwards = math.exp(-1 / variance), math.exp((mean - peak - 0.5) / variance)
    odds[peak] = total = 1.0
    for step, end, ratio in ((1, most, upwards), (-1, least, narrowing / upwards)):
        height = 1.0
        for tricks in range(peak + step, end + step, step):
            height, ratio = height * ratio, ratio * narrowing
            if height < _NEGLIGIBLE:
                break
            odds[tricks] = height
            total += height
    for tricks in range(least, most + 1):
        odds[tricks] /= total
