"""A deal scored on its own, as a search scores those that it samples."""

import numpy as np
import pytest

from cayenne import CayenneError, Rules, Score, Side
from tests.rules.playing import HOUSE_RULES, after, deal_of, random_rubber


@pytest.mark.parametrize("rules", HOUSE_RULES[::3])
def test_it_is_what_the_rubber_scored(rules):
    for scored in random_rubber(1, rules).finished:
        deal, before = scored.deal, scored.result.before
        assert deal.result(before, rules) == scored.result
        if deal.is_over:
            declared = after(deal.start(), " ".join(map(str, deal.calls)))
            tricks = np.int64(deal.tricks_won(Side.NS))
            assert declared.result(before, rules, ns_tricks=tricks) == scored.result


def test_with_no_score_it_is_from_love_all():
    assert after(deal_of(), "grand").result(ns_tricks=6).after == Score((0, 8))


def test_a_deal_stops_early_only_by_that_rule_and_for_a_certain_game():
    rules = Rules(early_stop=True)
    stopped = next(one for one in random_rubber(1, rules).finished if not one.deal.is_over)
    with pytest.raises(CayenneError, match="to go"):
        stopped.deal.result(stopped.result.before)
    with pytest.raises(CayenneError, match="13 tricks to go"):
        after(deal_of(), "grand").result(Score(), rules)


@pytest.mark.parametrize(
    ("actions", "score", "tricks", "cause"),
    [
        ("bridge", None, 7, "no contract yet"),
        ("S C4 CA C3 C8", None, None, "12 tricks to go"),
        ("S C4 CA C3 C8", None, 0, "from 1 to 13, not 0"),
        ("S C4 C2 CK C8", None, 13, "from 0 to 12, not 13"),
        ("S", Score(games=(4, 0)), 7, "over"),
    ],
)
def test_what_cannot_be_scored_is_refused(actions, score, tricks, cause):
    with pytest.raises(CayenneError, match=cause):
        after(deal_of(), actions).result(score, ns_tricks=tricks)
