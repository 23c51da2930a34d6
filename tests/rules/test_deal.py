import dataclasses
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cayenne import Call, Card, CayenneError, Deal, IllegalAction, ParseError, Seat, Side, Suit
from cayenne.rules import CONTRACTS, PACK, parse_action
from tests.rules.playing import (
    HANDS,
    after,
    deal_of,
    deals_in_play,
    new_deals,
    random_play,
    seeded,
    seeds,
)


@pytest.mark.parametrize("values", [Seat, Side, Suit, Call, PACK])
def test_parse_reads_what_str_spells(values):
    for value in values:
        assert type(value).parse(str(value)) == type(value).parse(f" {value} ".lower()) == value


@pytest.mark.parametrize("kind", [Seat, Side, Suit, Call, Card])
@pytest.mark.parametrize("text", ["", "X", "S1", None])
def test_unreadable_text_is_a_parse_error(kind, text):
    with pytest.raises(ParseError, match="is not a"):
        kind.parse(text)


def test_cards_go_out_in_packets_from_the_dealers_left():
    deal = Deal.from_pack(PACK, dealer=Seat.S, cayenne=Suit.CLUBS)
    assert set(deal.hand(Seat.W)) == {*PACK[0:4], *PACK[16:20], *PACK[32:37]}
    assert set(deal.hand(Seat.N)) == {*PACK[4:8], *PACK[20:24], *PACK[37:42]}
    assert set(deal.hand(Seat.S)) == {*PACK[12:16], *PACK[28:32], *PACK[47:52]}


def test_pbn_may_start_from_any_seat():
    north, east, south, west = HANDS[2:].split()
    assert deal_of(f"S:{south} {west} {north} {east}").to_pbn() == HANDS


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (HANDS[2:], "is not a deal"),
        (HANDS.replace("QJ6", "QJ7"), "seven of spades is dealt twice"),
        (HANDS.replace("QJ6", "QJ"), "North has 12 cards"),
        (HANDS.replace("QJ6.", "QJ6"), "four suits"),
        (HANDS.replace("QJ6", "QJX"), "not a card"),
    ],
)
def test_bad_hands_name_the_cause(hands, message):
    with pytest.raises(ParseError, match=message):
        deal_of(hands)


def test_text_in_place_of_a_value_says_how_to_read_it():
    with pytest.raises(CayenneError, match=r"Seat\.parse"):
        Deal.from_pbn(HANDS, dealer="N", cayenne="H")
    with pytest.raises(IllegalAction, match=r"Card\.parse"):
        deal_of().apply("SA")


def test_after_a_bridge_partner_declares_and_the_dealers_left_still_leads():
    assert deal_of().legal_actions() == tuple(Call)
    bridged = after(deal_of(), "bridge")
    assert (bridged.turn, bridged.legal_actions(), bridged.contract) == (Seat.S, CONTRACTS, None)
    declared = after(bridged, "null")
    assert (declared.declarer, declared.turn, declared.contract) == (Seat.S, Seat.E, Call.NULL)


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ("SQ", "illegal.declare_first"),
        ("bridge bridge", "illegal.second_bridge"),
        ("S H", "illegal.already_declared"),
        ("S SA", "illegal.not_held"),
        ("S C4 SK", "illegal.follow_suit"),
    ],
)
def test_an_illegal_action_says_why(actions, code):
    with pytest.raises(IllegalAction) as refusal:
        after(deal_of(), actions)
    assert pickle.loads(pickle.dumps(refusal.value)).reason.code == code


def test_a_deal_cannot_be_changed_and_survives_pickling():
    deal = after(deal_of(), "S C4")
    with pytest.raises(dataclasses.FrozenInstanceError):
        deal.dealer = Seat.E
    assert {pickle.loads(pickle.dumps(deal))} == {deal} == {dataclasses.replace(deal)}


@seeded(60)
@given(new_deals(), seeds)
def test_random_play_conserves_cards_and_follows_suit(start, seed):
    *unfinished, end = random_play(start, seed)
    for deal in unfinished:
        cards = [card for seat in Seat for card in deal.hand(seat)] + [c for _, c in deal.plays()]
        assert sorted(card.index for card in cards) == list(range(52))
        assert deal.view(deal.turn).legal_actions() == deal.legal_actions()
        assert deal.view(deal.turn.left).legal_actions() == ()
        if deal.trick is not None:
            hand = deal.hand(deal.turn)
            following = tuple(card for card in hand if card.suit is deal.trick.led)
            assert deal.legal_actions() == (following or hand)
    assert (end.turn, end.legal_actions(), end.start()) == (None, (), start)
    for seat in Seat:
        assert {card for player, card in end.plays() if player is seat} == set(start.hand(seat))


@seeded(60)
@given(new_deals(), seeds)
def test_tricks_go_to_the_highest_trump_or_else_the_highest_of_the_suit_led(start, seed):
    end = random_play(start, seed)[-1]
    leader, winners = start.dealer.left, []
    for trick in end.tricks:
        assert trick.leader is leader
        strength = {
            seat: (card.suit is end.trumps, card.suit is trick.cards[0].suit, card.rank)
            for seat, card in trick.plays()
        }
        leader = max(strength, key=strength.get)
        winners.append(leader.side)
    top_five = {f"{end.contract}{rank}" for rank in "AKQJT"}
    for side in Side:
        assert end.tricks_won(side) == winners.count(side)
        dealt = {str(card) for seat in side.seats for card in start.hand(seat)}
        assert end.honours(side) == len(dealt & top_five)


@seeded(60)
@given(deals_in_play())
def test_exactly_the_legal_actions_are_accepted(deal):
    for action in (*PACK, *Call):
        if action in deal.legal_actions():
            assert list(deal.apply(action).history())[-1] == (deal.turn, parse_action(str(action)))
        else:
            with pytest.raises(IllegalAction):
                deal.apply(action)


def with_unseen_cards_swapped(deal, seat, rng):
    """The same play from other hidden hands, each still void where it has shown to be."""
    held = {player: list(deal.hand(player)) for player in Seat}
    others = [player for player in Seat if player is not seat and held[player]]
    voids = {player: deal.voids(player) for player in others}
    for _ in range(20 if len(others) > 1 else 0):
        one, two = rng.sample(others, 2)
        first, second = rng.randrange(len(held[one])), rng.randrange(len(held[two]))
        if held[one][first].suit not in voids[two] and held[two][second].suit not in voids[one]:
            held[one][first], held[two][second] = held[two][second], held[one][first]
    for player, card in deal.plays():
        held[player].append(card)
    swapped = Deal.from_hands(held, dealer=deal.dealer, cayenne=deal.cayenne)
    return after(swapped, " ".join(str(action) for _, action in deal.history()))


def test_a_view_is_unchanged_when_unseen_cards_are_swapped():
    really_swapped = []

    @seeded(100)
    @given(deals_in_play(), st.sampled_from(Seat), seeds)
    def check(deal, seat, seed):
        swapped = with_unseen_cards_swapped(deal, seat, random.Random(seed))
        really_swapped.append(swapped != deal)
        assert {swapped.view(seat)} == {deal.view(seat)}
        assert repr(swapped.view(seat)) == repr(deal.view(seat))
        hidden = {card for other in Seat if other is not seat for card in deal.hand(other)}
        assert set(deal.view(seat).unseen()) == hidden

    check()
    assert really_swapped.count(True) > len(really_swapped) / 2
