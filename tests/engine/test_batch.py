import numpy as np
import pytest

from cayenne import Call, CayenneError, Deal, IllegalAction, Rubber, Seat, Side, Suit
from cayenne.engine.batch import Batch, unpack
from cayenne.rules import CONTRACTS, PACK
from cayenne.rules.cards import mask_of

ROWS = np.arange(24)


def deals_of(batch, dealers):
    return [
        Deal.from_masks(hands, dealer=list(Seat)[dealer], cayenne=Suit.HEARTS).apply(CONTRACTS[c])
        for hands, dealer, c in zip(batch.hands.tolist(), dealers, batch.contracts, strict=True)
    ]


def test_a_batch_plays_by_the_rules():
    batch = Batch.shuffled(24, contracts=ROWS % 6, dealers=ROWS // 6, seed=1)
    deals = deals_of(batch, ROWS // 6)
    assert [deal.contract for deal in deals] == list(CONTRACTS) * 4
    while not batch.is_over:
        assert batch.turn.tolist() == [deal.turn.index for deal in deals]
        assert batch.legal().tolist() == [mask_of(deal.legal_actions()) for deal in deals]
        assert batch.trick.tolist() == [mask_of(deal.trick.cards) for deal in deals]
        assert (Batch.from_deals(deals[:2]).legal() == batch.legal()[:2]).all()
        cards = batch.random_cards()
        batch.play(cards)
        deals = [deal.apply(PACK[card]) for deal, card in zip(deals, cards, strict=True)]
    assert all(deal.is_over for deal in deals)
    assert batch.ns_tricks.tolist() == [deal.tricks_won(Side.NS) for deal in deals]
    with pytest.raises(IllegalAction):
        batch.random_cards()


def test_shuffles_and_draws_are_seeded_and_fair():
    batch, again, other = (Batch.shuffled(5200, contracts=4, seed=seed) for seed in (1, 1, 2))
    assert (batch.hands == again.hands).all()
    assert (batch.hands != other.hands).any()
    held = unpack(batch.hands)
    assert held.shape == (5200, 4, 52)
    assert abs(held.mean(axis=0) - 0.25).max() < 0.025
    assert abs(np.bincount(batch.random_cards(), minlength=52) - 100).max() < 40


def test_one_illegal_card_stops_the_whole_step():
    batch = Batch.shuffled(3, contracts=0)
    hands, cards = batch.hands, batch.random_cards()
    cards[2] = unpack(batch.legal())[2].argmin()
    with pytest.raises(IllegalAction, match="row 2"):
        batch.play(cards)
    assert (batch.hands == hands).all()


@pytest.mark.parametrize("cards", [[0, 1], [0, 1, 52], [0, 1, -1], [0.0, 1.0, 2.0], "SA", None])
def test_what_is_not_a_card_for_each_deal_is_refused(cards):
    with pytest.raises(CayenneError, match="from 0 to 51"):
        Batch.shuffled(3, contracts=0).play(cards)


def test_batches_that_cannot_be_made():
    deal = Rubber.new(seed=1).deal
    named = deal.apply(Call.GRAND)
    for deals in ([], [deal], [named, named.apply(named.legal_actions()[0])]):
        with pytest.raises(CayenneError):
            Batch.from_deals(deals)
    for size, contract in ((0, 0), (1, Call.BRIDGE.index)):
        with pytest.raises(CayenneError):
            Batch.shuffled(size, contracts=contract)
