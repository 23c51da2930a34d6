"""What a reader of deals has to say: faults, and what it passed over or assumed."""

from dataclasses import dataclass
from typing import Self

from cayenne.rules import Reason


@dataclass(frozen=True, slots=True)
class BoardProblem:
    """Why a board, or a part of the text, was left out, or what was assumed in reading it."""

    #: It names the line and the cause, and the board if there is one.
    reason: Reason
    #: False for a note, as when a sound file hides a hand.
    is_error: bool

    @classmethod
    def note(cls, reason: Reason) -> Self:
        return cls(reason, is_error=False)
