"""Who played which deals. A seat can change hands, but each deal stays with its own player."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cayenne.rules import Seat
from cayenne.table.players import Occupant, Person


@dataclass(frozen=True, slots=True)
class Stint:
    """One person's time in one seat. No two of a seat's stints have a deal in common."""

    person: Person
    seat: Seat
    #: None until the person leaves.
    last_deal: int | None = None

    def covers(self, number: int) -> bool:
        last = number if self.last_deal is None else self.last_deal
        return self.person.first_deal <= number <= last


def all_stints(seats: Mapping[Seat, Occupant], ended: Iterable[Stint]) -> list[Stint]:
    """Those of the people who are there, and then the rest, the latest first."""
    present = [Stint(who, seat) for seat, who in seats.items() if isinstance(who, Person)]
    return [*present, *reversed(list(ended))]
