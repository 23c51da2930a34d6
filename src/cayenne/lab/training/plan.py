"""What a training is asked to do."""

import math
from dataclasses import dataclass
from pathlib import Path

from cayenne.rules import CayenneError

_GIVEN_DEALS = 2_000_000
#: The engine works on this many of a layer's outputs at once, on the widest processors.
WIDTH_STEP = 64


@dataclass(frozen=True)
class TrainingPlan:
    deals: int
    null_deals: int
    seed: int
    #: A folder of weights to go on from.
    start: Path | None = None
    width: int | None = None
    depth: int | None = None
    #: The most that all the self-play may take, and when this part of the training is to stop.
    minutes: float | None = None
    part_minutes: float | None = None

    def check(self, folder: Path) -> None:
        if self.start is None and not (self.deals and self.null_deals):
            raise CayenneError("train.no_deals")
        if self.start is not None and self.start.resolve() == folder.resolve():
            raise CayenneError("train.same_folder", folder=folder)
        if self.start is not None and (self.width or self.depth):
            raise CayenneError("train.size_is_given")
        if self.width and self.width % WIDTH_STEP:
            raise CayenneError("train.width_step", step=WIDTH_STEP)

    @property
    def _experience(self) -> int:
        """Good networks deserve a long fit, and given weights are taken to be good."""
        return max(self.deals, _GIVEN_DEALS) if self.start else self.deals

    @property
    def guess_steps(self) -> int:
        return min(max(self._experience // 200, 1), 500)

    @property
    def forecast_steps(self) -> int:
        return min(max(self._experience // 1000, 1), 2000)

    @property
    def survey_deals(self) -> int:
        return min(max(self._experience // 100, 16), 6000)

    def deals_due(self, seconds: float) -> int:
        """The deals to put behind in that time, played or not, if self-play is to end in time."""
        if self.minutes is None:
            return 0
        return math.ceil((self.deals + self.null_deals) * seconds / (60 * self.minutes))
