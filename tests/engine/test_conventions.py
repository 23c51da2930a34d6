"""The conventions, on the examples that the player's page gives and a few more."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.manners import is_absurd
from cayenne.bots.thinking.situation import Situation
from cayenne.engine.compiler.jit import kernel
from cayenne.engine.play import conventions
from cayenne.engine.play.conventions import partners_wish, plain_cards
from cayenne.rules import CONTRACTS, Suit
from cayenne.rules.cards import cards_of, mask_of
from tests.bots.views import view_of
from tests.engine.test_position import position_of
from tests.rules.playing import new_deals, random_play, seeded, seeds

# North has named the contract, so East leads. Only the suits of the plain cards given are checked.
PLAIN = [
    ("sequence", "H", "KQJ4.972.864.973", "", "SK"),
    ("fourth best", "H", "974.97.K8652.973", "", "D5"),
    ("the lowest of three", "H", "K43.972.8642.973", "", "S3"),
    ("the top of two", "H", "83.9742.8642.973", "", "S8"),
    ("an inner sequence", "H", "KJT43.972.86.973", "", "SJ S4"),
    ("encourage", "S", "975.Q83.8642.973", "HA H2", "H8"),
    ("encourage with the higher of equals", "S", "975.Q32.8642.973", "HA H7", "H3"),
    ("encourage with two cards and a trump", "S", "975.83.86432.973", "HA H2", "H8"),
    ("no ruff at Grand", "grand", "975.83.86432.973", "HA H2", "H3"),
    ("discourage", "S", "975.J83.8642.973", "HA H2", "H3"),
    ("no signal in trumps", "H", "975.Q83.8642.973", "HA H2", "H3"),
    ("no signal for an opponent", "S", "975.Q83.8642.973", "HA", "H3"),
    ("the cheapest winner", "S", "975.983.8642.AQJ", "C2 C4 CT", "CJ"),
    ("partner's trick", "S", "975.983.8642.AQ3", "C2 CT C4", "C3"),
    ("a first discard may ask", "grand", "A852..J8642.9732", "HA", "S8 S2 D2 C2"),
    ("duck", "null", "K82.983.8642.973", "S9", "S8"),
    ("shed the top", "null", "K82..J8642.Q9732", "H9", "SK DJ CQ"),
]


@pytest.mark.parametrize(
    ("contract", "hand", "plays", "cards"), [pytest.param(*c[1:], id=c[0]) for c in PLAIN]
)
def test_the_plain_cards_are_those_that_the_bots_choose_among(contract, hand, plays, cards):
    situation, suits = Situation(view_of(contract, hand, plays)), {c[0] for c in cards.split()}
    choices = zip(map(str, situation.choices), situation.manners, strict=True)
    plain = {card for card, manner in choices if manner == conventions.PLAIN and card[0] in suits}
    assert plain == set(cards.split())


@kernel
def wish(position, suit):
    return partners_wish(position, suit)


@pytest.mark.parametrize(
    ("hand", "plays", "suit", "expected"),
    [
        ("975.A74.Q864.973", "HA H3 H8 H5", "H", conventions.ASKED_FOR),
        ("975.A74.Q864.973", "HA H3 H2 H5", "H", conventions.DISCOURAGED),
        ("975.A42.Q864.973", "HA H3 H6 H5", "H", conventions.DISCOURAGED),
        ("975.A74.Q864.973", "HA H3 C8 H5", "C", conventions.ASKED_FOR),
        ("975.A74.Q864.973", "HA H3 C2 H5", "C", conventions.NOTHING),
        ("975.A74.Q864.973", "H3 H5 HA H2", "H", conventions.TO_RETURN),
        ("975.A74.Q864.973", "H3 H5 HA H2", "D", conventions.NOTHING),
    ],
)
def test_what_a_leader_has_heard_from_partner(hand, plays, suit, expected):
    position = Situation(view_of("S", hand, plays)).position
    assert wish(position, Suit.parse(suit).index) == expected


@seeded(40)
@given(new_deals(), st.sampled_from(CONTRACTS), seeds)
def test_some_legal_card_is_plain_and_none_that_is_looks_absurd(deal, contract, seed):
    for state in random_play(deal.apply(contract), seed)[:-1]:
        position, view = position_of(state), state.view(state.turn)
        plain = plain_cards(position)
        assert plain and plain & ~mask_of(state.legal_actions()) == 0
        assert not any(is_absurd(view, card) for card in cards_of(plain))
        situation = Situation(view)
        assert plain_cards(situation.position) == plain, "it read another hand"
        absurd = [is_absurd(view, card) for card in situation.choices]
        assert [manner == conventions.ABSURD for manner in situation.manners] == absurd
