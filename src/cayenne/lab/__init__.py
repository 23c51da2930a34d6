"""For people who write bots: the arena, a baseline, studies, training and environments."""

from cayenne.lab.matches import match
from cayenne.lab.monte_carlo import MonteCarlo

__all__ = ["MonteCarlo", "match"]
