"""Fewer samples, for tests that analyse in their own process."""

import pytest

from cayenne.coach import comparison, hints, review


@pytest.fixture(autouse=True, scope="module")
def small_efforts():
    hints.hint.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hints, "EFFORT", 48)
        patch.setattr(comparison, "EFFORT", 16)
        patch.setattr(review, "NODES", 200_000)
        yield
    hints.hint.cache_clear()
