"""The review of one seat's play of a finished deal, worked out a piece at a time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Self

from cayenne.coach import hints
from cayenne.coach.decisions import MISTAKE, Decision
from cayenne.coach.hindsight import Hindsight
from cayenne.rules import (
    Action,
    CayenneError,
    Deal,
    IllegalAction,
    Rubber,
    Rules,
    ScoredDeal,
    Seat,
    View,
)

#: A count and not a clock, so that a review is repeatable.
NODES = 5_000_000
MOMENTS = 3


@dataclass(frozen=True, slots=True)
class Review:
    scored: ScoredDeal
    rules: Rules
    seat: Seat
    decisions: tuple[Decision, ...]

    @classmethod
    def blank(cls, scored: ScoredDeal, rules: Rules, seat: Seat) -> Self:
        """The seat's decisions, with no verdict yet."""
        decisions = (
            Decision(step, deal.view(seat, scored.result.before, rules), action)
            for step, (deal, (player, action)) in enumerate(
                zip(positions(scored.deal), scored.deal.history(), strict=True)
            )
            if player is seat and len(deal.legal_actions()) > 1
        )
        return cls(scored, rules, seat, tuple(decisions))

    @property
    def progress(self) -> tuple[int, int]:
        """The verdicts that are in, and how many there will be."""
        done = sum(bool(one.options) + (one.hindsight is not None) for one in self.decisions)
        return done, 2 * len(self.decisions)

    @property
    def is_done(self) -> bool:
        done, total = self.progress
        return done == total

    def with_decision(self, new: Decision) -> Self:
        decisions = (new if old.step == new.step else old for old in self.decisions)
        return replace(self, decisions=tuple(decisions))


def positions(finished: Deal) -> Iterator[Deal]:
    """The deal as it stood before each of its actions."""
    deal = finished.start()
    for _, action in finished.history():
        yield deal
        deal = deal.apply(action)


def actions_before(rubber: Rubber, number: int) -> int:
    """How many calls and cards of a rubber came before a deal, numbered from 1."""
    return sum(1 for scored in rubber.finished[: number - 1] for _ in scored.deal.history())


def decision_at(scored: ScoredDeal, rules: Rules, step: int) -> Decision:
    """Any turn of a finished deal, forced or not, as whoever took it saw it."""
    history = list(scored.deal.history())
    if not 0 <= step < len(history):
        raise CayenneError("review.no_step", last=len(history) - 1)
    (seat, action), deal = history[step], list(positions(scored.deal))[step]
    return Decision(step, deal.view(seat, scored.result.before, rules), action)


def check_legal(view: View, action: Action) -> None:
    if action not in view.legal_actions():
        raise IllegalAction("review.not_legal", action=action)


def judged(decision: Decision) -> Decision:
    """With its fair verdict, which rests on the very hint that the player could have had."""
    return decision.judged_by(hints.hint(decision.view))


def analyse(review: Review) -> Iterator[Review]:
    """The review after each verdict that it still lacks: the fair ones, then hindsight's.

    It works backwards. Endings are the quickest, and teach the solver about what led to them.
    """
    for decision in reversed(review.decisions):
        if not decision.options:
            yield (review := review.with_decision(judged(decision)))
    hindsight, deals = Hindsight(NODES), list(positions(review.scored.deal))
    for decision in reversed(review.decisions):
        if decision.hindsight is None:
            values = hindsight.values(deals[decision.step])
            yield (review := review.with_decision(replace(decision, hindsight=values)))


def moments(reviews: Mapping[int, Review]) -> list[tuple[int, Decision]]:
    """The few decisions that mattered most, with their deals' numbers.

    Mistakes come first, the costliest leading. Then come good choices that were hard to find, and
    last cards that threw away a trick on which little hung.
    """
    weighed = [
        (weight, number, one)
        for number, review in reviews.items()
        for one in review.decisions
        if one.options and (weight := _weight(one))
    ]
    weighed.sort(key=lambda entry: entry[0], reverse=True)
    return [(number, one) for _, number, one in weighed][:MOMENTS]


def _weight(decision: Decision) -> tuple[int, float] | None:
    if decision.is_mistake:
        return 2, decision.loss
    if decision.is_wasteful:
        return 0, decision.tricks_given_up
    # A review from an early release keeps the moments that it had, obvious or not.
    if decision.pitfall or (not decision.appraisals and decision.gain >= MISTAKE):
        return 1, decision.gain
    return None
