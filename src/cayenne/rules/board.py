"""A board: a deal that several tables play from the same score."""

from dataclasses import dataclass

from cayenne.rules.arguments import wrong
from cayenne.rules.deal import Deal
from cayenne.rules.errors import CayenneError
from cayenne.rules.score import Score


@dataclass(frozen=True, slots=True)
class Board:
    #: With its dealer and its cayenne.
    deal: Deal
    #: Points only: a board is part of one game, and of no rubber.
    start: Score

    def __post_init__(self) -> None:
        if not isinstance(self.deal, Deal):
            raise wrong("deals", self.deal)
        if not isinstance(self.start, Score):
            raise wrong("start", self.start)
        if any(self.start.games):
            raise CayenneError("rubber.board_games")
