"""Looking ahead to the game: the tricks that would win it, and when it is certain."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cayenne.rules.calls import Call
from cayenne.rules.cards import HAND_SIZE, Suit
from cayenne.rules.house import STANDARD_RULES, Rules
from cayenne.rules.score import GAME_POINTS, Score
from cayenne.rules.scoring import BOOK, HONOUR_COUNT, Outcome
from cayenne.rules.seats import Side

if TYPE_CHECKING:
    from cayenne.rules.deal import Deal


def tricks_for_game(
    points: int, contract: Call, cayenne: Suit, rules: Rules = STANDARD_RULES, honours: int = 0
) -> int:
    """The fewest tricks that win the game for a side on `points`; at Null, the most it may take.

    `honours` are those that the side is known to hold. Some count always does: a small slam is
    worth 10 even in the fourth suit.
    """
    held = honours if contract.trumps else 0
    counts = range(BOOK, -1, -1) if contract is Call.NULL else range(BOOK + 1, HAND_SIZE + 1)
    return next(
        tricks
        for tricks in counts
        if points + Outcome.of(cayenne, contract, tricks, held).points(Side.NS, rules)
        >= GAME_POINTS
    )


def outcome_of(deal: Deal) -> Outcome | None:
    """The tricks so far and the honours as dealt. None until one side has seven tricks."""
    if deal.contract is None or len(deal.tricks) <= BOOK:
        return None
    ns_tricks = deal.tricks_won(Side.NS)
    tricks = (ns_tricks, len(deal.tricks) - ns_tricks)
    if max(tricks) <= BOOK:
        return None
    ns_honours = deal.honours(Side.NS)
    honours = (ns_honours, HONOUR_COUNT - ns_honours if deal.trumps else 0)
    return Outcome(deal.cayenne, deal.contract, tricks, honours)


def certain_winner(deal: Deal, score: Score, rules: Rules) -> Side | None:
    """The side that everyone can see has won the game, as of the last complete trick.

    Unplayed honours never decide it, or the table's not stopping would betray who holds them.
    """
    outcome = outcome_of(deal)
    if outcome is None:
        return None
    side = outcome.winner
    shown = sum(
        seat.side is side and card.is_honour(deal.trumps)
        for trick in deal.tricks
        for seat, card in trick.plays()
    )
    seen = outcome.trick_points + rules.honour_points(shown, outcome.multiplier)
    return side if score.points_of(side) + seen >= GAME_POINTS else None
