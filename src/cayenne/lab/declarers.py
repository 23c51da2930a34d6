"""Ways to declare that are simple enough for a person. They play no cards."""

from collections import Counter
from collections.abc import Callable, Sequence

from cayenne.rules import CONTRACTS, Call, Card, Suit, View, suit_order
from cayenne.rules.cards import TEN

#: The catalogue's words for `rules_of_thumb`, which must change with it.
THUMB_RULES = tuple(f"thumb.{number}" for number in range(1, 6))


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
    points, lengths = high_card_points(view.hand), Counter(card.suit for card in view.hand)
    if points <= 5:
        return Call.NULL
    for suit in suit_order(view.cayenne)[:2]:
        if lengths[suit] >= 5:
            return CONTRACTS[suit.index]
    if points >= 14:
        return Call.GRAND
    if not view.bridged:
        return Call.BRIDGE
    return CONTRACTS[max(suit_order(view.cayenne), key=lengths.__getitem__).index]


DECLARERS: dict[str, Callable[[View], Call]] = {
    "longest": lambda view: longest_suit(view.hand),
    "thumb": rules_of_thumb,
}
