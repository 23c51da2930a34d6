import numpy as np
import pytest

from cayenne.engine.neural.forecast import trick_odds


@pytest.mark.parametrize("variance", [0.25, 1.0, 4.0, 30.0])
def test_the_odds_are_a_normal_curve_over_whole_tricks(variance):
    means = np.linspace(0, 13, 53)
    moments = np.column_stack([means, np.full_like(means, variance)]).astype(np.float32)
    heights = np.exp(-np.square(np.arange(14) - means[:, None]) / (2 * variance))
    expected = heights / heights.sum(axis=1, keepdims=True)
    np.testing.assert_allclose(trick_odds(moments), expected, atol=1e-6)


@pytest.mark.parametrize(("mean", "tricks"), [(-3, 0), (7, 7), (20, 13)])
def test_a_certain_count_takes_all_the_odds(mean, tricks):
    assert trick_odds(np.array([[mean, 0]], np.float32))[0, tricks] == pytest.approx(1)
