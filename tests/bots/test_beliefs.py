"""The deals that `expert` imagines."""

import numpy as np
import pytest

from cayenne import Card, Deal, Seat, Suit
from cayenne.bots.thinking.beliefs import Beliefs
from cayenne.bots.thinking.situation import Situation
from cayenne.engine.neural.players import BOT
from cayenne.engine.neural.sampler import draw_deals
from cayenne.engine.play.random_numbers import new_rng
from cayenne.engine.search.deals import hands_of, sorted_rows
from cayenne.engine.search.weighing import thin
from cayenne.rules import CONTRACTS, Score
from tests.bots.views import view_of
from tests.rules.playing import after, deal_of, random_play


def sample(view, count=300):
    return Beliefs(Situation(view), 1, count).take(count)


def expected_count(view, seat, cards):
    deals, _, weights = sample(view)
    return np.average(np.bitwise_count(deals[:, Seat.parse(seat).index] & cards), weights=weights)


@pytest.mark.parametrize("contract", CONTRACTS)
def test_after_random_play_every_sample_still_gives_the_same_view(contract):
    for deal in random_play(deal_of().apply(contract), seed=4)[5:48:6]:
        view, actions = deal.view(deal.turn), " ".join(str(a) for _, a in deal.history())
        deals, _, weights = sample(view, 12)
        assert np.isfinite(weights).all() and weights.min() > 0
        for masks in deals.tolist():
            dealt = Deal.from_masks(masks, dealer=deal.dealer, cayenne=deal.cayenne)
            assert after(dealt, actions).view(deal.turn) == view


def test_the_declarer_is_credited_with_trumps():
    view = view_of("S", "975.Q74.A864.973", score=Score())
    assert expected_count(view, "N", Suit.SPADES.mask) > 4.3
    assert expected_count(view, "W", Suit.SPADES.mask) < 3


def test_who_lets_a_trick_go_is_unlikely_to_hold_the_card_that_would_win_it():
    view = view_of("S", "975.KQ4.J864.973", "HK H3 H6 H2", Score())
    assert expected_count(view, "W", 1 << Card.parse("HA").index) > 0.6


def test_a_high_signal_is_read_as_the_queen():
    queen, hand = 1 << Card.parse("HQ").index, "975.AK74.Q86.973"
    high, low = (
        expected_count(view_of("grand", hand, f"HA H3 {card} H5", Score()), "W", queen)
        for card in ("H8", "H2")
    )
    assert high > 0.4 > 0.25 > low


def test_a_partner_who_keeps_to_no_convention_is_not_taken_for_a_bot():
    def share_of_bots(plays):
        _, kinds, weights = sample(view_of("grand", "AKQ.AK74.Q86.973", plays, Score()))
        return np.average(kinds[:, Seat.W.index] == BOT, weights=weights)

    orderly = share_of_bots("SA S2 S3 S4 SK S5 S6 S7 SQ S8 S9 ST")
    wayward = share_of_bots("SA S2 SJ S4 SK S5 S3 S7 SQ S8 S9 ST")
    assert orderly > 0.35 and wayward < 0.15


def test_hands_are_drawn_in_proportion_to_their_cards_odds():
    odds = np.array([[3.0, 1, 1], [1, 1, 0], [1, 2, 1]])
    # North is to play, and each of the others lacks one of the three lowest cards.
    known = np.array([(1 << 13) - 1 << 39, *((1 << 12) - 1 << 3 + 12 * n for n in range(3))])
    deals, drawn_odds = draw_deals(new_rng(1), odds, known, 0, 20_000)
    hands = (deals ^ known)[:, 1:]
    products = {(1, 2, 4): 3, (2, 1, 4): 1, (2, 4, 1): 2, (4, 2, 1): 1}
    layouts, first, counts = np.unique(hands, axis=0, return_index=True, return_counts=True)
    assert list(map(tuple, layouts.tolist())) == list(products)
    assert drawn_odds[first] == pytest.approx(list(products.values()))
    assert counts / len(hands) == pytest.approx(np.array(list(products.values())) / 7, abs=0.015)


def test_thinning_keeps_each_weight_on_average():
    weights = np.random.default_rng(0).exponential(size=30) ** 2
    rng, draws = new_rng(0), np.zeros((20_000, len(weights)))
    for draw in draws:
        rows, thinned = np.arange(len(weights)), weights.copy()
        kept = rows[: thin(rng, thinned, rows, 8)]
        draw[kept] = thinned[kept]
    assert set((draws > 0).sum(axis=1)) == {8}
    assert set(draws[:, weights.argmax()]) == {weights.max()}
    assert draws.mean(axis=0) == pytest.approx(weights, abs=0.08)


@pytest.mark.parametrize("count", [0, 1, 2, 3, 7, 500])
def test_deals_are_sorted_and_their_hands_told_apart(count):
    deals = np.random.default_rng(count).integers(0, 5, (count, 4))
    assert deals[sorted_rows(deals, 0)].tolist() == sorted(deals.tolist())
    hands, places = hands_of(deals, 2)
    assert hands.tolist() == sorted(set(deals[:, 2]))
    assert (hands[places] == deals[:, 2]).all()
