"""The score between deals."""

from dataclasses import dataclass
from operator import index

from cayenne.rules.arguments import wrong
from cayenne.rules.errors import CayenneError
from cayenne.rules.seats import SIDES, Side

GAME_POINTS = 10
RUBBER_GAMES = 4
RUBBER_BONUS = 8


@dataclass(frozen=True, slots=True)
class Score:
    """Points in the current game, carry-over included, and games won: NS first, then EW."""

    points: tuple[int, int] = (0, 0)
    games: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", _pair(self.points))
        object.__setattr__(self, "games", _pair(self.games))
        if min(self.points) < 0 or max(self.points) >= GAME_POINTS:
            raise CayenneError("score.impossible_points", ns=self.points[0], ew=self.points[1])
        if not 0 <= min(self.games) < RUBBER_GAMES or max(self.games) > RUBBER_GAMES:
            raise CayenneError("score.impossible_games", ns=self.games[0], ew=self.games[1])

    def points_of(self, side: Side) -> int:
        if not isinstance(side, Side):
            raise wrong("side", side)
        return self.points[side.index]

    def games_of(self, side: Side) -> int:
        if not isinstance(side, Side):
            raise wrong("side", side)
        return self.games[side.index]

    @property
    def winner(self) -> Side | None:
        """Who has won the rubber."""
        return SIDES[self.games.index(RUBBER_GAMES)] if RUBBER_GAMES in self.games else None

    @property
    def margin(self) -> int | None:
        return None if self.winner is None else RUBBER_GAMES + RUBBER_BONUS - min(self.games)


def _pair(numbers: tuple[int, int]) -> tuple[int, int]:
    try:
        ns, ew = numbers
        return index(ns), index(ew)
    except (TypeError, ValueError):
        raise wrong("pair", numbers) from None


def by_side(side: Side, ours: int, theirs: int) -> tuple[int, int]:
    """A pair seen from one side, put in the order NS, EW."""
    return (ours, theirs) if side is Side.NS else (theirs, ours)
