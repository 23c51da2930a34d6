import pytest

from cayenne import Call, Card, ParseError, Suit, locales
from cayenne.formats import words
from cayenne.rules import PACK


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("SA", "sa|AS|♠A|a♤|♠️A|ＳＡ| s a |Ace of Spades|スペードのエース|すぺーどA|ｽﾍﾟｰﾄﾞA|さ|あｓ"),
        ("HT", "10h|ht|H10|th|１０ｈ|❤️10|ハートの10"),
        ("D2", "2d|ダイアモンド2|♢2"),
    ],
)
def test_cards_as_people_type_them(card, spellings):
    assert {words.read_card(typed) for typed in spellings.split("|")} == {Card.parse(card)}


def test_a_bare_rank_is_of_the_suit_led():
    assert words.read_card("ｑ", led=Suit.CLUBS) == Card.parse("CQ")
    assert words.read_card("hq", led=Suit.CLUBS) == Card.parse("HQ")


@pytest.mark.parametrize("typed", ["", "q", "s", "s1", "s11", "sa ka", "spade"])
def test_no_card_is_guessed(typed):
    with pytest.raises(ParseError):
        words.read_card(typed)


@pytest.mark.parametrize(
    ("call", "spellings"),
    [
        ("grand", "GRAND|nt|ＮＴ|no trumps|グラン|ノートランプ"),
        ("null", "Null|ヌル|なる"),
        ("bridge", "pass|パス|任せる|ブリッジ"),
        ("C", "c|♣|Clubs|クローバー"),
        ("D", "ダイヤモンド|ダイア"),
    ],
)
def test_calls_as_people_type_them(call, spellings):
    assert {words.read_call(typed) for typed in spellings.split("|")} == {Call.parse(call)}


@pytest.mark.parametrize("typed", ["bridge", "N", ""])
def test_what_is_no_contract(typed):
    with pytest.raises(ParseError, match="not a contract"):
        words.read_contract(typed)


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_whatever_is_shown_can_be_typed_back(language):
    readers = {
        "card": (words.read_card, PACK),
        "call": (words.read_call, Call),
        "suit": (words.read_suit, Suit),
    }
    for kind, (read, values) in readers.items():
        for value in values:
            assert read(locales.text(language, f"{kind}.{value}")) == value
