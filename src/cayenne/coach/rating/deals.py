"""The rating of one seat's play of a finished deal."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from cayenne.coach.review import Review
from cayenne.rules import Card, Rules, ScoredDeal, Seat

#: Raise it when the judge or its networks change: every deal is then rated again, at leisure.
JUDGE = 1
_DIGITS = 3


class DealRating(NamedTuple):
    """Losses are in tricks. With its defaults, it is a deal in which nothing counted."""

    judge: int = JUDGE
    #: How much of the deal's card play was the player's own choice, from 0 to 1.
    share: float = 0.0
    tricks_lost: float = 0.0
    calls: int = 0
    calls_lost: float = 0.0
    #: The chance of a game that the cards gave the player's side, and the other.
    our_luck: float | None = None
    their_luck: float | None = None
    #: Places in the deal, counting calls and cards from 0.
    best_step: int | None = None
    best_merit: float = 0.0
    costliest_step: int | None = None
    costliest_loss: float = 0.0


def rate(
    scored: ScoredDeal, rules: Rules, seat: Seat, steps: Collection[int]
) -> Iterator[DealRating]:
    """The rating so far, after each small piece of work. Only the turns at `steps` count."""
    # The weights come with this, and a browser has them only in the worker that thinks.
    from cayenne.coach.rating import judge

    luck = judge.game_chances(scored.deal, scored.result.before, rules, seat.side)
    rating = DealRating(our_luck=luck[0], their_luck=luck[1])
    decisions = Review.blank(scored, rules, seat).decisions
    # A turn with more cards to choose from has more to lose.
    sizes = {d.step: len(d.view.legal_actions()) for d in decisions if isinstance(d.action, Card)}
    for decision in (one for one in decisions if one.step in steps):
        step, is_card = decision.step, decision.step in sizes
        judging = (judge.judge_card if is_card else judge.judge_call)(
            decision.view, decision.action
        )
        try:
            while True:
                yield rating
                next(judging)
        except StopIteration as done:
            loss, merit = done.value
        if not is_card:
            rating = rating._replace(calls=1, calls_lost=loss)
            continue
        share = rating.share + sizes[step] / sum(sizes.values())
        rating = rating._replace(share=share, tricks_lost=rating.tricks_lost + loss)
        if merit > rating.best_merit:
            rating = rating._replace(best_step=step, best_merit=merit)
        if loss > rating.costliest_loss:
            rating = rating._replace(costliest_step=step, costliest_loss=loss)
    yield DealRating._make(one and round(one, _DIGITS) for one in rating)
