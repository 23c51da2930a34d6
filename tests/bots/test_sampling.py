import random
from collections import Counter
from itertools import combinations

import pytest

from cayenne import Call, CayenneError, Rubber, Seat, bots
from cayenne.lab import arena

CLUB = bots.create("club", seed=1)


def random_deal(number, cards_left):
    deal, rng = arena.board(1, number), random.Random(number)
    for _ in range(52 - cards_left):
        deal = deal.apply(rng.choice(deal.legal_actions()))
    return deal


def fitting_hands(view):
    """Every way to share out six unseen cards that respects the voids."""
    others, unseen = view.seat.clockwise()[1:], set(view.unseen())
    for first in combinations(unseen, 2):
        for second in combinations(unseen - set(first), 2):
            hands = dict(zip(others, (first, second, unseen - {*first, *second}), strict=True))
            if not any(card.suit in view.voids(seat) for seat in others for card in hands[seat]):
                yield tuple(frozenset(hands.get(seat, view.hand)) for seat in Seat)


def test_samples_are_uniform_over_the_deals_that_respect_voids():
    views = (deal.view(deal.turn) for deal in map(random_deal, range(50), [8] * 50))
    view = next(view for view in views if 10 <= len(list(fitting_hands(view))) <= 30)
    possible = set(fitting_hands(view))
    deals = bots.sample_deals(view, 200 * len(possible), seed=1)
    drawn = Counter(tuple(frozenset(deal.hand(seat)) for seat in Seat) for deal in deals)
    assert drawn.keys() == possible
    assert all(145 < times < 255 for times in drawn.values())


@pytest.mark.parametrize("beliefs", [False, True])
def test_every_sample_could_have_been_played_and_gives_the_same_view(beliefs):
    start = Rubber.new(seed=3).deal
    deals = [start, start.apply(Call.BRIDGE), *map(random_deal, range(9), range(52, 0, -6))]
    for deal in deals:
        for seat in [deal.turn] if beliefs else Seat:
            view = deal.view(seat)
            samples = bots.sample_deals(view, 3, seed=1, beliefs=beliefs)
            assert samples == bots.sample_deals(view, 3, seed=1, beliefs=beliefs)
            assert len(samples) == 3
            for sample in samples:
                replayed = sample.from_pbn(
                    sample.to_pbn(), dealer=deal.dealer, cayenne=deal.cayenne
                )
                for _, action in deal.history():
                    replayed = replayed.apply(action)
                assert (replayed, sample.view(seat)) == (sample, view)


def test_beliefs_put_more_cards_where_they_really_are():
    right = Counter()
    for number in range(12):
        deal = arena.board(2, number)
        for _ in range(20):
            deal = deal.apply(CLUB.choose(deal.view(deal.turn)))
        for beliefs in (False, True):
            for sample in bots.sample_deals(deal.view(deal.turn), 50, seed=1, beliefs=beliefs):
                others = deal.turn.clockwise()[1:]
                right[beliefs] += sum(len({*sample.hand(s)} & {*deal.hand(s)}) for s in others)
    assert right[True] > 1.1 * right[False]


def test_wrong_arguments():
    deal = random_deal(0, 40)
    view = deal.view(deal.turn)
    for arguments, cause in [((deal, 1), "a View"), ((view, 0), "from 1"), ((view, "2"), "from 1")]:
        with pytest.raises(CayenneError, match=cause):
            bots.sample_deals(*arguments)
    with pytest.raises(CayenneError, match="turn"):
        bots.sample_deals(deal.view(deal.turn.left), 1, beliefs=True)
