"""From stored ratings to replies."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from cayenne.app.models import Worded
from cayenne.app.rating.replies import (
    CostlyCard,
    CoursePoint,
    DealLoss,
    Luck,
    NotedCard,
    PlayerRating,
    RubberLoss,
    TableRating,
)
from cayenne.coach.rating.form import form_of
from cayenne.coach.rating.grades import Losses, Rating, rating_of
from cayenne.rules import Reason
from cayenne.rules.seats import SEATS
from cayenne.store.ratings import RatedDeal
from cayenne.table.table import Table

MOST_POINTS, MOST_RUBBERS = 60, 5
#: In tricks. A smaller loss may be the judge's noise, and the review would not find it.
_COSTLY = 0.15


def player_rating(
    history: Sequence[Losses], pending: int, held_up_by: Reason | None = None
) -> PlayerRating:
    rating, course = Rating(), []
    stride = math.ceil(len(history) / MOST_POINTS)
    for deal in history:
        rating.add(deal)
        if (len(history) - rating.deals) % stride == 0 and rating.grade:
            level, error = round(rating.level, 2), round(rating.level_error, 2)
            course.append(
                CoursePoint(deals=rating.deals, played=_time(deal), level=level, error=error)
            )
    return PlayerRating(
        deals=rating.deals,
        pending=pending,
        held_up_by=Worded.of(held_up_by) if pending and held_up_by else None,
        error=_rounded(rating.error),
        grade=rating.grade,
        course=course,
        rubbers=_latest_rubbers(history),
        **_losses(rating),
    )


def _latest_rubbers(history: Sequence[Losses]) -> list[RubberLoss]:
    by_table: dict[str, list[Losses]] = {}
    for deal in reversed(history):
        if len(by_table) < MOST_RUBBERS or deal.table_id in by_table:
            # As they were lost, which is how their own results show them.
            by_table.setdefault(deal.table_id, []).append(deal._replace(is_chosen=False))
    return [
        RubberLoss(
            id=table_id,
            played=_time(deals[0]),
            deals=len(deals),
            tricks_lost=_rounded(rating_of(deals, is_even=True).tricks_lost),
        )
        for table_id, deals in by_table.items()
    ]


def table_rating(
    table: Table,
    rated: Sequence[RatedDeal],
    history: Sequence[Losses],
    pending: int,
    held_up_by: Reason | None = None,
) -> TableRating:
    own = [
        Losses(table.id, played, one.share, one.tricks_lost, one.calls, one.calls_lost)
        for _, _, played, one in rated
    ]
    # An old rubber is compared with what was usual then.
    end = max((n + 1 for n, deal in enumerate(history) if deal.table_id == table.id), default=None)
    before = rating_of(deal for deal in history[:end] if deal.table_id != table.id)
    here = rating_of(own, is_even=True)
    best = max(rated, key=lambda deal: deal.rating.best_merit, default=None)
    worst = max(rated, key=lambda deal: deal.rating.costliest_loss, default=None)
    best_card = best and _card(table, best, best.rating.best_step)
    loss = worst.rating.costliest_loss if worst else 0
    worst_card = worst and loss >= _COSTLY and _card(table, worst, worst.rating.costliest_step)
    return TableRating(
        pending=pending,
        held_up_by=Worded.of(held_up_by) if pending and held_up_by else None,
        deals=[
            DealLoss(
                number=number,
                tricks_lost=one.tricks_lost if one.share else None,
                call_lost=one.calls_lost if one.calls else None,
            )
            for number, _, _, one in rated
        ],
        usual=_rounded(before.tricks_lost),
        form=form_of(here, before),
        grade=rating_of(history[:end]).grade,
        grade_before=before.grade,
        luck=_luck(rated),
        best=NotedCard(**best_card) if best_card else None,
        costliest=CostlyCard(**worst_card, loss=loss) if worst_card else None,
        **_losses(here),
    )


def _luck(rated: Sequence[RatedDeal]) -> Luck | None:
    # Someone who changed sides has no one side's luck.
    sides = {deal.seat.side for deal in rated}
    if len(sides) != 1 or any(deal.rating.our_luck is None for deal in rated):
        return None
    return Luck(
        ours=round(sum(deal.rating.our_luck or 0 for deal in rated), 2),
        theirs=round(sum(deal.rating.their_luck or 0 for deal in rated), 2),
    )


def _card(table: Table, rated: RatedDeal, step: int | None) -> dict[str, Any] | None:
    if step is None:
        return None
    deal = table.rubber.finished[rated.number - 1].deal
    _, card = list(deal.history())[step]
    trick = (step - len(deal.calls)) // len(SEATS) + 1
    place = {"number": rated.number, "seat": rated.seat, "step": step}
    return place | {"trick": trick, "card": str(card)}


def _losses(rating: Rating) -> dict[str, Any]:
    return {"tricks_lost": _rounded(rating.tricks_lost), "call_lost": _rounded(rating.call_lost)}


def _rounded(figure: float | None) -> float | None:
    return figure and round(figure, 3)


def _time(deal: Losses) -> datetime:
    return datetime.fromtimestamp(deal.played, UTC)
