"""Many deals played in step, as arrays: the public door to the stepper that training uses."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cayenne.engine.arrays import Integers, Matrix
from cayenne.engine.compiler.jit import lean_kernel, popcount
from cayenne.engine.play import position as stepper
from cayenne.engine.play.position import nth_card_by_halves
from cayenne.engine.play.random_numbers import Rng, deal_rest, random_below
from cayenne.rules import CONTRACTS, PACK, CayenneError, Deal, IllegalAction
from cayenne.rules.seats import SEATS

_ALL_LEGAL = -1
# A batch takes no notes, and shorter rows stay in the processor's cache.
_FIELDS = stepper.PASSED_OVER


class Batch:
    """Deals with their contracts named. Every array is a copy, with a row for each deal.

    Seats, contracts and cards are their `index`, and a set of cards is a 52-bit mask.
    """

    def __init__(self, positions: Matrix[np.int64], rng: Rng) -> None:
        """Make one with `shuffled` or `from_deals`."""
        self._positions, self._rng = positions, rng

    @classmethod
    def shuffled(
        cls, size: int, *, contracts: ArrayLike, dealers: ArrayLike = 0, seed: int = 0
    ) -> Self:
        """Fresh deals at the opening lead. Give one contract or dealer for all, or one each."""
        if size < 1:
            raise CayenneError("batch.empty")
        batch = cls(np.zeros((size, _FIELDS), np.int64), seeded(seed))
        named = batch._one_each("contracts", contracts, len(CONTRACTS))
        _deal(batch._rng, batch._positions, named, batch._one_each("dealers", dealers, len(SEATS)))
        return batch

    @classmethod
    def from_deals(cls, deals: Iterable[Deal], *, seed: int = 0) -> Self:
        """Deals as they stand, each after the same number of cards."""
        positions = [_position_of(deal) for deal in deals]
        if not positions:
            raise CayenneError("batch.empty")
        if len({int(np.bitwise_count(hands[: len(SEATS)]).sum()) for hands in positions}) > 1:
            raise CayenneError("batch.out_of_step")
        return cls(np.stack(positions), seeded(seed))

    def __len__(self) -> int:
        return len(self._positions)

    @property
    def is_over(self) -> bool:
        return bool(self._positions[0, stepper.TRICKS_DONE] == stepper.TRICKS)

    @property
    def hands(self) -> Integers:
        """The masks that N, E, S and W still hold."""
        return self._positions[:, : len(SEATS)].copy()

    @property
    def contracts(self) -> Integers:
        return self._positions[:, stepper.CONTRACT].copy()

    @property
    def turn(self) -> Integers:
        return self._positions[:, stepper.TURN].copy()

    @property
    def trick(self) -> Integers:
        """The mask of the cards on the table."""
        return self._positions[:, stepper.TABLE].copy()

    @property
    def ns_tricks(self) -> Integers:
        return self._positions[:, stepper.NS_TRICKS].copy()

    def legal(self) -> Integers:
        """The mask of the cards that the seat on turn may play."""
        masks = np.empty(len(self), np.int64)
        _legal(self._positions, masks)
        return masks

    def random_cards(self) -> Integers:
        """A legal card for each deal, drawn uniformly."""
        self._refuse_when_over()
        cards = np.empty(len(self), np.int64)
        _draw(self._rng, self._positions, cards)
        return cards

    def play(self, cards: ArrayLike) -> None:
        """Play a card in every deal. If any is illegal, none is played."""
        self._refuse_when_over()
        chosen = np.asarray(cards)
        # The usual array is spared NumPy's checks, which would take as long as playing it.
        if chosen.dtype != np.int64 or chosen.shape != (len(self),):
            chosen = self._one_each("cards", cards, len(PACK))
        row = _play(self._positions, np.ascontiguousarray(chosen))
        if row != _ALL_LEGAL:
            self._one_each("cards", cards, len(PACK))
            raise IllegalAction("batch.illegal", row=row, card=PACK[chosen[row]])

    def _refuse_when_over(self) -> None:
        if self.is_over:
            raise IllegalAction("illegal.deal_over")

    def _one_each(self, name: str, given: ArrayLike, stop: int) -> Integers:
        """Kernels check no bounds, so everything that they index with is checked here."""
        values = np.asarray(given)
        fits = values.dtype.kind in "iu" and values.shape in ((), (len(self),))
        if not fits or values.min() < 0 or values.max() >= stop:
            raise CayenneError("batch.values", name=name, size=len(self), most=stop - 1)
        return np.full(len(self), values, np.int64)


def seeded(seed: int) -> Rng:
    """The generator behind a user's seed."""
    return np.random.SeedSequence(seed % 2**64).generate_state(1, np.uint64).astype(np.uint64)


def unpack(masks: ArrayLike) -> NDArray[np.bool_]:
    """Masks with a last axis of 52 added, true for the cards that are in them."""
    bits = np.asarray(masks, np.int64)[..., None] >> np.arange(len(PACK)) & 1
    return bits.astype(np.bool_)


def _position_of(deal: Deal) -> stepper.Position:
    if deal.contract is None:
        raise IllegalAction("illegal.declare_first")
    position = np.zeros(stepper.SIZE, np.int64)
    position[: len(SEATS)] = deal.dealt_masks
    stepper.begin(position, deal.contract.index, deal.dealer.index, int(deal.bridged))
    for _, card in deal.plays():
        stepper.play(position, card.index)
    return position[:_FIELDS]


@lean_kernel
def _deal(rng: Rng, positions: Matrix[np.int64], contracts: Integers, dealers: Integers) -> None:
    for row in range(len(positions)):
        deal_rest(rng, positions[row], 0, 0)
        stepper.begin(positions[row], contracts[row], dealers[row], 0)


@lean_kernel
def _legal(positions: Matrix[np.int64], masks: Integers) -> None:
    for row in range(len(positions)):
        masks[row] = stepper.legal(positions[row])


@lean_kernel
def _draw(rng: Rng, positions: Matrix[np.int64], cards: Integers) -> None:
    for row in range(len(positions)):
        legal = stepper.legal(positions[row])
        cards[row] = nth_card_by_halves(legal, random_below(rng, popcount(legal)))


@lean_kernel
def _play(positions: Matrix[np.int64], cards: Integers) -> int:
    for row in range(len(positions)):
        if not (0 <= cards[row] < 64 and stepper.legal(positions[row]) >> cards[row] & 1):
            return row
    for row in range(len(positions)):
        position, card = positions[row], cards[row]
        stepper.advance(position, card, stepper.winning_cards(position) >> card & 1 == 1)
    return _ALL_LEGAL
