"""A rubber: its deals and the actions taken. Everything else follows from replaying them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import SupportsIndex

from cayenne.rules import shuffle
from cayenne.rules.arguments import all_of, check_seed, wrong
from cayenne.rules.board import Board
from cayenne.rules.calls import Action
from cayenne.rules.cards import Card
from cayenne.rules.deal import Deal
from cayenne.rules.errors import CayenneError, IllegalAction
from cayenne.rules.house import STANDARD_RULES, Rules
from cayenne.rules.prospects import certain_winner, outcome_of
from cayenne.rules.score import Score
from cayenne.rules.scoring import DealResult, score_deal
from cayenne.rules.seats import Seat, Side
from cayenne.rules.view import View

_LOVE_ALL = Score()


@dataclass(frozen=True, slots=True)
class ScoredDeal:
    """A deal that is over, or that stopped early, and what it scored."""

    deal: Deal
    result: DealResult


@dataclass(frozen=True, slots=True)
class Rubber:
    """Make one with `Rubber.new`. Two rubbers are equal when the same has happened in both."""

    rules: Rules
    finished: tuple[ScoredDeal, ...]
    #: The deal in progress, or the last one once the rubber is over.
    deal: Deal
    is_over: bool
    #: Secret while the rubber lasts: it predicts every shuffle.
    seed: int = field(repr=False, compare=False)
    #: The first deals, where they were given and not shuffled. As secret as the seed.
    given: tuple[Deal, ...] = field(repr=False, compare=False)
    #: The number of deals after which play ends, even if nobody has won.
    length: int | None = None
    #: Where the given deals are boards, the score that each starts from.
    starts: tuple[Score, ...] = ()

    @classmethod
    def new(
        cls,
        rules: Rules = STANDARD_RULES,
        *,
        seed: int | None = None,
        deals: Iterable[Deal] = (),
        length: int | None = None,
    ) -> Rubber:
        """Start with `deals`, if any, then shuffle by `seed` or the system's secure randomness."""
        if not isinstance(rules, Rules):
            raise wrong("rubber_rules", rules)
        check_seed(seed)
        if length is not None and (not isinstance(length, int) or length < 1):
            raise wrong("length", length)
        seed = shuffle.secure_seed() if seed is None else seed
        given = tuple(deal.start() for deal in all_of(Deal, deals, "deals"))
        for number, deal in enumerate(given[1:], start=2):
            expected = given[0].dealer.after(number - 1)
            if deal.dealer is not expected:
                raise CayenneError("rubber.dealer_order", number=number, seat=expected)
        first = given[0] if given else shuffle.shuffled_deal(seed, 1, shuffle.first_dealer(seed))
        return cls(rules, (), first, False, seed, given, length)

    @classmethod
    def of_boards(cls, rules: Rules, boards: Iterable[Board], *, seed: int | None = None) -> Rubber:
        """Each deal starts from its board's own score, and play ends after the last."""
        boards = all_of(Board, boards, "boards")
        if not boards:
            raise wrong("boards", boards)
        return replace(
            cls.new(rules, seed=seed, deals=[boards[0].deal], length=len(boards)),
            given=tuple(board.deal.start() for board in boards),
            starts=tuple(board.start for board in boards),
        )

    @property
    def boards(self) -> tuple[Board, ...]:
        """All of them, played or not. An ordinary rubber has none."""
        return tuple(map(Board, self.given, self.starts))

    @property
    def score(self) -> Score:
        if self.starts and not self.is_over:
            return self.starts[len(self.finished)]
        return self.finished[-1].result.after if self.finished else _LOVE_ALL

    @property
    def winner(self) -> Side | None:
        return self.score.winner

    @property
    def margin(self) -> int | None:
        return self.score.margin

    @property
    def turn(self) -> Seat | None:
        return None if self.is_over else self.deal.turn

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal so far, the one in progress included."""
        finished = tuple(scored.deal for scored in self.finished)
        return finished if self.is_over else (*finished, self.deal)

    @property
    def certain_winner(self) -> Side | None:
        """The side that everyone can see will win a game on the deal in progress."""
        return None if self.is_over else certain_winner(self.deal, self.score, self.rules)

    def dealer_cuts(self) -> dict[Seat, Card] | None:
        """The cards cut for the first dealer. None when a given deal chose another."""
        cut = not self.starts and shuffle.first_dealer(self.seed) is self.deals[0].dealer
        return shuffle.cut_for_dealer(self.seed) if cut else None

    def cayenne_cut(self, number: int) -> Card:
        """The card cut for the cayenne of a deal so far, numbered from 1."""
        rank = shuffle.cut_for_cayenne(self.seed, number).rank
        return Card(self.deals[number - 1].cayenne, rank)

    def history(self) -> Iterator[tuple[Seat, Action]]:
        """Every call and card of the rubber, in order, with its player."""
        for deal in self.deals:
            yield from deal.history()

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self.is_over else self.deal.legal_actions()

    def view(self, seat: Seat) -> View:
        """What a seat may know of the deal in progress."""
        return self.deal.view(seat, self.score, self.rules)

    def apply(self, action: Action) -> Rubber:
        """The rubber after this action. A deal that it ends is scored, and the next one dealt."""
        if self.is_over:
            raise IllegalAction("illegal.rubber_over")
        deal = self.deal.apply(action)
        trick_ended = deal.tricks is not self.deal.tricks
        ends = trick_ended and (
            deal.is_over or (self.rules.early_stop and certain_winner(deal, self.score, self.rules))
        )
        outcome = outcome_of(deal) if ends else None
        if outcome is None:
            return self._at(self.finished, deal, is_over=False)
        result = score_deal(self.score, outcome, self.rules)
        finished = (*self.finished, ScoredDeal(deal, result))
        is_over = result.after.winner is not None or len(finished) == self.length
        if not is_over:
            deal = self._deal_number(len(finished) + 1, deal.dealer.left)
        return self._at(finished, deal, is_over=is_over)

    def rewind(self, actions: int) -> Rubber:
        """The rubber as it stood after its first `actions` actions, with the same deals to come."""
        if not isinstance(actions, SupportsIndex) or actions < 0:
            raise wrong("count", actions)
        for number, deal in enumerate(self.deals):
            taken = [action for _, action in deal.history()]
            if actions < len(taken):
                rubber = self._at(self.finished[:number], deal.start(), is_over=False)
                for action in taken[:actions]:
                    rubber = rubber.apply(action)
                return rubber
            actions -= len(taken)
        return self

    def _at(self, finished: tuple[ScoredDeal, ...], deal: Deal, *, is_over: bool) -> Rubber:
        # Every card comes this way, and `replace` is several times as slow.
        return Rubber(
            self.rules, finished, deal, is_over, self.seed, self.given, self.length, self.starts
        )

    def _deal_number(self, number: int, dealer: Seat) -> Deal:
        if number <= len(self.given):
            return self.given[number - 1]
        return shuffle.shuffled_deal(self.seed, number, dealer)
