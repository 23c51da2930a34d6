"""What a table's result counts towards."""

from dataclasses import dataclass
from typing import Literal

ContestKind = Literal["event", "daily", "challenge"]


@dataclass(frozen=True, slots=True)
class Contest:
    kind: ContestKind
    #: Which one. Everyone at the table may see it.
    name: str
    #: The links of the friends whose challenges this table answers.
    challenges: tuple[str, ...] = ()

    @property
    def is_attempt(self) -> bool:
        """Whether the table is one person's only try at some boards."""
        return self.kind != "event"
