from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cayenne import Call, CayenneError, IllegalAction, Rubber, Score, Seat, Suit
from tests.rules.playing import deal_of, house_rules, random_play, random_rubber, seeded, seeds


@seeded(25)
@given(seeds, house_rules)
def test_a_rubber_ends_at_four_games_and_the_deal_moves_clockwise(seed, rules):
    rubber = random_rubber(seed, rules)
    score, dealer = Score(), rubber.deals[0].dealer
    for scored in rubber.finished:
        assert (scored.result.before, scored.deal.dealer, score.winner) == (score, dealer, None)
        score, dealer = scored.result.after, dealer.left
    games = Counter(scored.result.game_winner for scored in rubber.finished)
    assert games[rubber.winner] == 4
    assert rubber.margin == 12 - games[rubber.winner.other]
    assert (rubber.turn, rubber.legal_actions(), rubber.certain_winner) == (None, (), None)
    assert all(rubber.view(seat).legal_actions() == () for seat in Seat)
    with pytest.raises(IllegalAction, match="rubber is over"):
        rubber.apply(Call.GRAND)


@seeded(25)
@given(seeds, house_rules, st.data())
def test_rewinding_restores_any_moment_and_keeps_the_deals_to_come(seed, rules, data):
    states = random_play(Rubber.new(rules, seed=seed), seed)
    moment = data.draw(st.integers(0, len(states) - 1))
    rewound = states[-1].rewind(moment)
    assert rewound == states[moment]
    played_otherwise = random_play(rewound, seed + 1)[-1]
    for one, other in zip(states[-1].deals, played_otherwise.deals, strict=False):
        assert one.start() == other.start()


def test_without_a_seed_every_rubber_is_different_and_keeps_its_secret():
    one, other = Rubber.new(), Rubber.new()
    assert one.deal.to_pbn() != other.deal.to_pbn()
    assert str(one.seed) not in repr(one)


def test_the_lowest_cut_deals_and_every_seat_and_cayenne_has_its_share():
    rubbers = [Rubber.new(seed=seed) for seed in range(800)]
    for rubber in rubbers:
        ranks = {seat: card.rank for seat, card in rubber.dealer_cuts().items()}
        assert ranks.pop(rubber.deal.dealer) < min(ranks.values())
        assert rubber.cayenne_cut(1).suit is rubber.deal.cayenne
    dealers = Counter(rubber.deal.dealer for rubber in rubbers)
    cayennes = Counter(rubber.deal.cayenne for rubber in rubbers)
    cards = Counter(card for rubber in rubbers for card in rubber.deal.hand(Seat.N))
    assert (len(dealers), len(cayennes), len(cards)) == (len(Seat), len(Suit), 52)
    # Each count is expected to be 200, with a standard deviation of 12.
    assert all(
        150 < count < 250 for tally in (dealers, cayennes, cards) for count in tally.values()
    )


def test_given_deals_come_first_and_must_pass_clockwise():
    given_deals = [deal_of(dealer="W"), deal_of(dealer="N", cayenne="C")]
    rubber = random_play(Rubber.new(seed=1, deals=given_deals), 1)[-1]
    assert [deal.start() for deal in rubber.deals[:2]] == given_deals
    with pytest.raises(CayenneError, match="East must be the dealer of deal 2"):
        Rubber.new(deals=reversed(given_deals))
