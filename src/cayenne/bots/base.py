"""What a bot is, and what the built-in ones share."""

import hashlib
import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol

from cayenne.rules import Action, CayenneError, View
from cayenne.rules.arguments import wrong
from cayenne.rules.cards import mask_of


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """One of `view.legal_actions()`."""
        ...


def seed_for(seed: int, view: View) -> int:
    """63 bits that depend on a bot's seed and its view alone, in any process."""
    actions = " ".join(str(action) for _, action in view.history())
    text = f"{seed}/{view.seat}/{view.dealer}/{view.cayenne}/{mask_of(view.hand)}/{actions}"
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1


def choices_of(view: View) -> tuple[Action, ...]:
    """The legal actions of a seat that is on turn."""
    if not isinstance(view, View):
        raise wrong("view", view)
    choices = view.legal_actions()
    if not choices:
        raise CayenneError("bot.not_on_turn", seat=view.seat)
    return choices


@dataclass(frozen=True)
class Level(ABC):
    """A built-in bot. It keeps no state: seed, effort and view fix its choice."""

    seed: int
    effort: int

    def choose(self, view: View) -> Action:
        choices = choices_of(view)
        if len(choices) == 1:
            return choices[0]
        return self.declare(view) if view.contract is None else self.play(view)

    def values(self, view: View) -> dict[Action, float]:
        """What each legal action is worth to the side on turn, the best first.

        That is its chance of the rubber, or with no rubber its points less the others'.
        """
        choices_of(view)
        return dict(sorted(self.weigh(view).items(), key=lambda item: -item[1]))

    def weigh(self, view: View) -> dict[Action, float]:
        raise CayenneError("bot.no_values", name=type(self).__name__.lower())

    def rounds(self, shares: tuple[float, ...]) -> list[int]:
        """The deals for each round of a search."""
        return [math.ceil(share * self.effort) for share in shares]

    @abstractmethod
    def declare(self, view: View) -> Action: ...

    @abstractmethod
    def play(self, view: View) -> Action: ...
