"""House rules, fixed when a rubber starts."""

from dataclasses import dataclass
from typing import Literal

from cayenne.rules.errors import ParseError

# What 0 to 5 honours score, before the multiplier.
HONOUR_SCALES = {"standard": (0, 0, 0, 2, 4, 6), "scarne": (0, 0, 0, 2, 4, 5)}
LATE_HONOURS = ("count", "void")


@dataclass(frozen=True, slots=True)
class Rules:
    #: `scarne` scores five honours as 5, not 6.
    honours: Literal["standard", "scarne"] = "standard"
    #: With `void`, the losers score no honours on the deal that ends a game.
    late_honours: Literal["count", "void"] = "count"
    #: Whether a deal ends as soon as the game is certain.
    early_stop: bool = False

    def __post_init__(self) -> None:
        for option, choices in (
            ("honours", tuple(HONOUR_SCALES)),
            ("late_honours", LATE_HONOURS),
            ("early_stop", (False, True)),
        ):
            value = getattr(self, option)
            if value not in choices:
                listed = ", ".join(map(str, choices))
                raise ParseError("parse.house_rule", option=option, text=value, choices=listed)

    @property
    def honour_scale(self) -> tuple[int, ...]:
        """What 0 to 5 honours score, before the multiplier."""
        return HONOUR_SCALES[self.honours]


@dataclass(frozen=True, slots=True)
class NoHonours(Rules):
    """Honours score nothing. This is for the study alone: no table, sheet or record takes it."""

    @property
    def honour_scale(self) -> tuple[int, ...]:
        return (0,) * len(HONOUR_SCALES[self.honours])


STANDARD_RULES = Rules()
