"""Suits and cards, and sets of cards as 52-bit masks."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from cayenne.rules.errors import ParseError
from cayenne.rules.text_enum import TextEnum

RANK_LETTERS = "23456789TJQKA"
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
HAND_SIZE = 13
_ONE_SUIT = (1 << 13) - 1


class Suit(TextEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self.index]

    @cached_property
    def mask(self) -> int:
        return _ONE_SUIT << 13 * self.index


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A card. Ranks run from 2 to 14, the ace."""

    suit: Suit = field(compare=False)
    rank: int = field(compare=False)
    #: The card's place in `PACK`, and its bit in a mask.
    index: int = field(init=False)

    def __post_init__(self) -> None:
        if not isinstance(self.suit, Suit) or self.rank not in range(2, ACE + 1):
            raise ParseError("parse.suit_and_rank", suit=repr(self.suit), rank=repr(self.rank))
        # A float cannot be shifted into a mask, and one of NumPy's integers may overflow.
        object.__setattr__(self, "rank", int(self.rank))
        object.__setattr__(self, "index", 13 * self.suit.index + self.rank - 2)

    @staticmethod
    def parse(text: str) -> Card:
        """Read a card written suit first, such as `SA`, `HT` or `C2`."""
        card = _BY_SPELLING.get(str(text).strip().upper().replace("10", "T"))
        if card is None:
            raise ParseError("parse.card", text=text)
        return card

    @property
    def rank_letter(self) -> str:
        return RANK_LETTERS[self.rank - 2]

    def is_honour(self, trumps: Suit | None) -> bool:
        return self.suit is trumps and self.rank >= TEN

    def __str__(self) -> str:
        return f"{self.suit}{self.rank_letter}"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


SUITS = tuple(Suit)
PACK = tuple(Card(suit, rank) for suit in SUITS for rank in range(2, ACE + 1))
WHOLE_PACK = (1 << len(PACK)) - 1
_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (suit.mask for suit in SUITS)
_BY_SPELLING = {str(card): card for card in PACK}


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card.index
    return mask


def cards_of(mask: int) -> tuple[Card, ...]:
    """The cards of a mask: spades, hearts, diamonds, clubs, each from the top down."""
    return (
        holding(mask & _SPADES)
        + holding(mask & _HEARTS)
        + holding(mask & _DIAMONDS)
        + holding(mask & _CLUBS)
    )


@cache
def holding(mask: int) -> tuple[Card, ...]:
    """The cards of a mask within one suit, from the top down."""
    if not mask:
        return ()
    top = mask.bit_length() - 1
    return (PACK[top], *holding(mask ^ 1 << top))
