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


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize(
    ("hand", "plays", "for_tricks", "for_the_game"),
    [
        pytest.param(
            "QJ.KJ85.853.KJ95",
            "S4 S2 S9 SJ C5 C3 CQ C2 C7 C4 CJ CA H2 H6 HQ HK SQ SK SA S3 D7 DT D3 D6 DK D5 S6 DA"
            " ST H4 D8 S7 S5 C6",
            "H5 H8",
            "C9",
            id="makes sure of the game",
        ),
        pytest.param(
            "954.KQJT.T.QT653",
            "D5 DK DT D2 SA S4 S7 S3 SK S5 SJ S6 SQ S9 H5 S8 ST HT H7 H3 S2 C3 H9 C7 C2 C5 CJ CK"
            " HA H2 HJ C4 H8 H4 HQ D3",
            "HK",
            "C6 CT CQ",
            id="takes the only chance to stop one",
        ),
    ],
)
def test_the_game_comes_before_tricks(hand, plays, for_tricks, for_the_game, level):
    assert choice(level, view_of("grand", hand, plays)) in for_tricks.split()
    at_stake = view_of("grand", hand, plays, SEVENTH_TRICK_WINS_THE_RUBBER)
    assert choice(level, at_stake) in for_the_game.split()


@pytest.mark.parametrize("level", ["club", "expert"])
def test_a_sure_game_is_taken_however_unlikely_the_danger(level):
    plays = (
        "C6 D8 C9 CJ S5 S3 SJ S4 SK S7 S2 S8 SQ C2 SA ST S9 D6 S6 D2 HT H6 H2 HK C4 CA CT DT"
        " D7 DK DQ D3 CK H5 H3 C3 CQ H7 H4 C5 DA H8 D4 D5 H9"
    )
    view = view_of("grand", "KQJ6.AJ8752.QT8.", plays, SEVENTH_TRICK_WINS_THE_RUBBER)
    assert choice(level, view) == "HA"


@pytest.mark.parametrize("level", ["club", "expert"])
def test_the_last_card_of_a_suit_is_cashed_while_the_lead_lasts(level):
    plays = (
        "D3 D6 DQ DA C4 C8 CA C5 C2 CQ CK C3 CJ C6 C7 H2 CT D5 C9 H7 HQ H3 H4 HA H9 HJ H5 HK"
        " SQ S5 S6 SK HT S3 H8 ST"
    )
    for score in None, LOVE_ALL:
        assert choice(level, view_of("grand", "K2.T653.K753.863", plays, score)) == "H6"


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize(("signal", "goes_on"), [("H9", True), ("H2", False)])
def test_partners_signal_is_heeded(signal, goes_on, level):
    view = view_of("grand", "975.A74.KJ64.973", f"HA H5 {signal} H6", LOVE_ALL)
    assert choice(level, view).startswith("H") == goes_on
