"""Each player's evening, over the rubbers that were finished."""

from dataclasses import dataclass

from cayenne.pad.pad import Pad
from cayenne.pad.players import players
from cayenne.rules import Seat


@dataclass(slots=True)
class Standing:
    name: str
    #: Stands for a player who gave no name.
    seat: Seat | None
    rubbers: int = 0
    rubbers_won: int = 0
    games_won: int = 0
    games_lost: int = 0
    #: The margins of the rubbers won, less those of the rubbers lost.
    margin: int = 0
    #: Equal margins share a place.
    place: int = 1


def standings(pad: Pad) -> list[Standing]:
    """The players, best margin first."""
    names = players(pad)
    found: dict[str | Seat, Standing] = {}
    for rubber in pad.rubbers:
        score = rubber.tally().score
        if score.margin is None:
            continue
        for seat, spelling in zip(Seat, rubber.seating.names, strict=True):
            name = names.get(spelling, "")
            player = found.setdefault(name or seat, Standing(name, None if name else seat))
            won = seat.side is score.winner
            player.rubbers += 1
            player.rubbers_won += won
            player.games_won += score.games_of(seat.side)
            player.games_lost += score.games_of(seat.side.other)
            player.margin += score.margin if won else -score.margin
    ranked = sorted(found.values(), key=lambda player: -player.margin)
    places: dict[int, int] = {}
    for place, player in enumerate(ranked, start=1):
        player.place = places.setdefault(player.margin, place)
    return ranked
