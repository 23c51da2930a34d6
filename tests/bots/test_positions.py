"""Cards and calls that a partner would be angry to see misplayed."""

from pathlib import Path

import pytest

from cayenne import bots
from cayenne.rules import Score
from tests.bots.views import view_of

LINES = Path(__file__).with_name("positions.txt").read_text().splitlines()
POSITIONS = [line for line in LINES if line and not line.startswith("#")]
LOVE_ALL = Score()
SEVENTH_TRICK_WINS_THE_RUBBER = Score((9, 9), (3, 3))
THINKERS = ("casual", "club", "expert")


def choice(level, view):
    return str(bots.create(level, seed=1).choose(view))


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("position", POSITIONS, ids=lambda line: line[:40])
def test_partner_has_no_complaint(position, level):
    contract, hand, plays, accepted = map(str.strip, position.split("|"))
    for score in LOVE_ALL, SEVENTH_TRICK_WINS_THE_RUBBER:
        assert choice(level, view_of(contract, hand, plays, score)) in accepted.split()


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(
    ("calls", "hand", "accepted"),
    [
        ("", "A2.AKQJ873.54.32", "H"),
        ("", "AKQJ.A42.A93.AK8", "grand"),
        ("", "432.5432.632.432", "null"),
        ("", "Q85.J74.K963.J86", "bridge"),
        ("bridge", "A2.AKQJ873.54.32", "H"),
    ],
)
def test_plain_hands_get_the_plain_call(calls, hand, accepted, level):
    assert choice(level, view_of(calls, hand, score=LOVE_ALL)) == accepted


@pytest.mark.parametrize("level", THINKERS)
def test_the_declaration_follows_the_score(level):
    """Long spades at ×1 are worth little at love all, and are the surest way to one more point."""
    hand = "J987652.A2.K4.Q2"
    assert choice(level, view_of("", hand, score=SEVENTH_TRICK_WINS_THE_RUBBER)) == "S"
    assert choice(level, view_of("", hand, score=LOVE_ALL)) == "bridge"


@pytest.mark.parametrize(
    ("hand", "plays", "card"),
    [
        pytest.param("975.K74.Q864.973", "H3", "H4", id="second hand low"),
        pytest.param("975.Q74.A864.973", "", "DA", id="cashes a winner"),
        pytest.param("975.A74.Q864.973", "H3 H5 HA H2", "H4", id="returns partner's suit"),
    ],
)
def test_casual_knows_the_maxims(hand, plays, card):
    assert choice("casual", view_of("S", hand, plays)) == card
