import random

import pytest

from cayenne.lab import estimates


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (5, 2.571), (30, 2.042), (1000, 1.962)])
def test_students_t_is_as_in_the_tables(freedom, t):
    assert estimates.student_t(freedom) == pytest.approx(t, abs=0.002)


def test_a_mean():
    estimate = estimates.mean([1, 2, 3, 4, 5])
    assert estimate.mean == 3
    assert estimate.ci95 == pytest.approx((1.037, 4.963), abs=0.001)
    assert estimates.mean([4]) == estimates.Estimate(4, None)


def test_a_clean_sweep_leaves_room_for_doubt():
    low, high = estimates.share([1] * 20, [1] * 20).ci95
    assert 0.8 < low < 0.85
    assert high == 1


def test_so_does_a_change_that_was_never_seen():
    estimate = estimates.change([0] * 100, [1] * 100)
    assert estimate.mean == 0
    assert estimate.ci95 == pytest.approx((-0.028, 0.028), abs=0.001)


@pytest.mark.parametrize("estimator", [estimates.share, estimates.ratio])
def test_intervals_cover_the_truth_though_a_rubbers_deals_go_together(estimator):
    rng, covered = random.Random(1), 0
    for _ in range(1000):
        counts = [rng.randint(4, 14) for _ in range(60)]
        low, high = estimator([count * (rng.random() < 0.3) for count in counts], counts).ci95
        covered += low <= 0.3 <= high
    assert 925 <= covered <= 975
