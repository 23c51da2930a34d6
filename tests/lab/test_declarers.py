import re
from dataclasses import replace
from pathlib import Path

import pytest

from cayenne import Call, Card, Rubber, Suit, locales
from cayenne.lab import declarers
from cayenne.lab.declarers import THUMB_RULES, longest_suit, rules_of_thumb


def hand_of(text):
    holdings = zip("SHDC", text.split("."), strict=True)
    return tuple(Card.parse(suit + rank) for suit, ranks in holdings for rank in ranks)


@pytest.mark.parametrize(
    ("hand", "as_dealer", "after_a_bridge"),
    [
        ("32.QJT987.32.432", "null", "null"),
        ("432.KQ987.32.432", "H", "H"),
        ("KQ987.432.32.432", "bridge", "null"),
        ("AK32.K32.Q32.A32", "grand", "grand"),
        ("AQ32.K32.Q32.A32", "bridge", "H"),
        ("A32.432.KQ32.A32", "bridge", "D"),
    ],
)
def test_rules_of_thumb_with_hearts_as_the_cayenne(hand, as_dealer, after_a_bridge):
    deal = Rubber.new(seed=1).deal
    view = replace(deal.view(deal.dealer), hand=hand_of(hand), cayenne=Suit.HEARTS)
    assert str(rules_of_thumb(view)) == as_dealer
    assert str(rules_of_thumb(replace(view, calls=(Call.BRIDGE,)))) == after_a_bridge


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_the_words_give_the_limits_that_were_measured(language):
    words = " ".join(locales.text(language, key) for key in THUMB_RULES)
    limits = declarers._SURE_NULL, declarers._GOOD_SUIT, declarers._GRAND, declarers._FORCED_NULL
    assert tuple(map(int, re.findall(r"\d+", words))) == limits


def test_the_findings_give_the_same_rules():
    page = (Path(__file__).parents[2] / "docs/players/study.md").read_text(encoding="utf-8")
    assert [key for key in THUMB_RULES if locales.text("en", key) not in page] == []


def test_the_longest_suit_is_the_higher_of_two():
    assert longest_suit(hand_of("AK.K5432.A5432.2")) is Call.DIAMONDS
