"""In this game "points" are the score, and a trick that nobody could see was not "missed"."""

import json
import re
from pathlib import Path

import pytest

from cayenne import locales

FOLDER = Path(locales.__file__).parent


def sentences(language):
    for path in (FOLDER / language).glob("*.json"):
        for entry in json.loads(path.read_text(encoding="utf-8")).values():
            yield from entry.values() if isinstance(entry, dict) else [entry]


@pytest.mark.parametrize(
    ("language", "unit"), [("en", " percentage points|%"), ("ja", "パーセントポイント|%")]
)
def test_a_loss_of_chance_has_its_unit(language, unit):
    losses = [one for one in sentences(language) if "{loss}" in one]
    with_unit = re.compile(rf"\{{loss\}}( ?± ?\{{error\}})?({unit})")
    assert losses
    assert [one for one in losses if not with_unit.search(one)] == []


@pytest.mark.parametrize(
    ("language", "misleading"),
    [
        ("en", r"(?<!percentage) points? (of \w+ chance|behind the best)|missed \S+ tricks?"),
        ("ja", r"(?<!パーセント)ポイント(下げ|上げ)|トリックを?(逃し|取り損)"),
    ],
)
def test_no_sentence_misleads(language, misleading):
    assert [one for one in sentences(language) if re.search(misleading, one)] == []
