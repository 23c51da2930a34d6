"""A hint: a function of one seat's view and nothing else."""

from functools import lru_cache

from cayenne.coach.counsel import Counsel, counsel
from cayenne.rules import View

EFFORT = 384
SEED = 0
_KEPT = 256


@lru_cache(_KEPT)
def hint(view: View) -> Counsel:
    """Asking again gives the same answer."""
    return counsel(view, seed=SEED, effort=EFFORT)
