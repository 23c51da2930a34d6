"""A player's rating, and their luck and skill at one table. Losses are in tricks."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from cayenne.app.models import CardText, Model, Worded
from cayenne.coach.rating.form import Form
from cayenne.coach.rating.grades import Grade
from cayenne.rules import Seat

TricksLost = Annotated[
    float | None, Field(description="A deal, in card play. Null if no card counted.")
]
CallLost = Annotated[
    float | None, Field(description="A call, in tricks' worth. Null if no call counted.")
]
Pending = Annotated[int, Field(description="Finished deals that have yet to be rated.")]
HeldUp = Annotated[
    Worded | None, Field(description="Why the pending deals cannot be rated for now, if so.")
]


class CoursePoint(Model):
    deals: int = Field(description="How many had been rated by then.")
    played: datetime
    level: float = Field(description="From 1 for 10 kyu, through 11 for 1 dan, to 15 for 5 dan.")
    error: float = Field(description="The level's standard error.")


class RubberLoss(Model):
    id: str
    played: datetime
    deals: int
    tricks_lost: TricksLost


class PlayerRating(Model):
    deals: int = Field(description="Those that count. Recent ones count most.")
    pending: Pending
    held_up_by: HeldUp
    tricks_lost: TricksLost
    error: float | None = Field(description="The standard error of `tricks_lost`.")
    call_lost: CallLost
    grade: Grade | None
    course: list[CoursePoint] = Field(description="The grade over time, the earliest first.")
    rubbers: list[RubberLoss] = Field(description="The latest few, the latest first.")


class DealLoss(Model):
    number: int
    tricks_lost: TricksLost
    call_lost: CallLost


class Luck(Model):
    """The games that the cards were worth to each side, had all four played well."""

    ours: float
    theirs: float


class NotedCard(Model):
    number: int = Field(description="The deal's.")
    seat: Seat
    step: int
    trick: int
    card: CardText


class CostlyCard(NotedCard):
    loss: float


class TableRating(Model):
    pending: Pending
    held_up_by: HeldUp
    deals: list[DealLoss] = Field(description="Those rated so far.")
    tricks_lost: TricksLost
    call_lost: CallLost
    usual: float | None = Field(description="Your `tricks_lost` before this table.")
    form: Form | None = Field(description="This table's beside that, once it says anything.")
    grade: Grade | None = Field(description="Yours after this table.")
    grade_before: Grade | None
    luck: Luck | None = Field(description="Null unless every deal was new to you.")
    best: NotedCard | None
    costliest: CostlyCard | None
