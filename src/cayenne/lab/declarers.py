"""Ways to declare that are simple enough for a person. They play no cards."""

from collections.abc import Callable, Sequence

from cayenne.rules import CONTRACTS, Call, Card, Suit, View


def longest_suit(hand: Sequence[Card]) -> Call:
    """Of two suits equally long, the one with the higher cards."""

    def length_then_height(suit: Suit) -> tuple[int, list[int]]:
        ranks = sorted((card.rank for card in hand if card.suit is suit), reverse=True)
        return len(ranks), ranks

    return CONTRACTS[max(Suit, key=length_then_height).index]


DECLARERS: dict[str, Callable[[View], Call]] = {"longest": lambda view: longest_suit(view.hand)}
