"""What to expect of an action, and what else a search found. None of it needs the kernels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from cayenne.rules import Action, Suit

#: The masks of North's, East's, South's and West's cards as dealt.
Layout = tuple[int, ...]
#: How a card sits with the conventions, and what partner has said of a suit.
Manner = Literal["plain", "unusual", "wrong_signal", "absurd"]
Wish = Literal["nothing", "asked_for", "discouraged", "to_return"]


@dataclass(frozen=True, slots=True)
class Option:
    """The figures are for the side that acts."""

    action: Action
    win_chance: float = field(metadata={"description": "Of the rubber."})
    error: float = field(metadata={"description": "The standard error of its gap from the best."})
    tricks: float = field(metadata={"description": "Expected in the whole deal."})
    game_chance: float = field(metadata={"description": "Of winning a game on this deal."})


@dataclass(frozen=True, slots=True)
class Loss:
    """What an action gives up against `expert`'s choice on the same deals. A gain is negative."""

    mean: float
    error: float

    def __neg__(self) -> "Loss":
        return Loss(-self.mean, self.error)


@dataclass(frozen=True, slots=True)
class Tried:
    option: Option
    #: Itself, or the card that the conventions name for its run of equals.
    named: Action
    manner: Manner
    #: False for a card that, in an ending, is never better than some other and sometimes worse.
    is_sound: bool
    chance_lost: Loss
    #: At Null, the tricks gained. Nothing for a call: contracts' tricks do not compare.
    tricks_lost: Loss


@dataclass(frozen=True, slots=True)
class Evidence:
    #: Every legal action, in the order that `expert` likes them.
    tried: tuple[Tried, ...]
    #: For a card: the sampled deals, with chances that add up to 1.
    layouts: Mapping[Layout, float] = field(default_factory=dict)
    owes_signal: bool = False
    wishes: Mapping[Suit, Wish] = field(default_factory=dict)
