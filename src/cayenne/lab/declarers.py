"""Ways to declare that are simple enough for a person. They play no cards."""

from collections import Counter
from collections.abc import Callable, Sequence

from cayenne.rules import CONTRACTS, Call, Card, Suit, View, multiplier, suit_order
from cayenne.rules.cards import TEN

#: The catalogue's words for `rules_of_thumb`, which must change with it.
THUMB_RULES = tuple(f"thumb.{number}" for number in range(1, 6))
_SURE_NULL, _GOOD_SUIT, _GRAND, _FORCED_NULL = 3, 11, 16, 8


def high_card_points(hand: Sequence[Card]) -> int:
    """Ace 4, king 3, queen 2, jack 1."""
    return sum(max(card.rank - TEN, 0) for card in hand)


def longest_length(hand: Sequence[Card]) -> int:
    return max(Counter(card.suit for card in hand).values())


def longest_suit(hand: Sequence[Card]) -> Call:
    """Of two suits equally long, the one with the higher cards."""

    def length_then_height(suit: Suit) -> tuple[int, list[int]]:
        ranks = sorted((card.rank for card in hand if card.suit is suit), reverse=True)
        return len(ranks), ranks

    return CONTRACTS[max(Suit, key=length_then_height).index]


def rules_of_thumb(view: View) -> Call:
    def suit_count(suit: Suit) -> int:
        cards = sum(1 + card.is_honour(suit) for card in view.hand if card.suit is suit)
        return cards + multiplier(CONTRACTS[suit.index], view.cayenne)

    points, best = high_card_points(view.hand), max(suit_order(view.cayenne), key=suit_count)
    if points <= _SURE_NULL:
        return Call.NULL
    if suit_count(best) >= _GOOD_SUIT:
        return CONTRACTS[best.index]
    if points >= _GRAND:
        return Call.GRAND
    if not view.bridged:
        return Call.BRIDGE
    return Call.NULL if points <= _FORCED_NULL else CONTRACTS[best.index]


DECLARERS: dict[str, Callable[[View], Call]] = {
    "longest": lambda view: longest_suit(view.hand),
    "thumb": rules_of_thumb,
}
