"""A wrong argument to a public name gives the right result or a clear error."""

import random

import numpy as np
import pytest

from cayenne import Call, Card, CayenneError, Deal, Rubber, Rules, Score, Seat, Side, Suit, bots
from cayenne.rules import PACK

RUBBER = Rubber.new(seed=7).apply(Call.SPADES)
DEAL, VIEW = RUBBER.deal, RUBBER.view(Seat.N)
CUTS = {"dealer": Seat.N, "cayenne": Suit.HEARTS}
HANDS = {seat: DEAL.dealt(seat) for seat in Seat}
SAMPLES = ("N", "NS", 1, 1.5, None, [1], Seat.N, Side.NS, Suit.SPADES, Call.SPADES, PACK[0], DEAL)

#: Each call with one argument left open, and the types that belong there.
CALLS = [
    *((f, Seat) for f in (DEAL.hand, DEAL.dealt, DEAL.view, DEAL.voids, VIEW.voids, RUBBER.view)),
    *((f, Side) for f in (DEAL.tricks_won, VIEW.tricks_won, DEAL.honours)),
    *((f, Side) for f in (Score().points_of, Score().games_of)),
    *((f, Card) for f in (DEAL.apply, RUBBER.apply)),
    *((f, ()) for f in (Rubber.new, Rules, Score, Card.parse, bots.create)),
    *((kind, (str, kind)) for kind in (Seat, Side, Suit, Call)),
    *((bots.create(level).choose, ()) for level in ("random", "casual")),
    (RUBBER.rewind, int),
    (lambda games: Score(games=games), ()),
    (lambda deals: Rubber.new(deals=deals), ()),
    (lambda deal: Rubber.new(deals=[deal]), Deal),
    (lambda score: DEAL.view(Seat.N, score), type(None)),
    (lambda rules: DEAL.view(Seat.N, None, rules), ()),
    (lambda score: DEAL.result(score, ns_tricks=7), type(None)),
    (lambda rules: DEAL.result(None, rules, ns_tricks=7), ()),
    (lambda tricks: DEAL.result(ns_tricks=tricks), int),
    (DEAL.result(ns_tricks=7).outcome.points, Side),
    (lambda rules: DEAL.result(ns_tricks=7).outcome.points(Side.NS, rules), ()),
    (bots.policy, ()),
    (bots.critic, Deal),
    (lambda score: bots.rubber_chance(score, Side.NS, dealer=Seat.N), type(None)),
    (lambda side: bots.rubber_chance(Score(), side, dealer=Seat.N), Side),
    (lambda seat: bots.rubber_chance(Score(), Side.NS, dealer=seat), Seat),
    (lambda rules: bots.rubber_chance(Score(), Side.NS, dealer=Seat.N, rules=rules), ()),
    (lambda suit: Card(suit, 2), Suit),
    (lambda rank: Card(Suit.SPADES, rank), ()),
    (lambda effort: bots.create("casual", effort=effort), (int, type(None))),
    (lambda text: Deal.from_pbn(text, **CUTS), ()),
    (lambda hands: Deal.from_hands(hands, **CUTS), ()),
    (lambda hand: Deal.from_hands(HANDS | {Seat.N: hand}, **CUTS), ()),
    (lambda pack: Deal.from_pack(pack, **CUTS), ()),
    (lambda card: Deal.from_pack([card, *PACK[1:]], **CUTS), Card),
    (lambda dealer: Deal.from_pack(PACK, dealer=dealer, cayenne=Suit.HEARTS), Seat),
    (lambda suit: Deal.from_hands(HANDS, dealer=Seat.N, cayenne=suit), Suit),
]


@pytest.mark.parametrize(("call", "fitting"), CALLS)
def test_a_value_of_another_type_is_refused(call, fitting):
    for value in SAMPLES:
        if not isinstance(value, fitting) and not (call is Card.parse and value is PACK[0]):
            with pytest.raises(CayenneError) as refusal:
                call(value)
            assert str(refusal.value).endswith(".")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Rubber.new(7), r"Rubber.new\(Rules\(\), seed=7\), not 7"),
        (lambda: DEAL.tricks_won("NS"), "a Side, such as Side.NS .* not 'NS'"),
        (lambda: Rubber.new(seed=random.Random(1)), "as the seed"),
        (lambda: bots.create("casual", seed=random.Random(1)), "as the seed"),
        (lambda: bots.create("casual", effort="8"), "not '8'"),
        (lambda: RUBBER.rewind(-1), "from 0 up"),
        (lambda: Score((1, 2, 3)), "two whole numbers"),
        (lambda: Score((1.5, 2)), "two whole numbers"),
        (lambda: Card("S", 14), "a Suit and a rank .* not 'S' and 14"),
        (lambda: Seat("north"), "Use N, E, S or W"),
        (lambda: Deal.from_pack([*PACK, PACK[0]], **CUTS), "52 cards, not 53"),
        (lambda: Deal.from_pack([PACK[1], *PACK[1:]], **CUTS), "dealt twice"),
        (lambda: Deal.from_hands({str(s): h for s, h in HANDS.items()}, **CUTS), "a Seat"),
        (lambda: Deal.from_hands(HANDS | {Seat.N: HANDS[Seat.N] * 2}, **CUTS), "dealt twice"),
    ],
)
def test_the_error_names_the_cause(call, message):
    with pytest.raises(CayenneError, match=message):
        call()


def test_an_equal_value_of_another_type_gives_the_right_result():
    ace = Card.parse("CA")
    for rank in (14.0, np.int8(14)):
        assert (str(Card(Suit.CLUBS, rank)), 1 << Card(Suit.CLUBS, rank).index) == ("CA", 1 << 51)
    assert {Card(Suit.CLUBS, 14.0), Score([1, 2], np.array([0, 3]))} == {ace, Score((1, 2), (0, 3))}
    assert Rules(early_stop=1).early_stop is True
    assert Deal.from_pack(iter(PACK), **CUTS) == Deal.from_pack(PACK, **CUTS)
    assert Rubber.new(seed=np.int64(7)) == Rubber.new(seed="7") == RUBBER.rewind(np.int64(0))
    assert bots.create("casual", seed=1, effort=np.int64(8)) == bots.create(
        "casual", seed=1, effort=8
    )
