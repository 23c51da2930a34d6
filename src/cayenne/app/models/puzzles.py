"""Puzzles: a player's own mistakes, and those that come with Cayenne."""

from pydantic import Field

from cayenne.app.models.common import ActionText, Body, BySide, CardText, Model, ScoreView
from cayenne.app.models.deals import Play, TrickView
from cayenne.app.models.reviews import DecisionView, Step
from cayenne.rules import Call, Seat, Suit


class PuzzlePlace(Model):
    id: str = Field(description="The table's.")
    number: int
    step: Step
    solved: bool


class Puzzles(Model):
    puzzles: list[PuzzlePlace]


class Puzzle(Model):
    """What the player could see at the time."""

    seat: Seat
    hand: list[CardText]
    legal: list[ActionText]
    score: ScoreView
    dealer: Seat
    cayenne: Suit
    multipliers: dict[Call, int]
    calls: list[Call]
    declarer: Seat
    contract: Call | None
    play: list[TrickView]
    trick: list[Play]
    tricks: BySide


class Attempt(Body):
    action: str = Field(max_length=20, description="One of the puzzle's `legal`.")


class Marked(Model):
    solved: bool
    original: DecisionView
